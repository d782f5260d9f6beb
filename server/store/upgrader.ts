import { Upgrader } from "../../shared/engine/upgrader.ts";
import { CATALOGUE } from "../../shared/game.ts";

const upgraders = new Map<number, Upgrader>();

/** Whatever reads a record or an entry from the store or from a file passes it through this. */
export function upgraderFrom(format: number): Upgrader {
  const upgrader = upgraders.get(format) ?? new Upgrader(CATALOGUE, format);
  upgraders.set(format, upgrader);
  return upgrader;
}
