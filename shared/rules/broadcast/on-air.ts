import type { View } from "../../engine/game.ts";
import type { SceneId } from "../../engine/values.ts";
import { playerSeats } from "../table/control.ts";
import { sceneOfSeat } from "../table/whereabouts.ts";
import type { Span } from "./records.ts";

/** Nothing that is played meanwhile ever reaches a spectator, live or later. */
export function isDark({ broadcast, care }: Pick<View, "broadcast" | "care">): boolean {
  return !broadcast.the.open || broadcast.the.curtain || care.the.paused;
}

/** The one scene that spectators get. It needs the GM's view. */
export function sceneOnAir(view: View): SceneId | null {
  const { air } = view.broadcast.the;
  const { scene } = view.spotlight.the;
  // Once the Jailers have come, no scene has a secret left to keep.
  if (air === "spotlight" || (air === "together" && view.veil.the.unleashed)) return scene;
  if (air !== "together") return view.scenes[air] ? air : null;
  return playerSeats(view).every((seat) => sceneOfSeat(view, seat.id) === scene) ? scene : null;
}

/** In seconds. A change that is made while the table is dark counts from when it is back on air. */
export const delayInForce = ({ broadcast }: Pick<View, "broadcast">): number =>
  broadcast.the.heldDelay ?? broadcast.the.delay;

/** The latest time that may have aired. It stands still while the table is dark, so the GM can still drop the rest. */
export function airedUntil(view: Pick<View, "broadcast">, now: number, isDelayed: boolean): number {
  const { darkSince } = view.broadcast.the;
  const delay = isDelayed ? delayInForce(view) : 0;
  if (darkSince === null && delay === 0) return Number.MAX_SAFE_INTEGER - 1;
  return (darkSince ?? now) - delay * 1000;
}

export const isDropped = (drops: readonly Span[], at: number): boolean =>
  drops.some(({ from, to }) => from <= at && at <= to);
