import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, idShape, sceneId, whole } from "../../engine/values.ts";
import { isInPlay } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import { creatureList, findCreatures } from "../creatures/list.ts";
import { addCombatants, removeCombatants } from "./encounter.ts";
import { findFight } from "./fight.ts";
import { isActing, isFighting, slotsOf, turnOf, without } from "./order.ts";
import { combatant } from "./records.ts";

export const joinFight = command({
  shape: z.object({ creatures: creatureList, after: creatureId.nullable().default(null) }),
  by: "gm",
  plan(view, { creatures, after }) {
    const joining = findCreatures(view, creatures).filter((it) => isInPlay(it) && !isFighting(view, it.id));
    if (joining.length === 0) refuse("They are already in the fight, or out of play.");
    for (const { scene, name } of joining)
      if (!scene || !view.turns[scene]) refuse(`There is no fight where ${name} is.`);
    return { joining, after };
  },
  apply(play, { joining, after }) {
    for (const scene of new Set(joining.map((it) => it.scene))) {
      const ids = joining.filter((it) => it.scene === scene).map(({ id }) => id);
      addCombatants(play, scene, after ? ids.reverse() : ids, after);
    }
  },
  label: () => "adding to the fight",
});

export const leaveFight = command({
  shape: z.object({ creatures: creatureList }),
  by: "gm",
  plan: (view, { creatures }) =>
    creatures.some((id) => isFighting(view, id)) ? creatures : refuse("They are not in a fight."),
  apply: removeCombatants,
  label: () => "taking out of the fight",
});

/** `to` counts from 0. Whoever has yet to act this round still does, wherever they are put. */
export const moveSlot = command({
  shape: z.object({ scene: sceneId, slot: idShape, to: whole(0, 999) }),
  by: "gm",
  plan(view, { scene, slot: id, to }) {
    if (findFight(view, scene).round === 0) refuse("Initiative is still being rolled.");
    const slots = slotsOf(view, scene);
    const slot = slots.find((it) => it.id === id) ?? refuse("They are no longer in the fight.");
    return { scene, slots: slots.filter((it) => it !== slot).toSpliced(to, 0, slot) };
  },
  apply: (play, { scene, slots }) => void play.patch("encounters", scene, { slots }),
  label: () => "the change of order",
});

/** Puts creatures in one slot, or each in its own, at the place of the earliest. */
export const shareSlot = command({
  shape: z.object({ creatures: creatureList, shared: z.boolean().default(true) }),
  by: "gm",
  plan(view, { creatures, shared }) {
    const members = findCreatures(view, creatures).map(({ id }) => id);
    const turn = (members[0] && turnOf(view, members[0])) || refuse("They are not in a fight.");
    if (members.some((id) => turnOf(view, id) !== turn)) refuse("They are not all in one fight.");
    if (turn.round === 0) refuse("Initiative is still being rolled.");
    if (members.some((id) => isActing(view, id))) refuse("Wait until their turn is over.");
    return { scene: turn.id, members, shared };
  },
  apply(play, { scene, members, shared }) {
    const slots = slotsOf(play.game, scene);
    const place = slots.findIndex((slot) => slot.members.some((id) => members.includes(id)));
    const made = (shared ? [members] : members.map((id) => [id])).map((group) => ({
      id: play.newId("slot"),
      members: group,
    }));
    play.patch("encounters", scene, { slots: without(slots, members).toSpliced(place, 0, ...made) });
  },
  label: () => "the change of order",
});

export const waiveLimits = command({
  shape: z.object({ scene: sceneId, waived: z.boolean() }),
  by: "gm",
  plan: (view, { scene, waived }) => ({ scene: findFight(view, scene).id, waived }),
  apply: (play, { scene, waived }) => void play.patch("turns", scene, { waived }),
  label: ({ waived }) => (waived ? "waiving the limits" : "restoring the limits"),
});

export const editCombatant = command({
  shape: z.object({
    creature: creatureId,
    fields: combatant.pick({ feet: true, major: true, minor: true, staggered: true }).partial(),
  }),
  by: "gm",
  plan(view, { creature, fields }) {
    const actor = findCreature(view, creature);
    return isFighting(view, creature) ? { actor, fields } : refuse(`${actor.name} is not in a fight.`);
  },
  apply: (play, { actor, fields }) => void play.patch("combatants", actor.id, fields),
  label: ({ actor }) => `the change to ${actor.name}'s turn`,
});
