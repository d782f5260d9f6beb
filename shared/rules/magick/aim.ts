import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import { hasClearLine } from "../../map/lines.ts";
import { checkAllowed } from "../combat/actions.ts";
import { turnOf } from "../combat/order.ts";
import { isBodiless, isInPlay } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import { type Creature, isHuman } from "../creatures/records.ts";
import { checkRoomForCreatures } from "../creatures/spawn.ts";
import { findProfile } from "../necromancer/papers.ts";
import { EFFECT_RULES } from "./effects.ts";
import { artOf } from "./essence.ts";
import { type Effect, MAX_HOLDS, MAX_ITEMS, MAX_OPEN_PETITIONS } from "./records.ts";

/** One use of a listed effect, whether it comes from a spell, a Potion or an enchanted item. */
export interface Use {
  readonly effect: Effect;
  readonly target: CreatureId | null;
  /** A Divination's question, or the name of an item or a Spirit. */
  readonly text: string;
}

const isCorpse = (creature: Creature): boolean =>
  creature.state === "dead" && creature.scene !== null && !isBodiless(creature);

/** M11. */
export const yieldsRemains = (creature: Creature): boolean => isCorpse(creature) && isHuman(creature);

export function checkSight(view: View, caster: Creature, target: Creature): void {
  if (target.scene !== caster.scene) refuse(`${target.name} is not in this scene.`);
  if (!turnOf(view, caster.id)?.waived && !hasClearLine(view, caster.scene, caster, target, "sight"))
    refuse(`${caster.name} has no clear sight of ${target.name}.`);
}

export function checkRoomForPetition(view: View, caster: Creature): void {
  const open = Object.values(view.petitions).filter((petition) => petition.caster === caster.id);
  if (open.length >= MAX_OPEN_PETITIONS) refuse(`${caster.name} has ${open.length} matters before the GM already.`);
}

export function checkRoomForItem(view: View, { id, name }: Creature): void {
  if (artOf(view, id).items.length >= MAX_ITEMS) refuse(`${name} can keep at most ${MAX_ITEMS} Potions and items.`);
}

export function checkRoomForHold(view: View, { id, name }: Creature): void {
  const sustained = artOf(view, id).holds.filter(({ until }) => until === "ended");
  if (sustained.length >= MAX_HOLDS) refuse(`${name} can sustain at most ${MAX_HOLDS} spells.`);
}

/** Whether the target is still what the effect needs. It is asked again once a waiting roll is settled. */
export function checkTarget(view: View, { effect, target: id }: Use): Creature | null {
  const { aim, name } = EFFECT_RULES[effect];
  if (aim === "none") return id === null ? null : refuse(`${name} takes no target.`);
  if (aim === "departed") {
    const departed = id && findProfile(view, id);
    return departed && departed.standing !== "dead" ? refuse(`${departed.name} is not among the dead.`) : null;
  }
  const target = findCreature(view, id ?? refuse(`${name} needs ${aim === "corpse" ? "a corpse" : "a target"}.`));
  if (aim === "corpse") return isCorpse(target) ? target : refuse(`${name} needs a corpse.`);
  if (target.nature === "jailer") refuse("No Magick touches a Jailer.");
  return isInPlay(target) ? target : refuse(`${target.name} is ${target.state}.`);
}

/** For a `plan`: all that an effect asks of its user and its target, apart from the price. */
export function checkUse(view: View, caster: Creature, use: Use): void {
  const { effect, text } = use;
  if (effect === "astral" && isBodiless(caster)) refuse(`${caster.name} has no body to leave.`);
  if (effect === "divination" && text === "") refuse("A Divination needs a question.");
  if (effect === "divination") checkRoomForPetition(view, caster);
  if (effect === "enchant") checkRoomForItem(view, caster);
  if (effect === "astral" || effect === "summon") checkRoomForCreatures(view, caster.scene, 1);
  if (EFFECT_RULES[effect].sustained) checkRoomForHold(view, caster);
  const target = checkTarget(view, use);
  if (target && EFFECT_RULES[effect].aim === "foe") checkAllowed(view, caster, "harm", target);
  if (target) checkSight(view, caster, target);
}
