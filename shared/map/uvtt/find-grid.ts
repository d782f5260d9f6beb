import type { Grid } from "./grid.ts";

const SMALLEST = 20;
const LARGEST = 320;
/** Standard errors by which the lines must stand out each way. Noise alone reaches about 4, and planks run one way. */
const CLEAR = 5;
/** Every other line of a plain grid scores 0.71 of the whole. Much more, and the lines between are only floor tiles. */
const STRONGER_LINES = 0.83;

/** How much each place stands out from its neighbours, in standard deviations. A few walls must not outweigh a grid. */
function ridges(brightness: readonly number[]): number[] {
  const raw = brightness.map(
    (value, at) => Math.abs(2 * value - (brightness[at - 3] ?? value) - (brightness[at + 3] ?? value)) ** 0.5,
  );
  const mean = raw.reduce((sum, value) => sum + value, 0) / raw.length;
  const spread = Math.sqrt(raw.reduce((sum, value) => sum + (value - mean) ** 2, 0) / raw.length) || 1;
  return raw.map((value) => (value - mean) / spread);
}

/** The offset at which a comb with this spacing catches the most. */
function comb(heights: readonly number[], spacing: number): { offset: number; score: number } {
  let best = { offset: 0, score: 0 };
  for (let offset = 0; offset < spacing; offset++) {
    let sum = 0;
    for (let at = offset; at < heights.length; at += spacing) sum += heights[Math.round(at)] ?? 0;
    const score = sum / Math.sqrt(heights.length / spacing);
    if (score > best.score) best = { offset, score };
  }
  return best;
}

/** Finds a grid that is drawn on a picture, by the brightness of each column and row. `data` is four bytes a pixel. */
export function findGrid({
  data,
  width,
  height,
}: {
  data: ArrayLike<number>;
  width: number;
  height: number;
}): Grid | null {
  const [columns, rows] = [new Array<number>(width).fill(0), new Array<number>(height).fill(0)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const green = data[(y * width + x) * 4 + 1] as number;
      columns[x] = (columns[x] as number) + green;
      rows[y] = (rows[y] as number) + green;
    }
  }
  const [across, down] = [ridges(columns), ridges(rows)];
  const longest = Math.max(width, height);
  const fit = (cell: number): Grid & { score: number; weaker: number } => {
    const [x, y] = [comb(across, cell), comb(down, cell)];
    // A line at the very edge may be found a pixel or two before the next cell's.
    const offsetOf = (offset: number): number => (offset <= 2 || cell - offset <= 2 ? 0 : offset);
    return {
      cell,
      left: offsetOf(x.offset),
      top: offsetOf(y.offset),
      score: x.score + y.score,
      weaker: Math.min(x.score, y.score),
    };
  };
  let best = fit(SMALLEST);
  for (let cell = SMALLEST; cell <= LARGEST; cell += cell / longest) {
    const next = fit(cell);
    if (next.score > best.score) best = next;
  }
  const doubled = fit(best.cell * 2);
  if (doubled.cell <= LARGEST && doubled.score > best.score * STRONGER_LINES) best = doubled;
  const whole = fit(Math.round(best.cell));
  const { cell, left, top, weaker } = whole.score > best.score * 0.9 ? whole : best;
  return weaker > CLEAR ? { cell: Math.round(cell * 100) / 100, left, top } : null;
}
