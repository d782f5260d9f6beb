import type { Stream } from "../../engine/dice.ts";
import type { View } from "../../engine/game.ts";
import type { CreatureId } from "../../engine/values.ts";
import { isSeen } from "../lair/seen.ts";
import { playerOf } from "../table/control.ts";
import type { Creature } from "./records.ts";

/** The GM has kept it from the table: it is hidden, and no player plays it. */
export const isUnheardOf = (view: View, { id, hidden }: Creature): boolean =>
  hidden && playerOf(view, id)?.role !== "player";

/** For a name that has to stand in the text of an entry or a record, where nothing would mask it. */
export function openName(view: View, id: CreatureId): string {
  const creature = view.creatures[id];
  return creature && !isUnheardOf(view, creature) ? creature.name : "Someone unseen";
}

/** Open dice are published with the session, so a roll that the party has no sight of must not be among them. */
export const streamFor = (view: View, ...involved: (Creature | null | undefined)[]): Stream =>
  involved.some((creature) => creature && isSeen(view, creature)) ? "open" : "secret";
