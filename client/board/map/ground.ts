import type { Floor, Segment } from "../../../shared/map/model.ts";
import { type Brush, clipped, fill, overlaid, pixels, placed, rgba, slate, stroke } from "../brush.ts";
import { type Box, cellBox, grown, hash, phase, shared, surface, toward, union } from "../maths.ts";
import { BEDROCK, black } from "../palette.ts";
import { plate } from "../paths.ts";
import { flooring, type PaintedFloor, weather } from "./floors.ts";
import { eachCell, gridOf, readerOf } from "./grid.ts";
import { type Stretch, stretchesOf } from "./segments.ts";

/** Null for rock, and for what the viewer has not explored. */
type FloorAt = (x: number, y: number) => Floor | null;

const PAVED = ["stone", "tile", "cobble", "wood"] as const;
/** These spread over their neighbours with an uneven edge, the later over the earlier. */
const LOOSE = ["earth", "sand", "grass", "water"] as const;
const PAINTED = [...PAVED, ...LOOSE];
const WEATHERED: readonly (Floor | null)[] = ["stone", "tile"];
/** Half a cell's diagonal: how far floor can lie on the wrong side of a slanting wall. */
const OVERHANG = 0.72;

const paintable = (floor: Floor | null | undefined): PaintedFloor | undefined => PAINTED.find((it) => it === floor);

/** What shows through the shallows of a cell of water. */
function bedOf(floorAt: FloorAt, x: number, y: number): PaintedFloor {
  const shores = [floorAt(x, y - 1), floorAt(x - 1, y), floorAt(x + 1, y), floorAt(x, y + 1)].map(paintable);
  return shores.find((floor) => floor && floor !== "water") ?? "stone";
}

/** Lays a loose floor over the cells of `box`, with an uneven edge that stays inside it. No side is over `span`. */
function spread(brush: Brush, floor: PaintedFloor, floorAt: FloorAt, box: Box, span: number, detail: number): void {
  const fineness = Math.min(16, detail / 2);
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const shares = gridOf(grown(box, 1), (x, y) => {
    const isIt = (dx: number, dy: number): boolean => floorAt(x + dx, y + dy) === floor;
    // It runs right up to the rock, and not short of it.
    return Number(isIt(0, 0) || (!floorAt(x, y) && (isIt(1, 0) || isIt(-1, 0) || isIt(0, 1) || isIt(0, -1))));
  });
  const shareAt = readerOf(shares, 0);
  const coverAt = (i: number, j: number): number => {
    const x = box.left + (i + 0.5) / fineness;
    const y = box.top + (j + 0.5) / fineness;
    const even = surface(x - 0.5, y - 0.5, shareAt);
    const isEdge = even > 0 && even < 1;
    const depth = isEdge ? even + (surface(x * 1.7, y * 1.7, hash) - 0.5) * 0.55 * Math.min(1, (1 - even) * 4) : even;
    const cover = floor === "water" ? phase(depth, 0.3, 0.38) * (0.55 + depth * 0.33) : phase(depth, 0.1, 0.45);
    return rgba(0, 0, 0, cover * 255);
  };
  const mask = pixels(across * fineness, down * fineness, coverAt, slate("mask", span * fineness));
  const layer = slate("floor", brush.canvas.width);
  layer.setTransform(brush.getTransform());
  layer.drawImage(mask, box.left, box.top, span, span);
  layer.globalCompositeOperation = "source-in";
  layer.fillStyle = flooring(layer, floor, detail);
  layer.fillRect(box.left, box.top, across, down);
  overlaid(brush, layer);
}

/** The stretches of slanting wall that have floor on one side only, each turned so that the floor is on its right. */
function slantsOf(walls: readonly Segment[], floorAt: FloorAt): (Stretch & { floor: PaintedFloor })[] {
  return walls
    .filter(([x1, y1, x2, y2]) => x1 !== x2 && y1 !== y2)
    .flatMap((wall) => stretchesOf(wall, Math.SQRT2))
    .flatMap((stretch) => [stretch, { ...stretch, angle: stretch.angle + Math.PI }])
    .flatMap((stretch) => {
      const [inner, outer] = [0.9, -0.9].map((side) => {
        const { x, y } = toward(stretch, stretch.angle + Math.PI / 2, side);
        return floorAt(x, y);
      });
      const floor = paintable(inner);
      return floor && !outer ? [{ ...stretch, floor }] : [];
    });
}

/** Paints the floors of a square of cells, and returns their outline. */
export function paintGround(
  brush: Brush,
  floorAt: FloorAt,
  walls: readonly Segment[],
  box: Box,
  detail: number,
): Path2D {
  const areas = new Map<PaintedFloor, Path2D>();
  const extents = new Map<PaintedFloor, Box>();
  const [all, grid] = [new Path2D(), new Path2D()];
  const areaOf = (floor: PaintedFloor): Path2D =>
    areas.get(floor) ?? (areas.set(floor, new Path2D()).get(floor) as Path2D);
  const slants = slantsOf(walls, floorAt);
  for (const { x, y, angle, length, floor } of slants) {
    const place = new DOMMatrix().translate(x, y).rotate((angle * 180) / Math.PI);
    for (const path of [areaOf(floor), all]) path.addPath(plate(0, OVERHANG / 2, length, OVERHANG, 0), place);
  }
  eachCell(box, (x, y) => {
    const floor = paintable(floorAt(x, y));
    if (!floor) return;
    extents.set(floor, union(cellBox({ x, y }), extents.get(floor) ?? cellBox({ x, y })));
    areaOf(floor === "water" ? bedOf(floorAt, x, y) : floor).rect(x, y, 1, 1);
    all.rect(x, y, 1, 1);
    if (floor !== "stone" && detail >= 16) grid.rect(x, y, 1, 1);
  });
  for (const floor of PAINTED) if (areas.has(floor)) fill(brush, areaOf(floor), flooring(brush, floor, detail));
  if (detail >= 32) eachCell(box, (x, y) => WEATHERED.includes(floorAt(x, y)) && weather(brush, x, y));
  clipped(brush, all, () => {
    for (const floor of LOOSE) {
      const extent = extents.get(floor);
      if (extent && (extents.size > 1 || floor === "water"))
        spread(brush, floor, floorAt, shared(grown(extent, 2), box), box.right - box.left, detail);
    }
  });

  stroke(brush, grid, black(0.14), 0.02);
  return all;
}

/** Covers the floor that sticks out past slanting walls. */
export function paintOverhangs(brush: Brush, floorAt: FloorAt, walls: readonly Segment[]): void {
  for (const { x, y, angle, length } of slantsOf(walls, floorAt)) {
    placed(brush, x, y, angle, () => fill(brush, plate(0, -OVERHANG / 2, length + 0.04, OVERHANG, 0), BEDROCK));
  }
}
