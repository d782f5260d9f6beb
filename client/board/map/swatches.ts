import type { PropKind } from "../../../shared/map/model.ts";
import { type Brush, fill, sheet } from "../brush.ts";
import { plate } from "../paths.ts";
import { flooring, type PaintedFloor } from "./floors.ts";
import { paintProps } from "./props/index.ts";

const DETAIL = 64;

function swatch(cells: number): Brush {
  const brush = sheet(cells * DETAIL);
  brush.scale(DETAIL, DETAIL);
  return brush;
}

/** A prop by itself, in the middle of a clear square of so many cells. */
export function propSwatch(kind: PropKind, cells: number, turn = 0): Brush {
  const brush = swatch(cells);
  paintProps(brush, [{ kind, turn, x: cells / 2, y: cells / 2 }], DETAIL);
  return brush;
}

export function floorSwatch(floor: PaintedFloor, cells: number): Brush {
  const brush = swatch(cells);
  fill(brush, plate(cells / 2, cells / 2, cells, cells, 0), flooring(brush, floor, DETAIL));
  return brush;
}
