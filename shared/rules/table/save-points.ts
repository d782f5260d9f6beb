import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import { MAX_SAVE_POINTS, type SavePoint, savePoint } from "./records.ts";

export const NO_SAVE_POINT = "There is no such save point.";

export const makeSavePoint = command({
  by: "gm",
  shape: savePoint.pick({ name: true }),
  plan(view, { name }): string {
    if (view.table.the.savePoints.length < MAX_SAVE_POINTS) return name;
    return refuse(`A table keeps at most ${MAX_SAVE_POINTS} save points. Remove one first.`);
  },
  apply(play, name): void {
    play.edit("table", "the", ({ savePoints }) =>
      savePoints.push({ id: play.newId("save"), name, at: play.world.now }),
    );
  },
});

export const dropSavePoint = command({
  by: "gm",
  shape: z.object({ point: idShape }),
  plan(view, { point }): SavePoint[] {
    const { savePoints } = view.table.the;
    return savePoints.some(({ id }) => id === point)
      ? savePoints.filter(({ id }) => id !== point)
      : refuse(NO_SAVE_POINT);
  },
  apply: (play, savePoints) => play.patch("table", "the", { savePoints }),
});
