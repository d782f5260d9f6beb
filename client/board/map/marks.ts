import type { Icon } from "../../../shared/engine/values.ts";
import type { LairMap, Point } from "../../../shared/map/model.ts";
import { middleOfZone, zonesIn } from "../../../shared/rules/ground/zones.ts";
import { type Brush, fill, medallion, stroke } from "../brush.ts";
import type { Frame } from "../contract.ts";
import { clamp, grown, holds, phase } from "../maths.ts";
import { BONE, black, NIGHT, TONES, white } from "../palette.ts";
import { oval } from "../paths.ts";
import type { Pen } from "../pen.ts";
import { inScene } from "./survey.ts";

/** A label fades over so many CSS pixels as it goes under the panels, where it could only be half read. */
const LABEL_FADE = 16;

function paintPinhead(): Brush {
  const brush = medallion(64);
  fill(brush, oval(0, 0, 0.9), black(0.75));
  stroke(brush, oval(0, 0, 0.9), white(0.55), 0.085);
  return brush;
}

export function drawPin(pen: Pen, icon: Icon, at: Point, color: string, scale = 1): void {
  pen.stamp(pen.easel.textures.get("pinhead", paintPinhead), at, 0.6 * scale, { color });
  pen.icon(icon, at, 0.34 * scale, { color, alpha: 0.9 });
}

function drawLabel(pen: Pen, text: string, at: Point, building: boolean): void {
  const { camera, stage } = pen.easel;
  const size = clamp(Math.round(camera.zoom * 0.17) * 2, 10, 28);
  const label = pen.text(text, at, { size, color: BONE, grand: true, wrap: 16 });
  const { left, top, right, bottom } = camera.free;
  const { x, y } = camera.toCanvas(at);
  // One that is wider than the free part of a phone still shows while it is near the middle.
  const half = Math.min(label.width / stage.ratio / 2 - size * 0.6, (right - left) / 3);
  const overhang = Math.max(left - x + half, x + half - right, top - y, y - bottom);
  label.setAlpha(0.78 * (building ? 1 : phase(overhang, LABEL_FADE, 0)));
}

/** Labels and drawings go on the ground. A GM's note is a pin that opens, over everything, under the pointer. */
export function drawMarks(ground: Pen, air: Pen, { view, building }: Frame, map: LairMap, pointer: Point | null): void {
  const { shown, zoom } = ground.easel.camera;
  for (const { points, color } of inScene(view.drawings, map.id)) {
    ground.line(points, { color: NIGHT, alpha: 0.4, width: 0.13 });
    ground.line(points, { color, width: 0.075 });
  }
  for (const zone of zoom < 16 ? [] : zonesIn(view, map.id)) {
    const at = zone.triggers.some(({ when, spent }) => when === "use" && !spent) && middleOfZone(zone);
    if (at && holds(grown(shown, 2), at))
      drawPin(ground, "gi:grab", { x: at.x + 0.88, y: at.y + 0.12 }, TONES.you, 0.7);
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
