import type { Icon } from "../../../shared/engine/values.ts";
import { centreOf } from "../../../shared/map/cells.ts";
import type { LairMap, Point } from "../../../shared/map/model.ts";
import { type Brush, fill, medallion, oval, stroke } from "../brush.ts";
import type { Frame } from "../contract.ts";
import { clamp, grown, holds, phase } from "../maths.ts";
import { BONE, black, NIGHT, TONES, white } from "../palette.ts";
import type { Pen } from "../pen.ts";
import { chunksIn, inScene, wallsIn } from "./survey.ts";

/** A label fades over so many CSS pixels as it goes under the panels, where it could only be half read. */
const LABEL_FADE = 16;

function paintPinhead(): Brush {
  const brush = medallion(64);
  fill(brush, oval(0, 0, 0.9), black(0.75));
  stroke(brush, oval(0, 0, 0.9), white(0.55), 0.085);
  return brush;
}

function drawPin(pen: Pen, icon: Icon, at: Point, color: string): void {
  pen.stamp(pen.easel.textures.get("pinhead", paintPinhead), at, 0.6, { color });
  pen.icon(icon, at, 0.34, { color, alpha: 0.9 });
}

function drawLabel(pen: Pen, text: string, at: Point, building: boolean): void {
  const { lens, stage } = pen.easel;
  const size = clamp(Math.round(lens.zoom * 0.17) * 2, 10, 28);
  const label = pen.text(text, at, { size, color: BONE, grand: true, wrap: 16 });
  const { left, top, right, bottom } = lens.free;
  const { x, y } = lens.toCanvas(at);
  // One that is wider than the free part of a phone still shows while it is near the middle.
  const half = Math.min(label.width / stage.ratio / 2 - size * 0.6, (right - left) / 3);
  const overhang = Math.max(left - x + half, x + half - right, top - y, y - bottom);
  label.setAlpha(0.78 * (building ? 1 : phase(overhang, LABEL_FADE, 0)));
}

/** Labels and drawings go on the ground. A GM's note is a pin that opens, over everything, under the pointer. */
export function drawMarks(ground: Pen, air: Pen, { view, building }: Frame, map: LairMap, pointer: Point | null): void {
  const { shown, zoom } = ground.easel.lens;
  for (const { points, color } of inScene(view.drawings, map.id)) {
    ground.line(points, { color: NIGHT, alpha: 0.4, width: 0.13 });
    ground.line(points, { color, width: 0.075 });
  }
  for (const mark of inScene(view.marks, map.id)) {
    if (!holds(grown(shown, 6), mark) || zoom < 10) continue;
    if (mark.kind === "label") {
      drawLabel(ground, mark.text, mark, building);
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
