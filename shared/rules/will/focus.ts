import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { checkAction, checkAllowed, checkTurn, checkTurnKey, spendAction, turnArgument } from "../combat/actions.ts";
import { isFighting } from "../combat/order.ts";
import { who } from "../creatures/witnesses.ts";
import { artOf, checkEssence, investEssence } from "../magick/essence.ts";
import { addModifier } from "../rolls/modifiers.ts";
import { expose } from "./defense.ts";
import { bestAttribute, findSorcerer, patchWill, rollPool } from "./pool.ts";
import { ATTRIBUTES, FLURRIES } from "./records.ts";

const SHADOW_HANDS = { source: "shadowHands", essence: 1, until: "scene" } as const;
const SHADOW_FINESSE = 3;

/** W5. It lasts for as long as its Essence is held. */
export const hasShadowHands = (view: View, id: CreatureId): boolean =>
  artOf(view, id).holds.some(({ source }) => source === SHADOW_HANDS.source);

/** W1, W2 and W4. A flurry's Focus comes first and leaves the Major Action, so that its penalties reach the other. */
export const focusWill = command({
  shape: z.object({
    creature: creatureId,
    /** Null for their best. */
    attribute: z.enum(ATTRIBUTES).nullable().default(null),
    flurry: z.enum(FLURRIES).nullable().default(null),
    turn: turnArgument,
  }),
  by: "seated",
  plan(view, { creature, flurry, turn, ...args }, sender) {
    const house = view.ruleset.the.will;
    const { sorcerer, will } = findSorcerer(view, sender, creature);
    const inFight = isFighting(view, creature);
    checkTurnKey(view, creature, turn);
    checkAction(view, sorcerer, "major");
    checkAllowed(view, sorcerer, "focus");
    if (flurry && !inFight) refuse("A flurry is for a fight.");
    if (flurry === "shadow" && !hasShadowHands(view, creature)) refuse(`${sorcerer.name}'s shadow is not awake.`);
    if (!inFight && will.focuses >= house.focusesPerScene)
      refuse(`${sorcerer.name} has already Focused in this scene.`);
    const attribute = args.attribute ?? bestAttribute(will);
    const size = will[attribute] + will.sagacity - (flurry === "plain" ? house.flurryDice : 0);
    if (size < 1) refuse("That would leave no dice to roll.");
    const difficulty = Math.max(0, house.focusDifficulty + will.strain);
    return { sorcerer, will, attribute, size, difficulty, flurry, inFight };
  },
  apply(play, { sorcerer, will, attribute, size, difficulty, flurry, inFight }) {
    const { id } = sorcerer;
    const house = play.game.ruleset.the.will;
    const { dice, successes } = rollPool(play, id, size);
    const extra = Math.max(0, successes - difficulty);
    patchWill(play, id, {
      sceneWill: Math.max(will.sceneWill, Math.min(house.mostWill, will.sceneWill + extra)),
      focuses: will.focuses + (inFight ? 0 : 1),
      lastFocus: extra,
      rituals: will.rituals.map((ritual) => ({ ...ritual, afterFocus: false })),
      flurry,
    });
    if (!flurry) spendAction(play, id, "major");
    if (flurry === "plain") expose(play, id, house.flurryDefense);
    if (flurry === "plain" && house.flurryPenalty > 0)
      addModifier(play, { creature: id, source: "flurry", value: -house.flurryPenalty });
    play.tell({ kind: "willFocused", actor: who(sorcerer), attribute, dice, successes, difficulty, flurry });
  },
  label: ({ sorcerer }) => `${sorcerer.name}'s Focus`,
});

/** W5. It is no Action. */
export const wakeShadowHands = command({
  shape: z.object({ creature: creatureId }),
  by: "seated",
  plan(view, { creature }, sender) {
    const { sorcerer, will } = findSorcerer(view, sender, creature);
    if (will.finesse < SHADOW_FINESSE) refuse(`Shadow-Hands needs Finesse ${SHADOW_FINESSE}.`);
    if (hasShadowHands(view, creature)) refuse(`${sorcerer.name}'s shadow is already awake.`);
    checkTurn(view, sorcerer);
    checkEssence(view, sorcerer, SHADOW_HANDS.essence);
    return sorcerer;
  },
  apply(play, sorcerer) {
    investEssence(play, sorcerer.id, SHADOW_HANDS);
    play.tell({ kind: "shadowWoke", actor: who(sorcerer) });
  },
  label: ({ name }) => `${name}'s Shadow-Hands`,
});
