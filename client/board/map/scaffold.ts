import type { Icon } from "../../../shared/engine/values.ts";
import { centreOf } from "../../../shared/map/cells.ts";
import type { LairMap, Point } from "../../../shared/map/model.ts";
import type { Frame } from "../contract.ts";
import { grown, holds } from "../maths.ts";
import { BONE, TONES } from "../palette.ts";
import type { Pen } from "../pen.ts";
import { drawPin } from "./marks.ts";
import { boundsOf, chunksIn, inScene, wallsIn } from "./survey.ts";

/** What only matters to someone who is building the map: its edge, its entrance and its lights. */
export function drawScaffold(pen: Pen, { view }: Frame, map: LairMap): void {
  const { shown, zoom } = pen.easel.camera;
  const { width, height } = map;
  const faint = { color: BONE, alpha: 0.07, width: 0 };
  for (let x = 1; zoom >= 12 && x < width; x++) pen.segment([x, 0, x, height], faint);
  for (let y = 1; zoom >= 12 && y < height; y++) pen.segment([0, y, width, y], faint);
  pen.outline(boundsOf(map), { color: BONE, alpha: 0.4, width: 0.04 });
  // A picture's walls are painted on it, so this is the only way to see where the real ones lie.
  const walls = map.wallStyle === "none" ? wallsIn(chunksIn(view.terrain, map.id, grown(shown, 1)), shown) : [];
  // The dark edge keeps them plain on a pale or an amber picture.
  for (const wall of walls) pen.segment(wall, { color: "#000000", alpha: 0.7, width: 0.14 });
  for (const wall of walls) pen.segment(wall, { color: TONES.you, width: 0.07 });
  const pin = (icon: Icon, at: Point, color: string): void => {
    if (holds(grown(shown, 1), at) && zoom >= 10) drawPin(pen, icon, at, color);
  };
  pin("gi:entry-door", centreOf(map.entrance), TONES.you);
  for (const light of inScene(view.lights, map.id)) pin("gi:candle-light", light, light.color);
}
