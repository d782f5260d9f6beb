import type { Die } from "../../../shared/engine/dice.ts";
import { memo } from "../../../shared/engine/memo.ts";
import { cross, dot, lengthOf, meanOf, minus, scaled, unit, type Vector } from "./vectors.ts";

export interface Face {
  /** Counter-clockwise, seen from outside. */
  readonly corners: readonly Vector[];
  readonly centre: Vector;
  readonly normal: Vector;
  /** The way that the top of its number points. */
  readonly upright: Vector;
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const NEARLY = 1e-6;

/** A point with every choice of signs. */
const mirrored = ([x, y, z]: Vector): Vector[] => {
  const signs = (value: number): number[] => (value === 0 ? [0] : [value, -value]);
  return signs(x).flatMap((a) => signs(y).flatMap((b) => signs(z).map((c): Vector => [a, b, c])));
};
const cycled = ([x, y, z]: Vector): Vector[] =>
  (
    [
      [x, y, z],
      [y, z, x],
      [z, x, y],
    ] as const
  ).flatMap(mirrored);
const sized = (points: readonly Vector[], radius: number): Vector[] => points.map((it) => scaled(unit(it), radius));

/** The height of a d10's zigzag waist, at which each of its kites is flat. */
const WAIST = (1 - Math.cos(Math.PI / 5)) / (1 + Math.cos(Math.PI / 5));
const waist = (_: unknown, i: number): Vector => [
  Math.cos((i * Math.PI) / 5),
  i % 2 ? WAIST : -WAIST,
  Math.sin((i * Math.PI) / 5),
];

/** Each solid's corners, sized so that they look like one set. */
const CORNERS: Record<number, readonly Vector[]> = {
  4: sized(
    mirrored([1, 1, 1]).filter(([x, y, z]) => x * y * z > 0),
    1,
  ),
  6: mirrored([0.5, 0.5, 0.5]),
  8: sized(cycled([1, 0, 0]), 0.88),
  10: [...Array.from({ length: 10 }, waist), ...mirrored([0, 1, 0])].map((it) => scaled(it, 0.8)),
  12: sized([...mirrored([1, 1, 1]), ...cycled([0, 1 / GOLDEN, GOLDEN])], 0.78),
  20: sized(cycled([0, 1, GOLDEN]), 0.82),
};

function faceThrough(points: readonly Vector[], normal: Vector): Face {
  const centre = meanOf(points);
  const spokes = points.map((point) => minus(point, centre));
  const longest = spokes.reduce((a, b) => (lengthOf(b) > lengthOf(a) + NEARLY ? b : a));
  const angleOf = (point: Vector): number => {
    const spoke = minus(point, centre);
    return Math.atan2(dot(cross(longest, spoke), normal), dot(longest, spoke));
  };
  const corners = points.toSorted((a, b) => angleOf(a) - angleOf(b));
  // A square's number stands on an edge, and any other's points at a corner.
  const square = points.length === 4 && spokes.every((spoke) => Math.abs(lengthOf(spoke) - lengthOf(longest)) < NEARLY);
  return { corners, centre, normal, upright: unit(square ? minus(meanOf(corners.slice(0, 2)), centre) : longest) };
}

/** The faces of the convex solid that has these corners and the origin inside it. */
export const hullOf = memo((points: readonly Vector[]): Face[] => {
  const faces: Face[] = [];
  for (const [i, a] of points.entries()) {
    for (const [j, b] of points.slice(0, i).entries()) {
      for (const c of points.slice(0, j)) {
        const either = unit(cross(minus(b, a), minus(c, a)));
        const normal = dot(either, a) < 0 ? scaled(either, -1) : either;
        const height = dot(normal, a);
        if (!points.every((point) => dot(normal, point) < height + NEARLY)) continue;
        if (faces.some((face) => dot(face.normal, normal) > 1 - NEARLY)) continue;
        faces.push(
          faceThrough(
            points.filter((point) => dot(normal, point) > height - NEARLY),
            normal,
          ),
        );
      }
    }
  }
  return faces;
});

/** Puts opposite faces at opposite ends of the list, so that their numbers add up as on real dice. */
const numbered = memo((faces: readonly Face[]): Face[] => {
  const slant = ({ normal }: Face): number => dot(normal, [0.31, 0.83, 0.47]);
  return faces.toSorted((a, b) => slant(a) - slant(b));
});

export interface Solid {
  readonly faces: readonly Face[];
  /** The number on each face. */
  readonly numbers: readonly number[];
}

/** A d2 or a d3 is a cube with its numbers repeated. A die of over 20 sides is a d20 with the numbers near its result. */
export function solidOf({ sides, face }: Die): Solid {
  const count = sides < 4 ? 6 : ([4, 6, 8, 10, 12].find((it) => it >= sides) ?? 20);
  const faces = numbered(hullOf(CORNERS[count] as Vector[]));
  const first = Math.floor((face - 1) / count) * count;
  return { faces, numbers: faces.map((_, i) => ((first + i) % sides) + 1) };
}

/** The number that lies uppermost, given how high each direction of the die points. */
export function topNumber({ faces, numbers }: Solid, heightOf: (direction: Vector) => number): number {
  const heights = faces.map(({ normal }) => heightOf(normal));
  return numbers[heights.indexOf(Math.max(...heights))] as number;
}
