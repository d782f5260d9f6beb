import { Router } from "express";
import { ofScene } from "../../shared/engine/collection.ts";
import { type SceneId, sceneId } from "../../shared/engine/values.ts";
import type { Mark } from "../../shared/map/model.ts";
import { blueprintOf } from "../../shared/rules/lair/blueprints.ts";
import { nextSlice } from "../pace.ts";
import { PlainError } from "../problem.ts";
import { type Context, parsed, requireSeat } from "./access.ts";

/** What the GM's page needs of the maps that are not on screen, and so not in its view. */
export function mapRoutes(context: Context): Router {
  return Router()
    .get("/maps/:scene/plan", async (request, response) => {
      const scene = parsed(sceneId, request.params.scene);
      const { game } = await requireSeat(context, request, "gm", [scene]);
      await nextSlice();
      const plan = blueprintOf(game, scene);
      if (!plan) throw new PlainError("missing", "There is no such map.");
      response.json(plan);
    })
    .get("/marks", async (request, response) => {
      const { game } = await requireSeat(context, request, "gm");
      const marks: Mark[] = Object.keys(game.maps).flatMap((scene) => ofScene(game.marks, scene as SceneId));
      response.json(marks);
    });
}
