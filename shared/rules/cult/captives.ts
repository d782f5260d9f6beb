import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, type CreatureId, sceneId } from "../../engine/values.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { checkRoomForCreatures, spawn } from "../creatures/spawn.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { findScene } from "../scenes/scenes.ts";
import { arrivalCells } from "../scenes/travel.ts";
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
    const [beside] = captor ? freeCellsNear(play.game, scene, captor, 1) : [];
    spawn(play, "victim", scene, beside ?? (arrivalCells(play.game, scene, 1)[0] as Cell), { bound: true });
  },
  label: () => "the new captive",
});
