import { type EntryBody, reaches } from "./chronicle.ts";
import type { Command } from "./command.ts";
import { collections as dice } from "./dice.ts";
import type { Game, View } from "./game.ts";
import { Play, type Rules } from "./play.ts";
import type { Sender } from "./viewer.ts";

/** How a command begins, as far as its sender can tell before the server has answered. */
export interface Rehearsal {
  /** What they would be told, up to the first entry with dice. The faces of those mean nothing. */
  readonly told: readonly EntryBody[];
  /** Their view at that point. Nothing has reacted or settled, so it is only good for planning what comes next. */
  readonly view: View;
}

const BLANK_DICE = { seeds: { the: dice.seeds.shape.parse({}) }, draws: { the: dice.draws.shape.parse({}) } };

/** Runs a command's own `apply` on what its sender knows, until it has thrown dice or needs a secret. */
export function rehearsalOf({ apply }: Command, plan: unknown, view: View, sender: Sender, whole: Rules): Rehearsal {
  const told: EntryBody[] = [];
  const rules: Rules = {
    ...whole,
    announce: () => undefined,
    tellings(game, body, audience) {
      const own = whole.tellings(game, body, audience).find(({ to }) => reaches(to, sender));
      if (own) told.push(own.told);
      if (body.dice) throw new Error("All else hangs on the dice.");
      return [];
    },
  };
  let ids = 0;
  const world = { now: 0, random: (length: number) => String(++ids).padStart(length, "0"), face: () => 1 };
  const play = new Play({ ...view, ...BLANK_DICE } as Game, sender, world, rules);
  try {
    apply(play, plan);
  } catch {
    // It goes no further, and what was told so far stands.
  }
  return { told, view: play.game };
}
