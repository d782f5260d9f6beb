import type { Audience } from "../../engine/chronicle.ts";
import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId, SeatId } from "../../engine/values.ts";
import type { Viewer } from "../../engine/viewer.ts";
import type { Seat } from "./records.ts";

const indexOf = memo((seats: View["seats"]) => {
  const all = Object.values(seats);
  const holders = (part: "owns" | "borrows"): Map<CreatureId, Seat> =>
    new Map(all.flatMap((seat) => seat[part].map((id) => [id, seat])));
  const players = all.filter((seat) => seat.role === "player" && !seat.knocking);
  return { players, owners: holders("owns"), borrowers: holders("borrows") };
});

export const playerSeats = (view: View): Seat[] => indexOf(view.seats).players.slice();

export const knocksAt = (view: View): Seat[] => Object.values(view.seats).filter((seat) => seat.knocking);

export const ownerOf = (view: View, creature: CreatureId): Seat | undefined => indexOf(view.seats).owners.get(creature);

/** The seat that answers for a creature, or none when the GM does. A servant goes with its master. */
export function playerOf(view: View, creature: CreatureId): Seat | undefined {
  const { owners, borrowers } = indexOf(view.seats);
  const id = view.creatures[creature]?.master ?? creature;
  return borrowers.get(id) ?? owners.get(id);
}

export function controls(view: View, viewer: Viewer, creature: CreatureId): boolean {
  if (viewer.role !== "player") return viewer.role === "gm";
  const seat = view.seats[viewer.seat];
  const id = view.creatures[creature]?.master ?? creature;
  return seat !== undefined && (seat.owns.includes(id) || seat.borrows.includes(id));
}

/** Its player is away and nobody stands in, so its turns are skipped. */
export const isUnattended = (view: View, creature: CreatureId): boolean => playerOf(view, creature)?.away ?? false;

export const findSeat = (view: View, id: SeatId): Seat =>
  view.seats[id] ?? refuse("There is no such seat at this table.");

/** The GM and a creature's own player, but not a borrower. */
export function confidantsOf(view: View, id: CreatureId): Audience {
  const owner = ownerOf(view, id);
  return owner ? ["gm", owner.id] : ["gm"];
}
