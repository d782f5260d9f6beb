import * as z from "zod";
import { readersOf } from "../../engine/chronicle.ts";
import { ofScene } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { question } from "../../engine/question.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, type SceneId, sceneId } from "../../engine/values.ts";
import { SPECTATOR } from "../../engine/viewer.ts";
import { sceneOnAir } from "../broadcast/on-air.ts";
import { findCreature } from "../creatures/find.ts";
import { type Creature, MAX_CREATURES_PER_SCENE } from "../creatures/records.ts";
import { checkRoomForCreatures, removeCreature } from "../creatures/spawn.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { playerSeats } from "../table/control.ts";
import { sceneOfSeat } from "../table/whereabouts.ts";
import { BACKDROPS, sceneName } from "./records.ts";
import { addScene, checkRoomForScene, findScene, scenesInOrder } from "./scenes.ts";
import { everyoneOf, partyOf, sendTo, withFollowers } from "./travel.ts";

/** Does some work, then heads the chronicle with a scene's name for the GM and all whom that work brought to it. */
function opening(play: Play, scene: SceneId, work: () => void): void {
  const before = play.game;
  work();
  const after = play.game;
  const newcomers = playerSeats(after)
    .map(({ id }) => id)
    .filter((seat) => sceneOfSeat(after, seat) === scene && sceneOfSeat(before, seat) !== scene);
  const watchers = sceneOnAir(after) === scene && sceneOnAir(before) !== scene ? readersOf(SPECTATOR) : [];
  const isCut = before.spotlight !== after.spotlight;
  if (!isCut && newcomers.length === 0) return;
  if (after.spotlight.the.headed) play.patch("spotlight", "the", { headed: scene });
  play.tell({ kind: "sceneOpened", name: play.get("scenes", scene).name }, ["gm", ...newcomers, ...watchers]);
}

export const createScene = command({
  shape: z.object({ name: sceneName, backdrop: z.enum(BACKDROPS).default("crypt") }),
  by: "gm",
  plan(view, args) {
    checkRoomForScene(view);
    return args;
  },
  apply: (play, { name, backdrop }) => void addScene(play, name, backdrop),
  label: ({ name }) => `making ${name}`,
});

export const editScene = command({
  shape: z.object({ scene: sceneId, name: sceneName.optional(), backdrop: z.enum(BACKDROPS).optional() }),
  by: "gm",
  plan: (view, { scene, ...fields }) => ({ scene: findScene(view, scene), fields }),
  apply: (play, { scene, fields }) => void play.patch("scenes", scene.id, fields),
  label: ({ scene }) => `the change to ${scene.name}`,
});

export const cutToScene = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan(view, { scene }) {
    if (view.spotlight.the.scene === scene) refuse("That scene is live already.");
    return findScene(view, scene);
  },
  apply: (play, { id }) => opening(play, id, () => play.patch("spotlight", "the", { scene: id })),
  label: ({ name }) => `the cut to ${name}`,
});

/** With no `creatures`, the whole party goes. With `cut`, the spotlight goes too. */
export const sendToScene = command({
  shape: z.object({
    scene: sceneId,
    creatures: z.array(creatureId).max(MAX_CREATURES_PER_SCENE).optional(),
    cut: z.boolean().default(false),
  }),
  by: "gm",
  plan(view, args) {
    const scene = findScene(view, args.scene);
    const chosen = args.creatures?.map((id) => findCreature(view, id)) ?? everyoneOf(view);
    const leaders = chosen.filter((it) => it.scene !== scene.id && it.state !== "gone");
    const cut = args.cut && view.spotlight.the.scene !== scene.id;
    if (leaders.length === 0 && !cut)
      refuse(chosen.length > 0 ? "They are there already." : "There is nobody to send.");
    checkRoomForCreatures(view, scene.id, withFollowers(view, leaders).length);
    return { scene, leaders: leaders.map(({ id }) => id), cut };
  },
  apply(play, { scene, leaders, cut }) {
    opening(play, scene.id, () => {
      sendTo(play, leaders, scene.id);
      if (cut) play.patch("spotlight", "the", { scene: scene.id });
    });
  },
  label: ({ scene }) => `the move to ${scene.name}`,
});

export const endScene = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan: (view, { scene }) => findScene(view, scene),
  apply(play, { id, name }) {
    play.tell({ kind: "sceneEnded", name }, witnessesOf(play.game, id));
    play.announce({ type: "sceneEnded", scene: id });
  },
  label: ({ name }) => `the end of ${name}`,
});

/** Whether a creature that is not of the cult's side is one of its Ghouls or captives. */
export const isHeldByCult = question<[view: View, creature: Creature], boolean>();

/** Refused while it is live or holds a character, since moving anyone would show them a scene that is unseen so far. */
export const deleteScene = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan(view, args) {
    const scene = findScene(view, args.scene);
    if (scenesInOrder(view).length === 1) refuse("A table needs at least one scene.");
    if (view.spotlight.the.scene === scene.id) refuse("Cut to another scene first.");
    const character = partyOf(view).find((it) => it.scene === scene.id);
    if (character) refuse(`Send ${character.name} to another scene first.`);
    return scene;
  },
  apply(play, { id }) {
    const present = ofScene(play.game.creatures, id);
    // The cult's own people, Ghouls and captives outlast the place where they stood.
    const lasting = present.filter(
      (it) =>
        it.kind === "necromancer" ||
        it.nature === "necromancer" ||
        (it.state !== "dead" && (it.master !== null || it.side === "cult" || isHeldByCult.ask(play.game, it))),
    );
    sendTo(
      play,
      lasting.map((it) => it.id),
      null,
    );
    removeCreature(play, ...ofScene(play.game.creatures, id).map((it) => it.id));
    play.announce({ type: "sceneDeleted", scene: id });
    play.remove("scenes", id);
  },
  label: ({ name }) => `deleting ${name}`,
});
