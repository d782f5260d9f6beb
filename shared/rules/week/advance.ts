import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { whole } from "../../engine/values.ts";
import { DAY, dawnOf, MINUTE, now, today } from "../time/calendar.ts";
import { advancing, haltAdvance, isHalted } from "../time/halt.ts";
import { passTime } from "../time/pass.ts";
import { deadlinesOf } from "./deadlines.ts";
import { summarise } from "./summary.ts";

export const MAX_ADVANCE = { minutes: 24 * 60, nights: 1, days: 365 } as const;

/** Deadlines are looked up again each day, since a day's pursuits can set new ones. */
function advanceTo(play: Play, end: number): void {
  while (now(play.game) < end && !isHalted(play)) {
    const deadlines = deadlinesOf(play.game);
    const next = Math.min(end, dawnOf(today(play.game) + 1), ...deadlines.map(({ at }) => at));
    passTime(play, next - now(play.game));
    for (const { at, why, name } of deadlines) if (at === next) haltAdvance(play, why, name);
  }
}

/** A night runs to the next dawn. */
export const advanceTime = command({
  shape: z.object({ unit: z.enum(["minutes", "nights", "days"]), amount: whole(1, MAX_ADVANCE.minutes).default(1) }),
  by: "gm",
  plan(view, { unit, amount }) {
    if (amount > MAX_ADVANCE[unit])
      refuse(
        unit === "days" ? "Time moves on by at most 365 days at once." : "For more than one night, advance by days.",
      );
    const end = unit === "nights" ? dawnOf(today(view) + 1) : now(view) + amount * (unit === "days" ? DAY : MINUTE);
    return { end, stop: deadlinesOf(view).find(({ at }) => at <= end) ?? null };
  },
  apply(play, { end }) {
    const before = play.game;
    const stoppedBy = advancing(play, () => advanceTo(play, end));
    summarise(play, before, stoppedBy);
  },
  label: () => "the passing of time",
});
