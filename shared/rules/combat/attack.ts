import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, creatureId, whole } from "../../engine/values.ts";
import { isBodiless, isInPlay } from "../creatures/condition.ts";
import { findControlled, findCreature } from "../creatures/find.ts";
import type { Creature, Weapon } from "../creatures/records.ts";
import { armsOf } from "../creatures/weapons.ts";
import type { Facet } from "../rolls/facets.ts";
import { facetArgument } from "../rolls/influence.ts";
import { bonusesFor } from "../rolls/modifiers.ts";
import { type Odds, oddsAt, sumOfBonuses } from "../rolls/odds.ts";
import { type Bonus, failing, type Roll, succeeding } from "../rolls/records.ts";
import { checkRoll, rollPurpose } from "../rolls/roll.ts";
import { checkAction, checkAllowed, checkTurnKey, spendAction, turnArgument } from "./actions.ts";
import { addCombatant } from "./encounter.ts";
import { type Blow, foreseeHarm } from "./harm.ts";
import type { Harm } from "./news.ts";
import { checkShove, shovePath } from "./push.ts";
import { closeIn, planApproach } from "./reach.ts";
import { checkAsShown, pathArgument } from "./route.ts";

export const attackPayload = z.object({
  weapon: z.int(),
  usesAmmo: z.boolean(),
  damage: z.int(),
  source: z.enum(["melee", "ranged"]),
  subdue: z.boolean(),
  shove: z.boolean().default(false),
});

export const attackRoll = rollPurpose("attack", attackPayload);

/** C4 and C5. */
export const attackOptions = ({ ammo }: Weapon): Roll["options"] => ({
  complication: [failing("miss"), ...(ammo === null ? [] : [succeeding("ammo")]), succeeding("misstep")],
  triumph: [succeeding("wellStruck"), succeeding("insight")],
});

export interface AttackChoices {
  /** An index into `armsOf`. */
  readonly weapon?: number;
  readonly subdue?: boolean;
  /** E6. */
  readonly shove?: boolean;
  readonly facet?: Facet | null;
  readonly prefer?: readonly string[];
  /** No choice is put to anyone, even for a player's character. */
  readonly auto?: boolean;
}

export interface AttackPlan extends Required<AttackChoices> {
  readonly actor: Creature;
  readonly target: Creature;
  readonly arm: Weapon;
  readonly steps: readonly Cell[];
  readonly bonuses: readonly Bonus[];
  readonly odds: Odds;
  /** What a Success would do. */
  readonly harm: Harm;
  /** The cells that a shove would take the target through. */
  readonly shoved: readonly Cell[];
}

/** W3. */
export const exposureOf = ({ exposed }: Creature): Bonus[] =>
  exposed > 0 ? [{ source: "exposed", name: "", value: exposed }] : [];

const blowOf = ({ damage, ranged }: Weapon, subdue: boolean) =>
  ({ damage, source: ranged ? "ranged" : "melee", subdue }) as const satisfies Blow;

export function checkCanTouch(creature: Creature): void {
  if (isBodiless(creature)) refuse(`${creature.name} cannot touch matter.`);
}

/** Refuses an attack that cannot be made this turn. Whose creature it is, is for the caller to check. */
export function planAttack(view: View, actor: Creature, target: Creature, choices: AttackChoices = {}): AttackPlan {
  const { weapon = 0, subdue = false, shove = false, facet = null, prefer = [], auto = false } = choices;
  checkAction(view, actor, "major");
  checkAllowed(view, actor, "attack", target);
  checkRoll(view, actor.id, facet);
  checkCanTouch(actor);
  if (target.id === actor.id) refuse("Pick someone else to attack.");
  if (!isInPlay(target)) refuse(`${target.name} is already ${target.state}.`);
  if (isBodiless(target)) refuse(`No weapon can touch ${target.name}.`);
  const arm = armsOf(actor)[weapon] ?? refuse(`${actor.name} has no such weapon.`);
  if (arm.ammo === "empty") refuse(`${actor.name}'s ${arm.name} is empty.`);
  if (subdue && arm.ranged) refuse("Only a melee attack can subdue.");
  if (shove) checkShove(view, target, arm);
  const steps = planApproach(view, actor, target, arm);
  const deed = deedOf({ arm, subdue, shove, actor });
  const bonuses = [...exposureOf(target), ...bonusesFor(view, actor.id, "combat", facet, { target: target.id, deed })];
  const odds = oddsAt(sumOfBonuses(bonuses));
  const foreseen = foreseeHarm(target, blowOf(arm, subdue));
  const shoved = shove ? shovePath(view, actor, target, steps.at(-1) ?? actor) : [];
  return {
    actor,
    target,
    weapon,
    arm,
    subdue,
    shove,
    shoved,
    facet,
    prefer,
    auto,
    steps,
    bonuses,
    odds,
    harm: foreseen,
  };
}

function deedOf({ arm, subdue, shove, actor }: Pick<AttackPlan, "arm" | "subdue" | "shove" | "actor">): Roll["deed"] {
  if (shove) return "shove";
  if (subdue) return "subdue";
  if (arm.ranged) return "shoot";
  return actor.nature === "ghoul" && arm.heft === "unarmed" ? "claw" : "strike";
}

/** Walks up and rolls. An attacker who is stopped short keeps the Major Action. */
export function makeAttack(play: Play, plan: AttackPlan): void {
  const { actor, target, weapon, arm, subdue, shove, facet, prefer, auto } = plan;
  if (!closeIn(play, actor.id, target.id, plan.steps, arm)) return;
  spendAction(play, actor.id, "major");
  addCombatant(play, actor.id);
  addCombatant(play, target.id);
  const [deed, bonuses, options] = [deedOf(plan), exposureOf(target), attackOptions(arm)];
  const { damage, source } = blowOf(arm, subdue);
  attackRoll.start(
    play,
    { actor: actor.id, target: target.id, kind: "combat", deed, bonuses, options, facet, prefer, auto },
    { weapon, usesAmmo: arm.ammo !== null, damage, source, subdue, shove },
  );
}

export const attack = command({
  shape: z.object({
    creature: creatureId,
    target: creatureId,
    weapon: whole(0, 8).default(0),
    subdue: z.boolean().default(false),
    shove: z.boolean().default(false),
    facet: facetArgument,
    prefer: z.array(z.string().max(60)).max(2).default([]),
    auto: z.boolean().default(false),
    path: pathArgument,
    turn: turnArgument,
  }),
  by: "seated",
  plan(view, { creature, target, path, turn, ...choices }, sender) {
    const actor = findControlled(view, sender, creature);
    checkTurnKey(view, creature, turn);
    const planned = planAttack(view, actor, findCreature(view, target), choices);
    checkAsShown(planned.steps, path);
    return planned;
  },
  apply: makeAttack,
  label: ({ actor }) => `${actor.name}'s attack`,
});
