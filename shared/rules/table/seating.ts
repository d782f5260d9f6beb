import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { personName, type SeatId, seatId } from "../../engine/values.ts";
import { findSeat, knocksAt } from "./control.ts";
import { checkPlayerName, freeName } from "./names.ts";
import { runsItself } from "./no-gm.ts";
import { MAX_KNOCKS, MAX_SEATS, OPEN_LINKS, type Seat, tableName } from "./records.ts";

function findPlayer(view: View, id: SeatId): Seat {
  const seat = findSeat(view, id);
  return seat.role === "player" ? seat : refuse("That is the GM's seat.");
}

const hasRoom = (view: View): boolean => Object.keys(view.seats).length - knocksAt(view).length < MAX_SEATS;

function letIn(play: Play, seat: Seat): void {
  const name = freeName(play.game, seat.id, seat.name);
  play.put("seats", { ...seat, name, knocking: false });
  play.tell({ kind: "seated", name });
}

function unseat(play: Play, ...seats: SeatId[]): void {
  play.remove("seats", ...seats);
  play.remove("links", ...seats);
}

export const addSeat = command({
  by: "server",
  shape: z.object({ seat: seatId, name: personName }),
  plan(view, { seat, name }): Seat {
    checkPlayerName(name);
    const knocking = view.table.the.locked;
    if (knocking && runsItself(view)) refuse("This table is locked, and has no GM to let you in. Ask its host.");
    if (knocking && knocksAt(view).length >= MAX_KNOCKS)
      refuse("Too many are knocking already. Ask the GM to answer them.");
    if (!knocking && !hasRoom(view))
      refuse(`This table has all of its ${MAX_SEATS} seats taken. Ask the GM to remove one.`);
    return { id: seat, role: "player", name: freeName(view, seat, name), knocking, away: false, owns: [], borrows: [] };
  },
  apply: (play, seat) => (seat.knocking ? play.put("seats", seat) : letIn(play, seat)),
});

export const admitSeat = command({
  by: "gm",
  shape: z.object({ seat: seatId }),
  plan(view, args): Seat {
    const seat = findPlayer(view, args.seat);
    if (!seat.knocking) refuse(`${seat.name} is already at the table.`);
    return hasRoom(view) ? seat : refuse(`All ${MAX_SEATS} seats are taken. Remove a player first.`);
  },
  apply: letIn,
});

/** It locks the table too, since whoever was removed still has the players' link. */
export const removeSeat = command({
  by: "gm",
  shape: z.object({ seat: seatId }),
  plan: (view, { seat }): SeatId => findPlayer(view, seat).id,
  apply(play, seat): void {
    unseat(play, seat);
    play.patch("table", "the", { locked: true });
  },
});

export const turnAllAway = command({
  by: "gm",
  shape: z.object({}),
  plan: (view) => (knocksAt(view).length > 0 ? knocksAt(view).map(({ id }) => id) : refuse("Nobody is knocking.")),
  apply: (play, seats) => unseat(play, ...seats),
});

export const editSeat = command({
  by: "seated",
  whilePaused: true,
  shape: z.object({ seat: seatId, name: personName.optional(), away: z.boolean().optional() }),
  plan(view, args, sender) {
    if (sender.role !== "gm" && args.seat !== sender.seat) refuse("Only the GM can change someone else's seat.");
    const { role } = (args.away === undefined ? findSeat : findPlayer)(view, args.seat);
    if (role === "player" && args.name) checkPlayerName(args.name);
    return args;
  },
  apply: (play, { seat, name, away }) =>
    play.patch("seats", seat, { name: name && freeName(play.game, seat, name), away }),
});

export const replaceLink = command({
  by: "gm",
  shape: z.object({ holder: z.union([z.enum(OPEN_LINKS), seatId]) }),
  plan(view, { holder }): string {
    return OPEN_LINKS.some((it) => it === holder) ? holder : findSeat(view, holder as SeatId).id;
  },
  apply: (play, id) => play.put("links", { id, generation: (play.game.links[id]?.generation ?? 0) + 1 }),
});

export const editTable = command({
  by: "gm",
  shape: z.object({ name: tableName.optional(), locked: z.boolean().optional() }),
  plan: (_view, args) => args,
  apply(play, fields): void {
    play.patch("table", "the", fields);
    if (fields.locked === false) for (const seat of knocksAt(play.game)) if (hasRoom(play.game)) letIn(play, seat);
  },
});
