import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Creature } from "../creatures/records.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { type EffectInput, effectsOf } from "../effects/effect.ts";
import { runEffects } from "../effects/run.ts";
import { profile } from "../necromancer/records.ts";
import { changeScore } from "../necromancer/scores.ts";
import { today } from "../time/calendar.ts";
import { haltAdvance } from "../time/halt.ts";
import { dreadFor } from "./effects.ts";
import { editArt, freeEssence, investEssence } from "./essence.ts";
import type { House } from "./house.ts";
import type { Mishap } from "./mishaps.ts";
import { mishapTaken } from "./outcomes.ts";

/** Those that are an effect of E1 by another name. */
const AS_EFFECT: Partial<Record<Mishap["effect"], (mishap: Mishap, house: House) => EffectInput>> = {
  "lose Endurance": ({ amount }) => ({ kind: "harm", amount }),
  "suffer Dread": ({ amount }, house) => dreadFor(amount, house),
  "loose a hostile thing": ({ name, amount }) => ({
    kind: "bring",
    creature: "servant",
    side: "foes",
    name,
    endurance: amount,
  }),
};

/** Those that touch what only a Necromancer or the cult has. */
const BEFALL: Partial<Record<Mishap["effect"], (play: Play, victim: Creature, mishap: Mishap) => unknown>> = {
  "lose Essence until rest": (play, { id }, { name, amount }) =>
    investEssence(play, id, { source: "mishap", name, essence: Math.min(amount, freeEssence(play.game, id)) }),
  "lose Knowledge": (play, { id }, { name, amount }) => changeScore(play, id, "knowledge", -amount, "mishap", name),
  "draw the Jailers": (play, { id }, { amount }) =>
    play.announce({ type: "magickBetrayed", to: "jailers", amount, caster: id }),
  "draw the Law": (play, { id }, { amount }) =>
    play.announce({ type: "magickBetrayed", to: "law", amount, caster: id }),
  "spoil remains": (play, _, { amount }) =>
    play.patch("stock", "the", { remains: Math.max(0, play.game.stock.the.remains - amount) }),
  "close the Laboratory": (play, { id }, { amount }) =>
    editArt(play, id, (art) => {
      art.nextWorking = today(play.game) + 1 + amount;
    }),
  "crack the Stone": (play, { id }, { amount }) =>
    editArt(play, id, (art) => {
      art.stone = Math.max(0, art.stone - amount);
    }),
  "gain a mark"(play, { id }, { name, text }) {
    const marks = profile.shape.marks.safeParse([...new Set([...play.get("profiles", id).marks, text || name])]);
    if (marks.success) play.patch("profiles", id, { marks: marks.data });
  },
};

/** M5. The die is the caster's secret, as their Depravity is. */
export function sufferDisaster(play: Play, id: CreatureId, mishaps: readonly Mishap[], option: string | null): void {
  const victim = play.get("creatures", id);
  const actor = who(victim);
  const mishap = mishapTaken(mishaps, option);
  const dice = play.roll(1, 6, "secret");
  const depravity = (dice[0]?.face ?? 0) - (mishap ? 1 : 0);
  play.tell({ kind: "depravityRolled", actor, dice, depravity }, keepersOf(play.game, id));
  changeScore(play, id, "depravity", depravity, "disaster");
  haltAdvance(play, "disaster", victim.name);
  if (!mishap) return;
  play.tell({ kind: "mishap", actor, name: mishap.name, text: mishap.text });
  BEFALL[mishap.effect]?.(play, victim, mishap);
  const first = AS_EFFECT[mishap.effect]?.(mishap, play.game.ruleset.the.magick);
  const occasion = {
    cause: { kind: "disaster", name: mishap.name },
    scene: victim.scene,
    source: id,
    targets: [id],
  } as const;
  runEffects(play, [...(first ? effectsOf(first) : []), ...mishap.effects], occasion);
}
