import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { personName, type SeatId, seatId } from "../../engine/values.ts";
import { findSeat } from "./control.ts";
import { MAX_SEATS, OPEN_LINKS, type Seat, tableName } from "./records.ts";

function findPlayer(view: View, id: SeatId): Seat {
  const seat = findSeat(view, id);
  return seat.role === "player" ? seat : refuse("That is the GM's seat.");
}

function letIn(play: Play, seat: Seat): void {
  play.put("seats", { ...seat, knocking: false });
  play.tell({ kind: "seated", name: seat.name });
}

export const addSeat = command({
  by: "server",
  shape: z.object({ seat: seatId, name: personName }),
  plan(view, { seat, name }): Seat {
    if (Object.keys(view.seats).length >= MAX_SEATS) {
      refuse(`This table has all of its ${MAX_SEATS} seats taken. Ask the GM to remove one.`);
    }
    return { id: seat, role: "player", name, knocking: view.table.the.locked, away: false, owns: [], borrows: [] };
  },
  apply: (play, seat) => (seat.knocking ? play.put("seats", seat) : letIn(play, seat)),
});

export const admitSeat = command({
  by: "gm",
  shape: z.object({ seat: seatId }),
  plan(view, args): Seat {
    const seat = findPlayer(view, args.seat);
    return seat.knocking ? seat : refuse(`${seat.name} is already at the table.`);
  },
  apply: letIn,
});

export const removeSeat = command({
  by: "gm",
  shape: z.object({ seat: seatId }),
  plan: (view, { seat }): SeatId => findPlayer(view, seat).id,
  apply(play, seat): void {
    play.remove("seats", seat);
    play.remove("links", seat);
  },
});

export const editSeat = command({
  by: "seated",
  whilePaused: true,
  shape: z.object({ seat: seatId, name: personName.optional(), away: z.boolean().optional() }),
  plan(view, args, sender) {
    if (sender.role !== "gm" && args.seat !== sender.seat) refuse("Only the GM can change someone else's seat.");
    (args.away === undefined ? findSeat : findPlayer)(view, args.seat);
    return args;
  },
  apply: (play, { seat, name, away }) => play.patch("seats", seat, { name, away }),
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
  apply: (play, fields) => play.patch("table", "the", fields),
});
