import type { Icon } from "../../../shared/engine/values.ts";
import { centreOf } from "../../../shared/map/cells.ts";
import type { LairMap, Point } from "../../../shared/map/model.ts";
import type { Frame } from "../contract.ts";
import { clamp, grown, holds } from "../maths.ts";
import { BONE, NIGHT, TONES } from "../palette.ts";
import type { Pen } from "../pen.ts";
import { chunksIn, inScene, wallsIn } from "./survey.ts";

function drawPin(pen: Pen, icon: Icon, at: Point, color: string): void {
  pen.disc(at, 0.27, NIGHT, 0.75);
  pen.ring(at, 0.27, { color, alpha: 0.55, width: 0.025 });
  pen.icon(icon, at, 0.34, { color, alpha: 0.9 });
}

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
      ground.text(mark.text, mark, { size, color: BONE, grand: true, wrap: 16 }, { alpha: 0.78 });
      continue;
    }
    drawPin(ground, "gi:scroll-unfurled", mark, BONE);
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

/** What only matters to someone who is building the map: its edge, its entrance and its lights. */
export function drawScaffold(pen: Pen, { view }: Frame, map: LairMap): void {
  const { shown, zoom } = pen.easel.lens;
  const { width, height } = map;
  const faint = { color: BONE, alpha: 0.07, width: 0 };
  for (let x = 1; zoom >= 12 && x < width; x++)
    pen.line(
      [
        { x, y: 0 },
        { x, y: height },
      ],
      faint,
    );
  for (let y = 1; zoom >= 12 && y < height; y++)
    pen.line(
      [
        { x: 0, y },
        { x: width, y },
      ],
      faint,
    );
  pen.frame({ left: 0, top: 0, right: width, bottom: height }, { color: BONE, alpha: 0.4, width: 0.04 });
  // A picture's walls are painted on it, so this is the only way to see where the real ones lie.
  const walls = map.wallStyle === "none" ? wallsIn(chunksIn(view.terrain, map.id, grown(shown, 1)), shown) : [];
  for (const [x1, y1, x2, y2] of walls)
    pen.line(
      [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ],
      { color: TONES.you, width: 0.06 },
    );
  const pin = (icon: Icon, at: Point, color: string): void => {
    if (holds(grown(shown, 1), at) && zoom >= 10) drawPin(pen, icon, at, color);
  };
  pin("gi:entry-door", centreOf(map.entrance), TONES.you);
  for (const light of inScene(view.lights, map.id)) pin("gi:candle-light", light, light.color);
}
