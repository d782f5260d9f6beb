import type { Play } from "../../engine/play.ts";
import { dawnOf, HOUR, now, today } from "./calendar.ts";
import { isHalted } from "./halt.ts";

/** Nobody sleeps through a dawn that comes in the middle of a fight or a talk. */
export const isRestful = (seconds: number): boolean => seconds >= 8 * HOUR;

/** Moves game time on, one dawn at a time, so that a long span is exactly its days in a row. */
export function passTime(play: Play, seconds: number, restful = isRestful(seconds)): void {
  const end = now(play.game) + seconds;
  while (now(play.game) < end && !isHalted(play)) {
    const from = now(play.game);
    const day = today(play.game);
    const dawn = dawnOf(day + 1);
    const to = Math.min(end, dawn);
    if (to === dawn && restful) play.announce({ type: "dayEnding", day });
    play.patch("clock", "the", { seconds: to });
    play.announce({ type: "timePassed", from, to });
    if (to < dawn) return;
    play.announce({ type: "dayPassed", day });
    if (restful) play.announce({ type: "nightRested", day });
  }
}
