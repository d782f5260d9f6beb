import type { Cue } from "../../shared/engine/command.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { SeatId } from "../../shared/engine/values.ts";
import { cuesOf } from "../../shared/game.ts";
import { playerSeats } from "../../shared/rules/table/control.ts";
import { runsItself } from "../../shared/rules/table/no-gm.ts";

/** Long enough for a reload, or for a dropped socket to come back. */
const GRACE_MS = 12_000;

/** G6. The rules cannot tell who is connected. With no GM, whoever has left is marked away, and with no player all waits. */
export function cuesAmong(game: Game, online: readonly SeatId[]): Cue[] {
  if (!runsItself(game)) return cuesOf(game);
  const players = playerSeats(game);
  if (!players.some(({ id }) => online.includes(id))) return [];
  const left = players.filter(({ id, away }) => !away && !online.includes(id));
  const absences = left.map(({ id }) => ({ afterMs: GRACE_MS, intent: { type: "editSeat", seat: id, away: true } }));
  return [...cuesOf(game), ...absences];
}
