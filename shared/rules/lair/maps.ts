import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { line, sceneId } from "../../engine/values.ts";
import { type Blueprint, lairMap } from "../../map/model.ts";
import { outlineWalls } from "../../map/outline.ts";
import { canStand } from "../../map/steps.ts";
import { chunksOf, layoutOf } from "../../map/terrain.ts";
import { mergeWalls } from "../../map/walls.ts";
import { addScene, checkRoomForScene, findScene } from "../scenes/scenes.ts";
import { gatherAtEntrance } from "../scenes/travel.ts";
import { placeLayout, terrainFrom } from "./blueprints.ts";
import { findMap } from "./ground.ts";

const BLANK = { width: 64, height: 48 };
/** The room that a blank map begins with, so that whoever is in the scene has somewhere to stand. */
const FIRST_ROOM = { left: 29, top: 21, size: 5 };

function drawBlank(): Blueprint {
  const { left, top, size } = FIRST_ROOM;
  const rowAt = (y: number): string => (y >= top && y < top + size ? "s".repeat(size).padStart(left + size) : "");
  const floor = Array.from({ length: BLANK.height }, (_, y) => rowAt(y).padEnd(BLANK.width));
  const entrance = { x: left + Math.floor(size / 2), y: top + Math.floor(size / 2) };
  const contents = { walls: mergeWalls(outlineWalls(floor)), props: [], portals: [], lights: [], marks: [], dens: [] };
  return { name: "", ...BLANK, wallStyle: "stone", ambient: "dark", entrance, floor, ...contents };
}

const BLANK_LAYOUT = layoutOf(drawBlank());

/** Gives a stage a map of solid rock with one room in it, or with no `scene` makes a new scene of that. */
export const blankMap = command({
  shape: z.object({ scene: sceneId.optional(), name: line(60).default("") }),
  by: "gm",
  plan(view, { scene, name }) {
    if (!scene) checkRoomForScene(view);
    else if (view.maps[findScene(view, scene).id]) refuse("This scene has a map already.");
    return { scene, name: name || "A new lair" };
  },
  apply(play, plan) {
    const scene = plan.scene ?? addScene(play, plan.name);
    placeLayout(play, scene, BLANK_LAYOUT);
    gatherAtEntrance(play, scene);
  },
  label: () => "the blank map",
});

/** A map grows to the right and downward, into solid rock. */
export const setMap = command({
  shape: lairMap.omit({ id: true }).partial().extend({ scene: sceneId }),
  by: "gm",
  plan(view, { scene, ...fields }) {
    const map = findMap(view, scene);
    const { width = map.width, height = map.height, entrance } = fields;
    if (width < map.width || height < map.height) refuse("A map can grow, but not shrink.");
    if (entrance && !canStand(view, scene, entrance)) refuse("Nobody could stand there.");
    return { scene, fields, size: width > map.width || height > map.height ? { width, height } : null };
  },
  apply(play, { scene, fields, size }) {
    play.patch("maps", scene, fields);
    if (!size) return;
    const rock = terrainFrom(scene, chunksOf({ ...size, floor: [], walls: [], props: [] }));
    play.put("terrain", ...rock.filter(({ id }) => !play.game.terrain[id]));
  },
  label: () => "the change to the map",
});
