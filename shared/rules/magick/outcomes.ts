import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { keepersOf, who } from "../../engine/witnesses.ts";
import { addCombatant } from "../combat/encounter.ts";
import { harm } from "../combat/harm.ts";
import type { Creature } from "../creatures/records.ts";
import { spawn } from "../creatures/spawn.ts";
import { profile } from "../necromancer/records.ts";
import { changeScore } from "../necromancer/scores.ts";
import type { Roll } from "../rolls/records.ts";
import { today } from "../time/calendar.ts";
import { haltAdvance } from "../time/halt.ts";
import { cellBeside } from "./bodies.ts";
import { editArt, freeEssence, investEssence } from "./essence.ts";
import { describeMishap, type Mishap } from "./mishaps.ts";
import { layDread } from "./work.ts";

/** M3 and M4. */
export const MISCAST = 1;
export const WHIM = 2;

interface Offer {
  readonly currency: "Essence" | "Knowledge";
  readonly canMiscast: boolean;
  /** What the Whim's free points would do for this working. */
  readonly whim: string;
  readonly mishaps: readonly Mishap[];
}

/** M3 to M5. */
export function magickOptions({ currency, canMiscast, whim, mishaps }: Offer): Roll["options"] {
  const miscast = {
    id: "miscast",
    label: "Miscast",
    hint: `It works, for ${MISCAST} more ${currency}.`,
    succeeds: true,
  };
  return {
    complication: [
      ...(canMiscast ? [miscast] : []),
      { id: "depraved", label: "Depraved", hint: "It works, for 1 more Depravity.", succeeds: true },
      { id: "failure", label: "Failure", hint: `It fails, and costs no ${currency}.`, succeeds: false },
    ],
    triumph: [
      { id: "pure", label: "Pure Magick", hint: "It works, and adds no Depravity.", succeeds: true },
      { id: "whim", label: "Whim of the Astral Currents", hint: `It works, and ${whim}.`, succeeds: true },
    ],
    disaster: [
      { id: "bear", label: "Full Depravity", hint: "All of 1d6 Depravity, and nothing else.", succeeds: false },
      ...mishaps.map((mishap, index) => ({
        id: `mishap${index}`,
        label: mishap.name,
        hint: `1 less Depravity. ${describeMishap(mishap)}`,
        succeeds: false,
      })),
    ],
  };
}

/** M2 to M4: the Depravity of a success, after the option that was taken. */
export const depravityAfter = (usual: number, option: string | null): number =>
  option === "pure" ? 0 : usual + (option === "depraved" ? 1 : 0);

const BEFALL: Record<Mishap["effect"], (play: Play, victim: Creature, mishap: Mishap) => unknown> = {
  "lose Endurance": (play, { id }, { amount }) => harm(play, id, { damage: amount, source: "spell" }),
  "lose Essence until rest": (play, { id }, { name, amount }) =>
    investEssence(play, id, { name, essence: Math.min(amount, freeEssence(play.game, id)) }),
  "lose Knowledge": (play, { id }, { name, amount }) => changeScore(play, id, "knowledge", -amount, name),
  "suffer Dread": (play, { id }, { amount }) => layDread(play, id, amount),
  "draw the Jailers": (play, _, { amount }) => play.announce({ type: "magickBetrayed", to: "jailers", amount }),
  "draw the Law": (play, _, { amount }) => play.announce({ type: "magickBetrayed", to: "law", amount }),
  "spoil remains": (play, _, { amount }) =>
    play.patch("stock", "the", { remains: Math.max(0, play.game.stock.the.remains - amount) }),
  "loose a hostile thing"(play, victim, { name, amount }) {
    const thing = { name, maxEndurance: amount, side: victim.side === "outsiders" ? "ghouls" : "outsiders" } as const;
    addCombatant(play, spawn(play, "servant", victim.scene, cellBeside(play, victim), thing));
  },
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
  const mishap = mishaps.find((_, index) => option === `mishap${index}`);
  const dice = play.roll(1, 6, "secret");
  const depravity = (dice[0]?.face ?? 0) - (mishap ? 1 : 0);
  play.tell({ kind: "depravityRolled", actor, dice, depravity }, keepersOf(play.game, id));
  changeScore(play, id, "depravity", depravity, "a Disaster");
  haltAdvance(play, `${victim.name}'s Magick has ended in Disaster`);
  if (!mishap) return;
  play.tell({ kind: "mishap", actor, name: mishap.name, text: mishap.text });
  BEFALL[mishap.effect](play, victim, mishap);
}
