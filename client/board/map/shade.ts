import type { LairMap, Point, Segment } from "../../../shared/map/model.ts";
import { type Brush, slate, stroke } from "../brush.ts";
import type { Box } from "../maths.ts";
import { type Fog, paintFog } from "./fog.ts";
import type { Grid } from "./grid.ts";
import { type Lamp, shine } from "./lamps.ts";
import { crosses, pathOf } from "./segments.ts";
import { WALL_THICKNESS } from "./walls.ts";

/** The shade doubles as it multiplies: #808080 leaves the map as it is, and a light can brighten it. */
const AMBIENT: Record<LairMap["ambient"], string> = { dark: "#2c3242", dim: "#434856", bright: "#808080" };
const GM_DARK = "#3e4351";
const WALL_TOPS = "rgba(100,99,104,0.62)";

/** A patch of light and fog, to be multiplied with the map. */
export interface Shade {
  readonly layer: "shade";
  readonly map: LairMap;
  readonly omniscient: boolean;
  /** The patch and a margin around it. */
  readonly misty: Box;
  readonly lamps: readonly Lamp[];
  /** Walls and shut doors. */
  readonly blocks: readonly Segment[];
  readonly columns: readonly Point[];
  readonly fog: Grid<Fog> | null;
}

export function paintShade(brush: Brush, shade: Shade, detail: number): void {
  const { map, omniscient, misty, lamps, blocks, columns, fog } = shade;
  const near = blocks.filter((wall) => crosses(wall, misty));
  const cells = misty.right - misty.left;
  brush.fillStyle = omniscient && map.ambient === "dark" ? GM_DARK : AMBIENT[map.ambient];
  brush.fillRect(misty.left, misty.top, cells, cells);
  // Lights are drawn at half the detail, which softens their shadows.
  const scratch = slate("light", brush.canvas.width / 2);
  scratch.setTransform(new DOMMatrix().scale(0.5).multiply(brush.getTransform()));
  for (const lamp of lamps) shine(brush, scratch, lamp, blocks, columns, map.ambient === "bright" ? 0.22 : 0.56);
  if (map.wallStyle !== "none" && map.ambient !== "bright") stroke(brush, pathOf(near), WALL_TOPS, WALL_THICKNESS);
  if (!fog) return;
  brush.globalCompositeOperation = "multiply";
  brush.drawImage(paintFog(fog, near, Math.min(4, detail / 2), omniscient), misty.left, misty.top, cells, cells);
}
