import { AMBER, box, disc, glow, placed, ring, type Svg, scatter, shape, stroke, times } from "./brush.ts";

/** Each motif stands on the origin, or on the point that it is given. */
export const roundArch = (x: number, foot: number, half: number, spring: number): string =>
  `M${x - half} ${foot}V${spring}a${half} ${half} 0 0 1 ${2 * half} 0V${foot}z`;

export const pointedArch = (x: number, foot: number, half: number, spring: number): string =>
  `M${x - half} ${foot}V${spring}q0 ${-half * 0.9} ${half} ${-half * 1.4}q${half} ${half * 0.5} ${half} ${half * 1.4}V${foot}z`;

const candle = (height: number): Svg =>
  glow(0, -height - 8, 46, 52, AMBER, 0.5) +
  box(-4, -height, 8, height, "#b9945f") +
  box(-4, -height, 8, 7, "#f3d9a4") +
  shape(`M0 ${-height - 19}q8 13 0 18q-8 -5 0 -18z`, "#fff0c4");

export const candles = (x: number, y: number, scale: number, count: number): Svg =>
  placed(
    x,
    y,
    scale,
    glow(0, -40, 280, 280, AMBER, 0.36) +
      times(count, (index) =>
        placed((index - (count - 1) / 2) * 15, scatter(index + x, -3, 5), 1, candle(scatter(index * 3 + x, 16, 58))),
      ),
  );

export const skull = (bone: string): Svg =>
  shape(`M-8 0v-6q-7 -3 -7 -12a15 14 0 0 1 30 0q0 9 -7 12v6z${ring(-6, -15, 4)}${ring(6, -15, 4)}M0 -11l2 5h-4z`, bone);

export const stars = (count: number, foot: number, color: string): Svg =>
  times(count, (index) =>
    disc(
      scatter(index, 0, 1600),
      scatter(index + 999, 0, foot),
      0.5 + scatter(index + 77) ** 6 * 1.6,
      color,
      scatter(index + 5, 0.2, 0.9),
    ),
  );

export const moon = (x: number, y: number, radius: number, halo: string): Svg =>
  glow(x, y, radius * 8, radius * 7, halo, 0.6) +
  disc(x, y, radius, "#dcdcc4") +
  times(14, (index) => {
    const [turn, out] = [scatter(index) * 6.3, scatter(index + 40, 0.1, 0.62) * radius];
    return glow(x + Math.cos(turn) * out, y + Math.sin(turn) * out, radius * 0.38, radius * 0.32, "#66746f", 0.4);
  });

/** A bare tree. `lean` is in radians from upright. */
export function tree(x: number, y: number, length: number, lean: number, color: string, seed: number, depth = 8): Svg {
  if (depth === 0) return "";
  const [toX, toY] = [x + Math.sin(lean) * length, y - Math.cos(lean) * length];
  const bend = scatter(seed, -0.22, 0.22) * length;
  const limb = stroke(
    `M${x} ${y}Q${(x + toX) / 2 + bend} ${(y + toY) / 2 + bend} ${toX} ${toY}`,
    color,
    (length * depth ** 1.3) / 62,
  );
  const fork = (side: number): Svg => {
    const next = seed * 2 + (side + 1) / 2;
    return tree(
      toX,
      toY,
      length * scatter(next + 3, 0.62, 0.86),
      lean + side * scatter(next, 0.12, 0.75),
      color,
      next,
      depth - 1,
    );
  };
  return limb + fork(-1) + fork(1);
}

/** Paving that runs away to a point in the middle of the horizon. `sheen` is the colour of its stones. */
export function paving(horizon: number, rows: number, stone: number, sheen: string): Svg {
  const nearness = (row: number): number => 1 / (1 + (row * stone) / 1100);
  const corner = (across: number, row: number): string =>
    `${800 + across * stone * nearness(row)} ${horizon + (900 - horizon) * nearness(row)}`;
  return times(rows, (row) => {
    const count = 2 * Math.ceil(Math.min(800 / nearness(row + 1), 2000) / stone) + 2;
    return times(count, (index) => {
      const left = index - count / 2 + (row % 2) / 2;
      const corners = [
        corner(left, row),
        corner(left + 0.96, row),
        corner(left + 0.96, row + 0.9),
        corner(left, row + 0.9),
      ];
      return shape(`M${corners.join("L")}z`, sheen, scatter(row * 97 + index, 0.03, 0.13));
    });
  });
}

/** Courses of stone over a rectangle, as patches of shade. */
export const masonry = (x: number, y: number, columns: number, rows: number, width: number, height: number): Svg =>
  times(columns * rows, (index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const outline = `M${x + (column - (row % 2) / 2) * width} ${y + row * height}h${width}v${height}h${-width}z`;
    return shape(outline, "#000", scatter(index + x, 0, 0.24)) + stroke(outline, "#000", 2, 0.3);
  });

/** Wedges of stone around the origin, over `share` of a circle from its left. */
export const voussoirs = (inner: number, outer: number, count: number, share: number, color: string): Svg =>
  times(count, (index) => {
    const at = (radius: number, step: number): string => {
      const turn = Math.PI * (1 + (2 * share * (index + step)) / count);
      return `${Math.cos(turn) * radius} ${Math.sin(turn) * radius}`;
    };
    const wedge = `M${at(inner, 0.03)}L${at(outer, 0.03)}L${at(outer, 0.97)}L${at(inner, 0.97)}z`;
    return shape(wedge, color) + shape(wedge, "#000", scatter(index + inner, 0, 0.35));
  });

/** The glitter of a light on something wet, below it. */
export const reflection = (x: number, top: number, foot: number, width: number, color: string): Svg =>
  glow(x, top + (foot - top) * 0.3, width * 1.4, (foot - top) * 0.6, color, 0.22) +
  times(46, (index) => {
    const down = scatter(index + x) ** 1.4;
    const length = scatter(index + 9, 0.15, 0.9) * width * (0.5 + down);
    const left = x - length / 2 + scatter(index + 3, -0.5, 0.5) * width * (0.3 + down);
    return stroke(`M${left} ${top + down * (foot - top)}h${length}`, color, 1 + down * 2, 0.3 * (1 - down));
  });
