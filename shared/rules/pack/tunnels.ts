import type { View } from "../../engine/game.ts";
import type { Cell } from "../../engine/values.ts";
import { cellDistance } from "../../map/cells.ts";
import type { Creature } from "../creatures/records.ts";
import { zonesIn } from "../ground/zones.ts";

/** E4. The nearest cell of a tunnel that a creature knows of. */
export function tunnelFor(view: View, actor: Creature): Cell | null {
  const cells = (actor.scene ? zonesIn(view, actor.scene) : [])
    .filter(({ look, hidden, knownTo }) => look === "tunnel" && (!hidden || knownTo.includes(actor.side)))
    .flatMap((it) => it.cells);
  return cells.sort((a, b) => cellDistance(actor, a) - cellDistance(actor, b))[0] ?? null;
}
