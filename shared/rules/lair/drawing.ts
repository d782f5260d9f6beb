import * as z from "zod";
import { ofScene } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type SceneId, sceneId } from "../../engine/values.ts";
import type { Sender } from "../../engine/viewer.ts";
import { type Drawing, drawing, type Point, point } from "../../map/model.ts";
import { distanceTo, segmentBetween } from "../../map/segments.ts";
import { checkOnMap, findMap } from "./ground.ts";

export const MAX_DRAWINGS_PER_SEAT = 60;

const erasableBy = (view: View, scene: SceneId, sender: Sender): Drawing[] =>
  ofScene(view.drawings, scene).filter(({ seat }) => sender.role === "gm" || seat === sender.seat);

const passes = ({ points }: Drawing, at: Point): boolean =>
  points.slice(1).some((to, index) => distanceTo(segmentBetween(points[index] as Point, to), at.x, at.y) < 0.35);

export const drawLine = command({
  shape: drawing.pick({ scene: true, color: true, points: true }),
  by: "seated",
  plan(view, args, { seat }) {
    checkOnMap(findMap(view, args.scene), args.points);
    if (ofScene(view.drawings, args.scene).filter((it) => it.seat === seat).length >= MAX_DRAWINGS_PER_SEAT) {
      refuse(`You can have at most ${MAX_DRAWINGS_PER_SEAT} lines on a map. Rub some out first.`);
    }
    return { ...args, seat };
  },
  apply(play, drawn) {
    play.put("drawings", { id: play.newId("d"), ...drawn });
  },
});

/** Rubs out the lines that pass a point, or with none all of them. Players reach only their own. */
export const rubOut = command({
  shape: z.object({ scene: sceneId, at: point.optional() }),
  by: "seated",
  plan(view, { scene, at }, sender) {
    const lines = erasableBy(view, scene, sender).filter((line) => !at || passes(line, at));
    if (lines.length === 0) refuse(`There is no line${sender.role === "gm" ? "" : " of yours"} to rub out.`);
    return lines;
  },
  apply(play, lines) {
    play.remove("drawings", ...lines.map(({ id }) => id));
  },
});
