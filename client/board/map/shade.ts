import { memo } from "../../../shared/engine/memo.ts";
import { centreOf } from "../../../shared/map/cells.ts";
import { FOG, type LairMap, type Light, type Point, type Segment, type Terrain } from "../../../shared/map/model.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { type Brush, bloom, fill, polygon, saved, sheet, stroke, times } from "../brush.ts";
import type { Frame } from "../contract.ts";
import { apart, around, type Box, bearing, between, grown, overlap, toward } from "../maths.ts";
import { black, tone } from "../palette.ts";
import { paintFog } from "./fog.ts";
import type { Design } from "./quilt.ts";
import { chunksIn, crosses, inScene, lettersOf, pathOf, wallsIn } from "./survey.ts";
import { WALL_THICKNESS } from "./walls.ts";

/** The shade doubles as it multiplies: #808080 leaves the map as it is, and a light can brighten it. */
const AMBIENT: Record<LairMap["ambient"], string> = { dark: "#2c3242", dim: "#434856", bright: "#808080" };
const GM_DARK = "#3e4351";
const WALL_TOPS = "rgba(100,99,104,0.62)";
/** Dimmer than a fixed light, since a party carries several side by side. */
const LANTERN = "#b07c46";
/** The fog is worked out this far past a patch's edge, so that neighbouring patches agree. */
const FOG_MARGIN = 3;

type Lamp = Pick<Light, "x" | "y" | "radius" | "color">;

const lanternOf = memo((bearer: Creature): Lamp => ({ ...centreOf(bearer), radius: bearer.light, color: LANTERN }));

export const lampsOf = ({ view }: Frame, map: LairMap): Lamp[] => [
  ...inScene(view.lights, map.id),
  ...inScene(view.creatures, map.id)
    .filter((creature) => creature.light > 0 && creature.state !== "gone")
    .map(lanternOf),
];

/** What a segment hides from a lamp. It starts a little behind the segment, so that a wall's top is lit. */
function shadowOf(lamp: Lamp, [x1, y1, x2, y2]: Segment, behind: number): Path2D {
  const [a, b] = [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
  // Shadows that wound different ways would cancel where they overlap.
  const [from, to] = (x1 - lamp.x) * (y2 - lamp.y) > (x2 - lamp.x) * (y1 - lamp.y) ? [a, b] : [b, a];
  const past = (point: Point, by: number): Point => toward(point, bearing(lamp, point), by);
  const far = lamp.radius * 2;
  const ends = [past(from, far), past(to, far)] as const;
  const corners = [past(from, behind), ends[0], past(between(ends[0], ends[1], 0.5), far), ends[1], past(to, behind)];
  return polygon(...corners.flatMap(({ x, y }) => [x, y]));
}

/** Pillars and statues hide nothing from the rules, so their shadows are only half dark. */
function columnsIn(terrain: readonly Terrain[], lamp: Lamp): Segment[] {
  return terrain
    .flatMap((chunk) => chunk.props)
    .filter((prop) => (prop.kind === "pillar" || prop.kind === "statue") && apart(prop, lamp) > 0.6)
    .map((prop) => {
      const across = bearing(lamp, prop) + Math.PI / 2;
      const [from, to] = [toward(prop, across, 0.33), toward(prop, across, -0.33)];
      return [from.x, from.y, to.x, to.y];
    });
}

function shine(
  brush: Brush,
  scratch: Brush,
  lamp: Lamp,
  blocks: readonly Segment[],
  columns: readonly Segment[],
  strength: number,
): void {
  const { x, y, radius, color } = lamp;
  const reach = radius + 0.6;
  const falloff = times(9, (i) =>
    tone(color, 1, strength * (0.72 * (1 - (i / 8) ** 1.5) ** 1.6 + 0.28 * (1 - i / 8) ** 6)),
  );
  const hide = (segments: readonly Segment[], behind: number, alpha: number): void => {
    const shadows = new Path2D();
    for (const segment of segments)
      if (crosses(segment, around(lamp, reach))) shadows.addPath(shadowOf(lamp, segment, behind));
    fill(scratch, shadows, black(alpha));
  };
  scratch.globalCompositeOperation = "copy";
  bloom(scratch, x, y, reach, ...falloff);
  scratch.globalCompositeOperation = "destination-out";
  hide(blocks, WALL_THICKNESS / 2, 1);
  hide(columns, 0.2, 0.5);
  const { width } = brush.canvas;
  saved(brush, () => {
    brush.resetTransform();
    brush.globalCompositeOperation = "screen";
    brush.drawImage(scratch.canvas, 0, 0, width, width);
  });
}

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
    for (const lamp of lamps)
      shine(brush, scratch, lamp, blocks, columnsIn(terrain, lamp), map.ambient === "bright" ? 0.22 : 0.56);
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
