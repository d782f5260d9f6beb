import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Sender } from "../../engine/viewer.ts";

/** G1. While it holds, nothing may wait for the GM: each subject goes on by its `cues`. Every viewer can tell. */
export const runsItself = (view: Pick<View, "table">): boolean => view.table.the.runsItself;

/** G2. For the `plan` of a player's request that only a GM could judge. */
export function checkHasGm(view: View, { role }: Sender, reason: string): void {
  if (role !== "gm" && runsItself(view)) refuse(reason);
}

/** G1. The GM leaves the table to run itself, or takes it over. */
export const setRunsItself = command({
  by: "gm",
  shape: z.object({ on: z.boolean() }),
  plan: (_view, { on }): boolean => on,
  apply(play, on): void {
    if (runsItself(play.game) === on) return;
    play.patch("table", "the", { runsItself: on });
    // Absences were marked so that others could stand in. With a GM they would cost turns.
    for (const { id, away } of Object.values(play.game.seats))
      if (away && !on) play.patch("seats", id, { away: false });
    play.tell({ kind: "gmChanged", runsItself: on });
  },
  label: (on) => (on ? "leaving the table to run itself" : "taking over as the GM"),
});
