import type { Play } from "../../engine/play.ts";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** Moves game time on, and lets each subject settle what fell due in that span. */
export function passTime(play: Play, seconds: number): void {
  const from = play.game.clock.the.seconds;
  play.patch("clock", "the", { seconds: from + seconds });
  play.announce({ type: "timePassed", from, to: from + seconds });
}
