import { Router } from "express";
import * as z from "zod";
import { sceneId } from "../../shared/engine/values.ts";
import { checkSound, MAX_LOOP_BYTES } from "../../shared/rules/scenes/loops.ts";
import { loop } from "../../shared/rules/scenes/records.ts";
import { findScene } from "../../shared/rules/scenes/scenes.ts";
import { type Context, parsed, requireLink, requireSeat } from "../http/access.ts";
import { receive, withRoomFor } from "../http/receive.ts";
import { Batch } from "./batch.ts";
import { loopSender } from "./loop-parts.ts";

const loopQuery = z.object({ scene: sceneId, name: loop.shape.name });

/** Nobody can guess a loop's `batch`, so one of the table who was shown it, live, delayed or in a replay, may hear it. */
export function loopRoutes(context: Context): Router {
  const sendLoop = loopSender(context.store.blobs);
  return Router()
    .post("/loops", async (request, response) => {
      const visit = await requireSeat(context, request, "gm");
      const { scene, name } = parsed(loopQuery, request.query);
      findScene(visit.game, scene);
      await withRoomFor(visit, async () => {
        const bytes = await receive(request, MAX_LOOP_BYTES);
        checkSound(bytes);
        const batch = new Batch(visit);
        const stored = { name, ...batch.addOriginal(bytes.length, (from, to) => bytes.subarray(from, to)) };
        await batch.commit(context, { type: "placeLoop", scene, loop: stored }, () => !response.closed);
        response.status(201).json({ batch: stored.batch });
      });
    })
    .get("/loops/:batch", async (request, response) => {
      const { table } = await requireLink(context, request);
      await sendLoop(table.id, request.params.batch, response);
    });
}
