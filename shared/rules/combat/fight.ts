import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, idShape, type SceneId, sceneId, whole } from "../../engine/values.ts";
import { byName, creaturesIn, isInPlay } from "../creatures/condition.ts";
import { creatureList, findCreatures } from "../creatures/list.ts";
import { facetArgument } from "../rolls/influence.ts";
import { checkRoll } from "../rolls/roll.ts";
import { findScene } from "../scenes/scenes.ts";
import { controls, findControlled, findCreature } from "../table/control.ts";
import { addCombatant, endEncounter, removeCombatants, startEncounter } from "./encounter.ts";
import { rollInitiatives, throwInitiative } from "./initiative.ts";
import { currentSlot, isActing, isFighting, slotsOf, turnOf, without, yetToRoll } from "./order.ts";
import { combatant, type Turn } from "./records.ts";
import { nextTurn } from "./turns.ts";

const findFight = (view: View, scene: SceneId): Turn => view.turns[scene] ?? refuse("There is no fight here.");

/** With no `creatures`, everyone in the scene who is neither dead nor a captive. */
export const startFight = command({
  shape: z.object({
    scene: sceneId,
    creatures: creatureList.nullable().default(null),
    initiative: z.enum(["ask", "roll", "set"]).default("ask"),
    grouped: z.boolean().default(false),
  }),
  by: "gm",
  plan(view, { scene, creatures, ...muster }) {
    findScene(view, scene);
    if (view.turns[scene]) refuse("A fight is already going on here.");
    const named = creatures
      ? findCreatures(view, creatures)
      : creaturesIn(view, scene)
          .filter(({ bound }) => !bound)
          .sort(byName);
    const stranger = named.find((creature) => creature.scene !== scene);
    if (stranger) refuse(`${stranger.name} is not in this scene.`);
    const fighters = named.filter(isInPlay).map(({ id }) => id);
    return fighters.length > 0 ? { scene, fighters, muster } : refuse("There is nobody here to fight.");
  },
  apply: (play, { scene, fighters, muster }) => startEncounter(play, scene, fighters, muster),
  label: () => "the start of the fight",
});

export const endFight = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan: (view, { scene }) => findFight(view, scene),
  apply: (play, { id }) => endEncounter(play, id),
  label: () => "the end of the fight",
});

export const rollInitiative = command({
  shape: z.object({ creature: creatureId, facet: facetArgument }),
  by: "seated",
  plan(view, { creature, facet }, sender) {
    const actor = findControlled(view, sender, creature);
    const turn = turnOf(view, creature) ?? refuse(`${actor.name} is not in a fight.`);
    if (!yetToRoll(view, turn.id).includes(creature)) refuse(`${actor.name} already has a place in the order.`);
    checkRoll(view, creature, facet);
    return { actor, facet };
  },
  apply: (play, { actor, facet }) => throwInitiative(play, actor, facet),
  label: ({ actor }) => `${actor.name}'s initiative`,
});

/** While initiative is being rolled, the GM's End turn rolls for all who have not. */
export const endTurn = command({
  shape: z.object({ scene: sceneId, turn: z.string().max(80) }),
  by: "seated",
  plan(view, { scene, turn: key }, sender) {
    const turn = findFight(view, scene);
    if (turn.key !== key) refuse("That turn is over.");
    const members = currentSlot(view, scene)?.members ?? [];
    if (sender.role !== "gm" && !members.some((id) => controls(view, sender, id))) refuse("It is not your turn.");
    for (const id of members) checkRoll(view, id);
    return { scene, name: members[0] && view.creatures[members[0]]?.name, unrolled: yetToRoll(view, scene) };
  },
  apply(play, { scene, unrolled }) {
    rollInitiatives(
      play,
      scene,
      unrolled.map((id) => [id]),
    );
    if (unrolled.length === 0) nextTurn(play, scene);
  },
  label: ({ name }) => (name ? `the end of ${name}'s turn` : "going on with the fight"),
});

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
    for (const { id } of after ? joining.toReversed() : joining) addCombatant(play, id, after);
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
