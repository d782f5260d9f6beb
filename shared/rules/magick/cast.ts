import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { attempt } from "../../engine/refusal.ts";
import { whole } from "../../engine/values.ts";
import { isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { changeScore, checkKnowledge } from "../necromancer/scores.ts";
import { facetArgument } from "../rolls/influence.ts";
import { checkRoll, type RollSpec, rollPurpose } from "../rolls/roll.ts";
import { checkTarget } from "./aim.ts";
import { beginMagick, checkKnown, completeSpell, tellThwarted } from "./complete.ts";
import { sufferDisaster } from "./disasters.ts";
import { checkEssence, freeEssence } from "./essence.ts";
import { depravityAfter, MISCAST, magickOptions, WHIM } from "./outcomes.ts";
import { MAX_STRENGTH } from "./records.ts";
import { nameOfSpell, planCasting, type Spell, spell, spellArguments, spellDepravity } from "./spell.ts";

const spellRoll = rollPurpose("spell", z.object({ spell, essence: z.int(), knowledge: z.int() }));

function deedOf(
  caster: Creature,
  { effect, target, text }: Spell,
): Pick<RollSpec, "deed" | "about" | "onSelf" | "target"> {
  const onSelf = target === caster.id;
  const about = effect === "invented" ? text : "";
  return { deed: effect, about, onSelf, target: onSelf || effect === "summon" ? null : target };
}

/** M1. The part of the price that Knowledge does not pay is Essence. */
export const castSpell = command({
  shape: spellArguments.extend({ knowledge: whole(0, MAX_STRENGTH).default(0), facet: facetArgument }),
  by: "seated",
  plan(view, { facet, ...args }, sender) {
    const casting = planCasting(view, args, sender);
    const knowledge = Math.min(args.knowledge, casting.price);
    const essence = casting.price - knowledge;
    checkRoll(view, casting.caster.id, facet);
    checkEssence(view, casting.caster, essence);
    checkKnowledge(view, casting.caster, knowledge);
    return { ...casting, essence, knowledge, facet };
  },
  apply(play, { caster, spell: declared, material, essence, knowledge, facet }) {
    if (!beginMagick(play, caster, declared, material)) return;
    const options = magickOptions({
      canMiscast: freeEssence(play.game, caster.id) >= essence + MISCAST,
      mishaps: play.game.ruleset.the.magick.spellDisasters,
    });
    const spec = { actor: caster.id, kind: "magick", ...deedOf(caster, declared), options, facet } as const;
    spellRoll.start(play, spec, { spell: declared, essence, knowledge });
  },
  label: ({ caster, spell: declared }) => `${caster.name}'s ${nameOfSpell(declared)}`,
});

/** M2 to M5, once the roll is settled. The table may have moved on while it waited, so all is checked again. */
export function landSpell(play: Play, event: GameEvent): void {
  const resolved = spellRoll.resolved(event);
  const caster = resolved && play.game.creatures[resolved.roll.actor];
  if (!resolved || !caster || !isInPlay(caster)) return;
  const { outcome, option, success, payload } = resolved;
  const house = play.game.ruleset.the.magick;
  if (!success) play.tell({ kind: "spellFailed", actor: who(caster) });
  if (outcome === "disaster") sufferDisaster(play, caster.id, house.spellDisasters, option);
  if (!success) return;

  const { effect, scales, strength } = payload.spell;
  const gift = option === "whim" ? WHIM : 0;
  const rebate = scales ? 0 : gift;
  const knowledge = Math.max(0, payload.knowledge - rebate);
  const invested = Math.max(0, payload.essence + payload.knowledge - rebate) + (option === "miscast" ? MISCAST : 0);
  const essence = invested - knowledge;
  const possible = attempt(() => {
    if (effect !== "invented") checkTarget(play.game, { ...payload.spell, effect });
    checkKnown(play.game, caster, payload.spell);
    checkEssence(play.game, caster, essence);
    checkKnowledge(play.game, caster, knowledge);
  });
  if (possible.ok) {
    const depravity = depravityAfter(spellDepravity(house, invested), option);
    const cast = { ...payload.spell, strength: strength + gift - rebate };
    completeSpell(play, caster.id, cast, { by: "spell", essence, depravity });
    changeScore(play, caster.id, "knowledge", -knowledge, "spell");
  } else {
    play.tell({ kind: "spellFailed", actor: who(caster) });
    tellThwarted(play, caster.id, "Its target or its price was gone before the roll was settled.");
  }
}
