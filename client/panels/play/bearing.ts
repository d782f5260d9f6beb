import type { Cell } from "../../../shared/engine/values.ts";
import { cellDistance } from "../../../shared/map/cells.ts";
import { FEET_PER_CELL } from "../../../shared/map/model.ts";

const WINDS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

/** Such as "15 ft north-east", as the crow flies. */
export function bearingOf(from: Cell, to: Cell): string {
  const eighths = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4));
  const feet = cellDistance(from, to) * FEET_PER_CELL;
  return feet === 0 ? "here" : `${feet} ft ${WINDS.at(eighths)}`;
}
