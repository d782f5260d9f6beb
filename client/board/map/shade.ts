import { FOG, type LairMap } from "../../../shared/map/model.ts";
import { sheet, stroke } from "../brush.ts";
import type { Frame } from "../contract.ts";
import { around, type Box, grown, overlap } from "../maths.ts";
import { paintFog } from "./fog.ts";
import { type Lamp, shine } from "./lamps.ts";
import type { Design } from "./quilt.ts";
import { chunksIn, crosses, inScene, lettersOf, pathOf, wallsIn } from "./survey.ts";
import { WALL_THICKNESS } from "./walls.ts";

/** The shade doubles as it multiplies: #808080 leaves the map as it is, and a light can brighten it. */
const AMBIENT: Record<LairMap["ambient"], string> = { dark: "#2c3242", dim: "#434856", bright: "#808080" };
const GM_DARK = "#3e4351";
const WALL_TOPS = "rgba(100,99,104,0.62)";
/** The fog is worked out this far past a patch's edge, so that neighbouring patches agree. */
const FOG_MARGIN = 3;

/** A patch of light and fog, to be multiplied with the map. */
export function designShade({ view, omniscient }: Frame, map: LairMap, allLamps: readonly Lamp[], box: Box): Design {
  const misty = grown(box, FOG_MARGIN);
  const lamps = allLamps.filter((lamp) => overlap(around(lamp, lamp.radius + 1), box));
  const lit = grown(box, Math.max(FOG_MARGIN, ...lamps.map((lamp) => lamp.radius + 1)));
  const terrain = chunksIn(view.terrain, map.id, lit);
  const doors = inScene(view.portals, map.id).filter((it) => !it.open && it.kind !== "window" && crosses(it.line, lit));
  const sight = map.fog ? chunksIn(view.sight, map.id, misty) : [];

  const paint: Design["paint"] = (brush, detail) => {
    const blocks = [...wallsIn(terrain, lit), ...doors.map((door) => door.line)];
    const near = blocks.filter((wall) => crosses(wall, misty));
    const cells = misty.right - misty.left;
    brush.fillStyle = omniscient && map.ambient === "dark" ? GM_DARK : AMBIENT[map.ambient];
    brush.fillRect(misty.left, misty.top, cells, cells);
    // Lights are drawn at half the detail, which softens their shadows.
    const scratch = sheet(brush.canvas.width / 2);
    scratch.setTransform(new DOMMatrix().scale(0.5).multiply(brush.getTransform()));
    for (const lamp of lamps) shine(brush, scratch, lamp, blocks, terrain, map.ambient === "bright" ? 0.22 : 0.56);
    if (map.wallStyle !== "none" && map.ambient !== "bright") stroke(brush, pathOf(near), WALL_TOPS, WALL_THICKNESS);
    if (!map.fog) return;
    const fogAt = lettersOf(sight, (chunk) => chunk.cells, FOG.unexplored);
    brush.globalCompositeOperation = "multiply";
    brush.drawImage(
      paintFog(fogAt, near, misty, Math.min(4, detail / 2), omniscient),
      misty.left,
      misty.top,
      cells,
      cells,
    );
  };
  const inputs = [map, omniscient, ...lamps, ...terrain, ...doors, ...sight];
  return { inputs, paint: chunksIn(view.terrain, map.id, misty).length > 0 ? paint : null };
}
