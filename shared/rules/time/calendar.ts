import type { View } from "../../engine/game.ts";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** A campaign opens at nine in the evening, and its days turn at dawn, so that a night belongs to one day. */
const OPENING = 21 * HOUR;
const DAWN = 6 * HOUR;

export const now = (view: View): number => view.clock.the.seconds;

/** The day that a moment falls in. The campaign begins on day 0. */
export const dayOf = (seconds: number): number => Math.floor((seconds + OPENING - DAWN) / DAY);

export const today = (view: View): number => dayOf(now(view));

export const dawnOf = (day: number): number => day * DAY + DAWN - OPENING;
