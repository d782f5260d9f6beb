import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { line, type SceneId, sceneId } from "../../engine/values.ts";
import { CellSet } from "../../map/cells.ts";
import { type Blueprint, FOG, lairMap } from "../../map/model.ts";
import { outlineWalls } from "../../map/outline.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { canStand } from "../../map/steps.ts";
import { addScene, checkRoomForScene, findScene } from "../scenes/scenes.ts";
import { chunksOf, ofScene, placeBlueprint } from "./blueprints.ts";
import { areas } from "./building.ts";
import { writeFog } from "./fog.ts";
import { cellsIn, findMap } from "./ground.ts";

const BLANK = { width: 64, height: 48 };
/** The room that a blank map begins with, so that whoever is in the scene has somewhere to stand. */
const FIRST_ROOM = { left: 29, top: 21, size: 5 };

function blankBlueprint(): Blueprint {
  const { left, top, size } = FIRST_ROOM;
  const rowAt = (y: number): string => (y >= top && y < top + size ? "s".repeat(size).padStart(left + size) : "");
  const floor = Array.from({ length: BLANK.height }, (_, y) => rowAt(y).padEnd(BLANK.width));
  const entrance = { x: left + Math.floor(size / 2), y: top + Math.floor(size / 2) };
  const contents = { walls: outlineWalls(floor), props: [], portals: [], lights: [], marks: [], dens: [] };
  return { name: "", ...BLANK, wallStyle: "stone", ambient: "dark", entrance, floor, ...contents };
}

function gatherAtEntrance(play: Play, scene: SceneId): void {
  const present = ofScene(play.game.creatures, scene);
  const { entrance } = play.get("maps", scene);
  const walkers = present.filter(({ carrier, state }) => carrier === null && state !== "gone");
  const cells = freeCellsNear(play.game, scene, entrance, walkers.length);
  const places = new Map(walkers.map(({ id }, index) => [id, cells[index]]));
  play.put("creatures", ...present.map((it) => ({ ...it, ...(places.get(it.carrier ?? it.id) ?? entrance) })));
}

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
    placeBlueprint(play, scene, blankBlueprint());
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
    const rock = chunksOf(scene, { ...size, floor: [], walls: [], props: [] });
    play.put("terrain", ...rock.filter(({ id }) => !play.game.terrain[id]));
  },
  label: () => "the change to the map",
});

/** What the party can see at this moment shows again at once. */
export const brushFog = command({
  shape: z.object({ scene: sceneId, areas, reveal: z.boolean() }),
  by: "gm",
  plan(view, { scene, reveal, ...args }) {
    const map = findMap(view, scene);
    if (!map.fog) refuse("Fog is off for this map.");
    return { scene, reveal, cells: cellsIn(map, args.areas) };
  },
  apply(play, { scene, reveal, cells }) {
    const brushed = new CellSet();
    for (const { x, y } of cells) brushed.add(x, y);
    writeFog(play, scene, brushed, reveal ? FOG.explored : FOG.unexplored);
  },
  label: ({ reveal }) => (reveal ? "the lifting of fog" : "the laying of fog"),
});
