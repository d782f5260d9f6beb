export type Vector = readonly [number, number, number];
/** A rotation as a quaternion: x, y, z, w. */
export type Turn = readonly [number, number, number, number];

export const UP: Vector = [0, 1, 0];

export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const scaled = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
export const minus = (a: Vector, b: Vector): Vector => plus(a, scaled(b, -1));
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const lengthOf = (a: Vector): number => Math.hypot(...a);
export const unit = (a: Vector): Vector => scaled(a, 1 / lengthOf(a));
export const meanOf = (points: readonly Vector[]): Vector => scaled(points.reduce(plus), 1 / points.length);

export const about = (axis: Vector, angle: number): Turn => [
  ...scaled(unit(axis), Math.sin(angle / 2)),
  Math.cos(angle / 2),
];

/** One turn, and after it another. */
export function followedBy([x1, y1, z1, w1]: Turn, [x2, y2, z2, w2]: Turn): Turn {
  const [first, second]: [Vector, Vector] = [
    [x1, y1, z1],
    [x2, y2, z2],
  ];
  return [...plus(plus(scaled(first, w2), scaled(second, w1)), cross(second, first)), w1 * w2 - dot(first, second)];
}

export function turned(point: Vector, [x, y, z, w]: Turn): Vector {
  const twice = scaled(cross([x, y, z], point), 2);
  return plus(plus(point, scaled(twice, w)), cross([x, y, z], twice));
}

/** The turn that leads from one to another. */
export const turnBetween = ([x, y, z, w]: Turn, to: Turn): Turn => followedBy([-x, -y, -z, w], to);

/** A share of a turn, by the shorter way round. */
export function partOf([x, y, z, w]: Turn, share: number): Turn {
  const sine = lengthOf([x, y, z]);
  return sine < 1e-9 ? [0, 0, 0, 1] : about([x, y, z], 2 * Math.atan(sine / w) * share);
}
