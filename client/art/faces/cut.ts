/**
 * Outlines are written as points, "x,y x,y", through which a curve is passed. A point that ends in "!" is a corner,
 * "x,y,r" by itself is a disc, and "|" parts one outline from the next. "a ~5~ b" is five outlines, from a to b.
 */
export type Outlines = string;

export type Ink =
  | "skin"
  | "hollow"
  | "shade"
  | "hair"
  | "dark"
  | "cloth"
  | "coat"
  | "linen"
  | "steel"
  | "gold"
  | "red"
  | "bone"
  | "glow";
/** Drawn along an outline, as a stroke of the brush that swells in the middle: light on dark, or dark on light. */
export type Stroke = "gilt" | "fold" | "strand" | "wire" | "lock";

type Cut = readonly [Ink | Stroke, Outlines];
export type Piece = readonly Cut[];

export interface Knot {
  readonly x: number;
  readonly y: number;
  readonly isCorner?: boolean;
  readonly radius?: number;
}

function knotsOf(outline: string): Knot[] {
  return outline
    .trim()
    .split(/\s+/)
    .map((word) => {
      const [x = 0, y = 0, radius] = word.split(",").map(Number.parseFloat);
      return { x, y, radius, isCorner: word.endsWith("!") };
    });
}

export function read(outlines: Outlines): Knot[][] {
  return outlines.split("|").flatMap((outline) => {
    const [first = "", count, last] = outline.split("~");
    const from = knotsOf(first);
    if (!last) return [from];
    const to = knotsOf(last);
    return Array.from({ length: Number(count) }, (_, step) =>
      from.map((knot, index) => {
        const [end, share] = [to[index] as Knot, step / (Number(count) - 1)];
        return { ...knot, x: knot.x + (end.x - knot.x) * share, y: knot.y + (end.y - knot.y) * share };
      }),
    );
  });
}

const pair = (x: number, y: number): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
const apart = (a: Knot, b: Knot): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Where the curve heads as it leaves a knot for the next. Its reach follows that span, so short spans never loop. */
function handle(before: Knot, knot: Knot, next: Knot): string {
  if (knot.isCorner) return pair(knot.x, knot.y);
  const [back, on] = [apart(before, knot) || 1, apart(knot, next) || 1];
  const [x, y] = [
    (knot.x - before.x) / back + (next.x - knot.x) / on,
    (knot.y - before.y) / back + (next.y - knot.y) / on,
  ];
  const reach = (on * 0.36) / (Math.hypot(x, y) || 1);
  return pair(knot.x + x * reach, knot.y + y * reach);
}

/** As SVG path data. */
export function closed(outline: readonly Knot[]): string {
  // Outlines that ran opposite ways would cut holes where they overlap.
  const area = outline.reduce(
    (sum, { x, y }, index) => sum + x * (outline.at(index - 1) as Knot).y - y * (outline.at(index - 1) as Knot).x,
    0,
  );
  const knots = area < 0 ? outline.toReversed() : outline;
  const at = (index: number): Knot => knots.at(index % knots.length) as Knot;
  const { x, y, radius: r } = at(0);
  if (r) return `M${pair(x - r, y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
  const spans = knots.map((knot, index) => {
    const next = at(index + 1);
    return `C${handle(at(index - 1), knot, next)} ${handle(at(index + 2), next, knot)} ${pair(next.x, next.y)}`;
  });
  return `M${pair(x, y)}${spans.join("")}Z`;
}

/** The outline of a stroke along some knots, which comes to a point at each end. */
export function swelling(along: readonly Knot[], width: number): Knot[] {
  const [first, last] = [along[0] as Knot, along.at(-1) as Knot];
  const knots = along.length > 2 ? along : [first, { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 }, last];
  const side = (sign: number): Knot[] =>
    knots.slice(1, -1).map((knot, index) => {
      const [before, after] = [knots[index] as Knot, knots[index + 2] as Knot];
      const out = (sign * width) / 2 / (apart(before, after) || 1);
      return { ...knot, x: knot.x + (after.y - before.y) * out, y: knot.y - (after.x - before.x) * out };
    });
  return [{ ...first, isCorner: true }, ...side(1), { ...last, isCorner: true }, ...side(-1).reverse()];
}

/** Discs around part of an ellipse, between two angles in degrees: curls, pearls, a frill. */
export function beads(
  [x, y, across, down]: readonly [number, number, number, number],
  from: number,
  to: number,
  count: number,
  radius: number,
): Outlines {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((from + ((to - from) * index) / (count - 1)) * Math.PI) / 180;
    return `${x + across * Math.cos(angle)},${y + down * Math.sin(angle)},${radius}`;
  }).join("|");
}
