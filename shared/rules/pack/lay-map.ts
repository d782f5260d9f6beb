import * as z from "zod";
import { command } from "../../engine/command.ts";
import { memo } from "../../engine/memo.ts";
import { line, sceneId } from "../../engine/values.ts";
import { generateLair, recipe } from "../../map/generator/generate.ts";
import { drawPlan } from "../../map/generator/plan.ts";
import { READY_MAP_NAMES, READY_MAPS } from "../../map/lairs/index.ts";
import type { Blueprint } from "../../map/model.ts";
import { zonesFor } from "../ground/lairs.ts";
import { placeGround } from "../ground/laying.ts";
import { placeBlueprint } from "../lair/blueprints.ts";
import { dropPicture } from "../scenes/pictures.ts";
import { addScene, checkRoomForScene, findScene } from "../scenes/scenes.ts";
import { gatherAtEntrance } from "../scenes/travel.ts";
import { fillDens } from "./dens.ts";

const mapSource = z.discriminatedUnion("from", [
  z.object({ from: z.literal("ready"), map: z.enum(READY_MAP_NAMES) }),
  z.object({ from: z.literal("generated"), ...recipe.shape }),
]);
export type MapSource = z.infer<typeof mapSource>;

const drawn = memo(drawPlan);

export const blueprintFrom = (source: MapSource): Blueprint =>
  source.from === "ready" ? drawn(READY_MAPS[source.map].plan) : generateLair(source);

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
    const dwellers = source.from === "ready" ? READY_MAPS[source.map].dwellers : undefined;
    placeGround(play, scene, { zones: zonesFor(blueprint, dwellers?.includes("monarch") ?? true) });
    gatherAtEntrance(play, scene);
    if (pack) fillDens(play, scene, blueprint.dens, dwellers);
  },
  label: ({ source }) => (source.from === "ready" ? READY_MAPS[source.map].plan.name : `the generated ${source.kind}`),
});
