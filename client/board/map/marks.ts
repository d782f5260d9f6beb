import type { LairMap, Point } from "../../../shared/map/model.ts";
import type { Frame } from "../contract.ts";
import { clamp, grown, holds } from "../maths.ts";
import { BONE, NIGHT, TONES } from "../palette.ts";
import type { Pen } from "../pen.ts";
import { inScene } from "./survey.ts";

/** Labels and drawings go on the ground. A GM's note is a pin that opens, over everything, under the pointer. */
export function drawMarks(ground: Pen, air: Pen, { view }: Frame, map: LairMap, pointer: Point | null): void {
  const { shown, zoom } = ground.easel.lens;
  for (const { points, color } of inScene(view.drawings, map.id)) {
    ground.line(points, { color: NIGHT, alpha: 0.4, width: 0.13 });
    ground.line(points, { color, width: 0.075 });
  }
  for (const mark of inScene(view.marks, map.id)) {
    if (!holds(grown(shown, 6), mark) || zoom < 10) continue;
    if (mark.kind === "label") {
      const size = clamp(Math.round(zoom * 0.17) * 2, 10, 28);
      ground.text(mark.text, mark, { size, color: BONE, grand: true, wrap: 16 }, { alpha: 0.62 });
      continue;
    }
    ground.disc(mark, 0.27, NIGHT, 0.75);
    ground.ring(mark, 0.27, { color: BONE, alpha: 0.55, width: 0.025 });
    ground.icon("gi:scroll-unfurled", mark, 0.34, { color: BONE, alpha: 0.9 });
    if (!pointer || Math.floor(pointer.x) !== Math.floor(mark.x) || Math.floor(pointer.y) !== Math.floor(mark.y))
      continue;
    const note = air.text(
      mark.text,
      { x: mark.x, y: mark.y + 0.35 },
      { size: 15, color: TONES.plain, plated: true, wrap: 20 },
    );
    note.y += note.height / 2;
  }
}
