import type { Stream } from "../../engine/dice.ts";
import type { View } from "../../engine/game.ts";
import type { CreatureId } from "../../engine/values.ts";
import { controls, playerSeats } from "../table/control.ts";
import type { Creature } from "./records.ts";
import { isSeen } from "./seen.ts";

/** Some player owns or borrows it, or its master. */
export const isPlayed = (view: View, id: CreatureId): boolean =>
  playerSeats(view).some((seat) => controls(view, { role: "player", seat: seat.id }, id));

/** The GM has kept it from the table. */
export const isUnheardOf = (view: View, { id, hidden }: Creature): boolean => hidden && !isPlayed(view, id);

/** For a name that has to stand in the text of an entry or a record, where nothing would mask it. */
export function openName(view: View, id: CreatureId): string {
  const creature = view.creatures[id];
  return creature && !isUnheardOf(view, creature) ? creature.name : "Someone unseen";
}

/** Open dice are published with the session, so a roll that the party has no sight of must not be among them. */
export const streamFor = (view: View, ...involved: (Creature | null | undefined)[]): Stream =>
  involved.some((creature) => creature && isSeen(view, creature)) ? "open" : "secret";
