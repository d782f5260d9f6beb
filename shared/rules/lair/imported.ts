import * as z from "zod";
import { command } from "../../engine/command.ts";
import { sceneId } from "../../engine/values.ts";
import { chunkId, layout, tile } from "../../map/model.ts";
import { original, sceneName } from "../scenes/records.ts";
import { checkRoomForScene, orderLast } from "../scenes/scenes.ts";
import { placeLayout } from "./blueprints.ts";

/** The route names the new scene, so that it can tell the GM's page where to look. */
export const placeImportedMap = command({
  shape: z.object({
    scene: sceneId,
    name: sceneName,
    layout,
    fog: z.boolean().default(true),
    tiles: z.array(tile.omit({ id: true, scene: true })),
    original: original.omit({ id: true }).nullable(),
  }),
  by: "server",
  plan(view, args) {
    checkRoomForScene(view);
    return args;
  },
  apply(play, { scene, name, ...map }) {
    play.put("scenes", { id: scene, name, backdrop: "crypt", loop: null });
    orderLast(play, [scene]);
    placeLayout(play, scene, map.layout);
    play.patch("maps", scene, { fog: map.fog });
    play.put("tiles", ...map.tiles.map((it) => ({ ...it, id: chunkId(scene, it.x, it.y), scene })));
    if (map.original) play.put("originals", { id: scene, ...map.original });
  },
  label: ({ name }) => `importing ${name}`,
});
