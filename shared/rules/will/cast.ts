import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { isFighting } from "../combat/order.ts";
import { who } from "../creatures/witnesses.ts";
import { beginMagick, completeSpell } from "../magick/complete.ts";
import { checkEssence } from "../magick/essence.ts";
import { nameOfSpell, planCasting, type Spell, spellArguments, spellDepravity } from "../magick/spell.ts";
import { expose } from "./defense.ts";
import { findSorcerer, spendWill, totalWill } from "./pool.ts";

export const CIRCLE_NAMES = ["first", "second", "third"] as const;

export function circleOf(view: View, will: number): number {
  const { firstCircle, secondCircle } = view.ruleset.the.will;
  return will <= firstCircle ? 1 : will <= secondCircle ? 2 : 3;
}

/** W3. The spells that tie up Essence even when Will pays for them. */
export const holdsEssence = ({ effect, sustained }: Pick<Spell, "effect" | "sustained">): boolean =>
  sustained || effect === "summon" || effect === "resurrect";

/** W3. No roll is made. */
export const castByWill = command({
  shape: spellArguments,
  by: "seated",
  plan(view, args, sender) {
    const { sorcerer, will } = findSorcerer(view, sender, args.creature);
    const casting = planCasting(view, args, sender);
    const { price, spell } = casting;
    const circle = circleOf(view, price);
    const essence = holdsEssence(spell) ? price : 0;
    if (circle > will.circle) refuse(`${sorcerer.name} is not initiated into the ${CIRCLE_NAMES[circle - 1]} circle.`);
    if (price > totalWill(will)) refuse(`That takes ${price} Will, and ${sorcerer.name} has ${totalWill(will)}.`);
    checkEssence(view, sorcerer, essence);
    return { ...casting, circle, essence };
  },
  apply(play, { caster, spell, material, price, circle, essence }) {
    if (!beginMagick(play, caster, spell, material)) return;
    const depravity = spellDepravity(play.game.ruleset.the.magick, price);
    spendWill(play, caster.id, price);
    expose(play, caster.id, circle);
    completeSpell(play, caster.id, spell, { by: "will", essence, depravity });
    if (isFighting(play.game, caster.id))
      play.tell({ kind: "defenseLowered", actor: who(caster), exposed: play.get("creatures", caster.id).exposed });
  },
  label: ({ caster, spell }) => `${caster.name}'s ${nameOfSpell(spell)}`,
});
