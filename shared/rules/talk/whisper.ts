import type { Play } from "../../engine/play.ts";
import type { SeatId } from "../../engine/values.ts";

export const senderName = (play: Play): string => play.get("seats", play.sender.seat).name;

/** The sender and those whom they named, and nobody else: not even the GM overhears. */
export function whisper(play: Play, hearers: readonly SeatId[]): { audience: SeatId[]; whisperTo: string } {
  const audience = [...new Set([play.sender.seat, ...hearers])];
  const named = audience.length > 1 ? audience.slice(1) : audience;
  return { audience, whisperTo: named.map((id) => play.get("seats", id).name).join(", ") };
}
