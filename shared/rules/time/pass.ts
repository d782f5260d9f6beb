import type { Play } from "../../engine/play.ts";
import { dawnOf, now, today } from "./calendar.ts";
import { isHalted } from "./halt.ts";

/**
 * Moves game time on, one dawn at a time, so that a span comes to the same however it is cut up. Only a fight's rounds
 * are not `restful`: nobody sleeps through a dawn that comes in one.
 */
export function passTime(play: Play, seconds: number, restful = true): void {
  const end = now(play.game) + seconds;
  while (now(play.game) < end && !isHalted(play)) {
    const from = now(play.game);
    const day = today(play.game);
    const dawn = dawnOf(day + 1);
    const to = Math.min(end, dawn);
    if (to === dawn) play.announce({ type: "dayEnding", day });
    play.patch("clock", "the", { seconds: to });
    play.announce({ type: "timePassed", from, to });
    if (to < dawn) return;
    play.announce({ type: "dayPassed", day });
    if (restful) play.announce({ type: "nightRested", day });
  }
}
