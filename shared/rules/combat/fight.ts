import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, type SceneId, sceneId } from "../../engine/values.ts";
import { byName, creaturesIn, isInPlay } from "../creatures/condition.ts";
import { findControlled } from "../creatures/find.ts";
import { creatureList, findCreatures } from "../creatures/list.ts";
import { facetArgument } from "../rolls/influence.ts";
import { checkRoll } from "../rolls/roll.ts";
import { findScene } from "../scenes/scenes.ts";
import { controls } from "../table/control.ts";
import { endEncounter, startEncounter } from "./encounter.ts";
import { rollInitiatives, throwInitiative } from "./initiative.ts";
import { currentSlot, turnOf, yetToRoll } from "./order.ts";
import type { Turn } from "./records.ts";
import { nextTurn } from "./turns.ts";

export const findFight = (view: View, scene: SceneId): Turn => view.turns[scene] ?? refuse("There is no fight here.");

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
