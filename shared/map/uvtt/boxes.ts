import type { Point, Segment } from "../model.ts";

/** The thickest box that is taken for one door, in cells. */
const THIN = 0.5;

const keyOf = (x: number, y: number): string => `${Math.round(x * 100)},${Math.round(y * 100)}`;
const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The line down the middle of a thin box with these corners in order, or null for any other figure. */
function spineOf(a: Point, b: Point, c: Point, d: Point): Segment | null {
  if (apart(a, b) < apart(b, c)) return apart(b, c) > apart(c, d) ? spineOf(b, c, d, a) : null;
  const thickness = Math.max(apart(b, c), apart(d, a));
  if (thickness > THIN || thickness * 1.5 > Math.min(apart(a, b), apart(c, d))) return null;
  return [(d.x + a.x) / 2, (d.y + a.y) / 2, (b.x + c.x) / 2, (b.y + c.y) / 2];
}

/** Arkenforge writes a door as the four edges of a thin box. Each such box becomes the one door that it stands for. */
export function unboxed<Edge extends { readonly line: Segment }>(edges: readonly Edge[]): Edge[] {
  const meeting = new Map<string, { edge: Edge; far: Point }[]>();
  for (const edge of edges) {
    const [x1, y1, x2, y2] = edge.line;
    for (const [key, far] of [
      [keyOf(x1, y1), { x: x2, y: y2 }],
      [keyOf(x2, y2), { x: x1, y: y1 }],
    ] as const) {
      const here = meeting.get(key) ?? [];
      // Two boxes that touch put four edges at a corner. The cap bounds the search on a file with more.
      if (here.length < 4) meeting.set(key, [...here, { edge, far }]);
    }
  }

  const used = new Set<Edge>();
  const boxFrom = (path: readonly Edge[], corners: readonly Point[], at: Point): Segment | null => {
    const [a, b, c, d] = corners;
    if (a && b && c && d) {
      const spine = keyOf(at.x, at.y) === keyOf(a.x, a.y) ? spineOf(a, b, c, d) : null;
      if (spine) for (const edge of path) used.add(edge);
      return spine;
    }
    for (const { edge, far } of meeting.get(keyOf(at.x, at.y)) ?? []) {
      const spine = used.has(edge) || path.includes(edge) ? null : boxFrom([...path, edge], [...corners, at], far);
      if (spine) return spine;
    }
    return null;
  };

  return edges.flatMap((edge) => {
    if (used.has(edge)) return [];
    const [x1, y1, x2, y2] = edge.line;
    return { ...edge, line: boxFrom([edge], [{ x: x1, y: y1 }], { x: x2, y: y2 }) ?? edge.line };
  });
}
