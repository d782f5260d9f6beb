import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, sceneId } from "../../engine/values.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { checkRoomForCreatures } from "../creatures/spawn.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { takeCaptive } from "../people/custody.ts";
import { makeStranger } from "../people/stranger.ts";
import { findScene } from "../scenes/scenes.ts";
import { isCaptive } from "./sacrifice.ts";

export function findCaptive(view: View, id: CreatureId): Creature {
  const creature = findCreature(view, id);
  return isCaptive(creature) ? creature : refuse(`${creature.name} is not a living human captive.`);
}

/** For a victim who was taken in the telling, with no fight. */
export const addCaptive = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan(view, { scene }) {
    checkRoomForCreatures(view, findScene(view, scene).id, 1);
    return scene;
  },
  apply(play, scene) {
    const captor = livingNecromancers(play.game).find((it) => it.scene === scene);
    takeCaptive(play, makeStranger(play).id, scene, captor);
  },
  label: () => "the new captive",
});
