import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import { livingMembers } from "../necromancer/roster.ts";
import { now } from "../time/calendar.ts";
import { calendarDate } from "../time/records.ts";
import { makeKnown } from "./beliefs.ts";
import { censusOf } from "./census.ts";
import { gatherGhouls } from "./ghouls.ts";
import { charter } from "./records.ts";

/** These become the cult's Ghouls, and the first week begins. */
export function beginCult(play: Play, ghouls: readonly CreatureId[]): void {
  play.patch("warren", "the", { ghouls: [...ghouls] });
  makeKnown(play, { weekFrom: now(play.game) });
  play.patch("cult", "the", { founded: true, census: censusOf(play.game) });
}

/** K1. It can be rewritten at any time, and the players see it take shape. */
export const describeCult = command({
  shape: charter.extend({ start: calendarDate }).partial(),
  by: "gm",
  plan: (_, args) => args,
  apply(play, { start, ...written }) {
    play.patch("clock", "the", { start });
    play.patch("cult", "the", written);
  },
  label: () => "a change to the cult's story",
});

export const foundCult = command({
  shape: z.object({}),
  by: "gm",
  plan(view) {
    const { founded, name, locus, lair } = view.cult.the;
    if (founded) refuse("The cult has already been founded.");
    if (!locus || !lair || !view.clock.the.start) refuse("The cult needs a Locus, a date and a Lair first.");
    if (livingMembers(view).length === 0) refuse("The cult needs at least one Necromancer first.");
    return { name, locus };
  },
  apply(play, named) {
    play.tell({ kind: "cultFounded", ...named });
    beginCult(play, gatherGhouls(play, false));
  },
  label: () => "the founding of the cult",
});
