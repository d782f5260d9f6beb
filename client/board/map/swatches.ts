import { PROPS, type PropKind } from "../../../shared/map/model.ts";
import { type Brush, fill, sheet } from "../brush.ts";
import { plate } from "../paths.ts";
import type { PaintedFloor } from "./floors.ts";

const DETAIL = 64;

type Painters = typeof import("./floors.ts") & typeof import("./props/index.ts");

/** The worker has its own, and only the GM's tools need them on the page, so they are fetched on first use. */
let painters: Painters | undefined;

/** Until then a swatch is blank at first, and is painted when they have come. */
export const hasPainters = (): boolean => painters !== undefined;

function swatch(cells: number, paint: (brush: Brush, painters: Painters) => void): Brush {
  const brush = sheet(cells * DETAIL);
  brush.scale(DETAIL, DETAIL);
  if (painters) paint(brush, painters);
  else {
    void Promise.all([import("./floors.ts"), import("./props/index.ts")]).then(([floors, props]) => {
      painters = { ...floors, ...props };
      paint(brush, painters);
    });
  }
  return brush;
}

/** A prop by itself, in the middle of a clear square of so many cells. */
export const propSwatch = (kind: PropKind, cells: number, turn = 0): Brush =>
  swatch(cells, (brush, { paintProps }) =>
    paintProps(brush, [{ kind, turn, x: cells / 2, y: cells / 2, ...PROPS[kind] }], DETAIL),
  );

export const floorSwatch = (floor: PaintedFloor, cells: number): Brush =>
  swatch(cells, (brush, { flooring }) =>
    fill(brush, plate(cells / 2, cells / 2, cells, cells, 0), flooring(brush, floor, DETAIL)),
  );
