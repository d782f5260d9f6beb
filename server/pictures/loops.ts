import { Router } from "express";
import * as z from "zod";
import { sceneId } from "../../shared/engine/values.ts";
import { checkSound, MAX_LOOP_BYTES } from "../../shared/rules/scenes/loops.ts";
import { loop } from "../../shared/rules/scenes/records.ts";
import { findScene } from "../../shared/rules/scenes/scenes.ts";
import { type Context, fail, parsed, requireSeat, signedLink } from "../http/access.ts";
import { PlainError } from "../problem.ts";
import { admission, signerOf } from "../table/links.ts";
import { project } from "../views/project.ts";
import { Batch, readOriginal } from "./batch.ts";
import { receive, withRoomFor } from "./receive.ts";

const loopQuery = z.object({ scene: sceneId, name: loop.shape.name });

/** Unlike a picture, a loop has no address to pass on: each request needs the link of someone in its scene. */
export function loopRoutes(context: Context): Router {
  return Router()
    .post("/loops", async (request, response) => {
      const visit = await requireSeat(context, request, "gm");
      const { scene, name } = parsed(loopQuery, request.query);
      findScene(visit.game, scene);
      await withRoomFor(visit, async () => {
        const bytes = await receive(request, MAX_LOOP_BYTES);
        checkSound(bytes);
        const batch = new Batch(visit);
        const stored = { name, ...batch.addOriginal(bytes) };
        await batch.commit(context, { type: "placeLoop", scene, loop: stored }, () => !response.closed);
        response.status(201).json({ batch: stored.batch });
      });
    })
    .get("/loops/:batch", async (request, response) => {
      const { table, claim } = await signedLink(context, request);
      const { game } = await context.store.latest(table);
      const viewer = admission(game, claim);
      if ("error" in viewer) fail(viewer);
      const { scenes } = project(game, viewer, signerOf(table));
      const heard = Object.values(scenes).find((it) => it.loop?.batch === request.params.batch)?.loop;
      if (!heard) throw new PlainError("missing", "There is no such sound where you are.");
      const bytes = await readOriginal(context.store.blobs, table.id, heard);
      response.set({ "cache-control": "private, max-age=31536000, immutable", vary: "authorization" });
      response.type("bin").end(bytes);
    });
}
