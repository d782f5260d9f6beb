import { type ErrorRequestHandler, type Request, Router } from "express";
import * as z from "zod";
import { Refusal, refuse } from "../../shared/engine/refusal.ts";
import { line, type SceneId, sceneId } from "../../shared/engine/values.ts";
import type { IntentOf } from "../../shared/game.ts";
import { grid } from "../../shared/map/uvtt/grid.ts";
import { MAX_FILE_BYTES, MAX_PICTURE_BYTES } from "../../shared/map/uvtt/limits.ts";
import { blueprintOf } from "../../shared/rules/lair/blueprints.ts";
import { checkPictureUse, type PictureUse, pictureUse } from "../../shared/rules/scenes/pictures.ts";
import { checkRoomForScene, findScene } from "../../shared/rules/scenes/scenes.ts";
import { type Context, parsed, requireSeat, type Visit } from "../http/access.ts";
import { receive, receivePieces, withRoomFor } from "../http/receive.ts";
import { PlainError } from "../problem.ts";
import { OVER_BUDGET } from "../store/budgets.ts";
import { signerOf } from "../table/links.ts";
import { project } from "../views/project.ts";
import { random } from "../world.ts";
import { Batch, readOriginal } from "./batch.ts";
import { loopRoutes } from "./loops.ts";
import { servingRoutes } from "./serve.ts";
import type { ImportedLayout } from "./worker.ts";
import { inTurn, runAlone, Workshop } from "./workshop.ts";

const mapQuery = z.object({ file: line(255).default(""), name: line(60).default("") });

export const refusals: ErrorRequestHandler = (error, _request, _response, next) =>
  next(error instanceof Refusal ? new PlainError("input", error.reason) : error);

/** The command that places an imported map. Its tiles and its picture go into the batch. */
function placing(
  imported: ImportedLayout,
  name: string,
  batch: Batch,
  workshop: Workshop,
): IntentOf<"placeImportedMap"> {
  const { layout, picture, tiles, fog } = imported;
  return {
    type: "placeImportedMap",
    scene: `n_${random(10)}` as SceneId,
    name: name || imported.name,
    layout,
    fog,
    tiles: tiles.map(({ bytes, ...area }) => ({ ...area, url: batch.add(bytes) })),
    original: picture && {
      ...batch.addOriginal(picture.length, (from, to) => workshop.run("givePiece", from, to)),
      frame: picture.frame,
    },
  };
}

/** What a picture is for, if its sender may put it there now. */
async function pictureOrder(context: Context, request: Request): Promise<{ visit: Visit; what: PictureUse }> {
  const visit = await requireSeat(context, request, "seated");
  const { seats = [], open, ...query } = request.query;
  const what = parsed(pictureUse, { ...query, seats: [seats].flat(), open: open === "true" });
  checkPictureUse(project(visit.game, visit.viewer, signerOf(visit.table)), visit.viewer, what);
  return { visit, what };
}

export function pictureRoutes(context: Context): Router {
  return Router()
    .use(servingRoutes(context))
    .use(loopRoutes(context))
    .post("/maps", async (request, response) => {
      const visit = await requireSeat(context, request, "gm");
      const { file, name } = parsed(mapQuery, request.query);
      const given = request.query.cell === undefined ? null : parsed(grid, request.query);
      checkRoomForScene(visit.game);
      await withRoomFor(visit, async () => {
        const workshop = new Workshop();
        try {
          const length = await receivePieces(request, MAX_FILE_BYTES, (...piece) =>
            workshop.run("takePiece", ...piece),
          );
          const imported = await inTurn(() => workshop.run("importLayout", length, file, given));
          const batch = new Batch(visit);
          const intent = placing(imported, name, batch, workshop);
          await batch.commit(context, intent, () => !response.closed);
          response.status(201).json({ scene: intent.scene });
        } finally {
          await workshop.close();
        }
      });
    })
    .get("/maps/:scene", async (request, response) => {
      const visit = await requireSeat(context, request, "gm");
      const { id } = findScene(visit.game, parsed(sceneId, request.params.scene));
      const map = blueprintOf(visit.game, id) ?? refuse("That scene has no map.");
      const original = visit.game.originals[id];
      await withRoomFor(visit, async () => {
        const bytes = original && (await readOriginal(context.store.blobs, visit.table.id, original));
        const picture = bytes ? { bytes, frame: original.frame } : null;
        const file = await runAlone("exportMap", map, picture, visit.game.maps[id]?.fog ?? true);
        response.attachment(`${map.name}.uvtt`).end(file);
      });
    })
    .post("/pictures", async (request, response) => {
      const { visit, what } = await pictureOrder(context, request);
      const { budgets } = context.store.journal;
      const spender = [visit.table.id, visit.viewer.seat as string] as const;
      if (budgets.isSpent(...spender)) throw new PlainError("limit", OVER_BUDGET);
      await withRoomFor(visit, async () => {
        const batch = new Batch(visit);
        const picture = await runAlone("fitPicture", await receive(request, MAX_PICTURE_BYTES), what.use);
        budgets.spend(...spender, picture.length);
        const url = batch.add(picture);
        // An upload can outlast its sender's seat, or their hold on the creature.
        await pictureOrder(context, request);
        await batch.commit(context, { type: "placePicture", what, url }, () => !response.closed);
        response.status(201).json({ url });
      });
    })
    .use(refusals);
}
