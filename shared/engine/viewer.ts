import type { SeatId } from "./values.ts";

export interface Sender {
  readonly role: "gm" | "player";
  readonly seat: SeatId;
}

export type Viewer = Sender | { readonly role: "spectator"; readonly seat: null };

export const GM: Sender = { role: "gm", seat: "s_gm" as SeatId };
export const SPECTATOR: Viewer = { role: "spectator", seat: null };

/** The server itself, acting for a route or a timer. */
export const SERVER: Sender = { ...GM };
