import * as z from "zod";
import { READY_MAP_NAMES, READY_MAPS } from "../../content/lairs/index.ts";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { line, type SceneId, sceneId } from "../../engine/values.ts";
import { generateLair, recipe } from "../../map/generator/generate.ts";
import { drawPlan } from "../../map/generator/plan.ts";
import type { Blueprint } from "../../map/model.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { ofScene, placeBlueprint } from "../lair/blueprints.ts";
import { dropPicture } from "../scenes/pictures.ts";
import { addScene, checkRoomForScene, findScene } from "../scenes/scenes.ts";
import { fillDens } from "./dens.ts";

const mapSource = z.discriminatedUnion("from", [
  z.object({ from: z.literal("ready"), map: z.enum(READY_MAP_NAMES) }),
  z.object({ from: z.literal("generated"), ...recipe.shape }),
]);
export type MapSource = z.infer<typeof mapSource>;

export const blueprintFrom = (source: MapSource): Blueprint =>
  source.from === "ready" ? drawPlan(READY_MAPS[source.map].plan) : generateLair(source);

/** Those who were in the scene would otherwise be left standing in rock. */
function gatherAtEntrance(play: Play, scene: SceneId, { entrance }: Blueprint): void {
  const present = ofScene(play.game.creatures, scene);
  const walkers = present.filter(({ carrier }) => carrier === null);
  const cells = freeCellsNear({ ...play.game, creatures: {} }, scene, entrance, walkers.length);
  const places = new Map(walkers.map(({ id }, index) => [id, cells[index]]));
  play.put("creatures", ...present.map((it) => ({ ...it, ...(places.get(it.carrier ?? it.id) ?? entrance) })));
}

/** With `pack`, each of its dens gets a creature. */
export const layMap = command({
  shape: z.object({
    source: mapSource,
    scene: sceneId.optional(),
    name: line(60).default(""),
    pack: z.boolean().default(false),
  }),
  by: "gm",
  plan(view, args) {
    if (args.scene) findScene(view, args.scene);
    else checkRoomForScene(view);
    return args;
  },
  apply(play, { source, name, pack, scene: existing }) {
    const blueprint = blueprintFrom(source);
    const scene = existing ?? addScene(play, name || blueprint.name);
    dropPicture(play, scene);
    placeBlueprint(play, scene, blueprint);
    gatherAtEntrance(play, scene, blueprint);
    if (pack) fillDens(play, scene, blueprint.dens, source.from === "ready" ? READY_MAPS[source.map].dwellers : []);
  },
  label: ({ source }) => (source.from === "ready" ? READY_MAPS[source.map].plan.name : `the generated ${source.kind}`),
});
