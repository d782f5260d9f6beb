import type { Reader } from "../../engine/chronicle.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { GM, SPECTATOR, type Viewer } from "../../engine/viewer.ts";
import { stoneOf } from "../magick/essence.ts";
import { roster } from "../necromancer/roster.ts";
import { controls, playerSeats } from "../table/control.ts";
import { now } from "../time/calendar.ts";
import type { Halt } from "../time/halt.ts";
import { type Difference, MEASURES, type Measure } from "./news.ts";

function measured(game: Game, id: CreatureId, measure: Measure): number {
  if (measure === "endurance") return game.creatures[id]?.endurance ?? 0;
  return measure === "stone" ? stoneOf(game, id) : (game.sheets[id]?.[measure] ?? 0);
}

function differencesFor(viewer: Viewer, before: Game, after: Game): Difference[] {
  return roster(before).flatMap(({ id, name }) => {
    const isKeeper = controls(after, viewer, id);
    if (!isKeeper && after.creatures[id]?.hidden) return [];
    const changes = MEASURES.filter((measure) => isKeeper || measure === "endurance")
      .map((measure) => ({ measure, from: measured(before, id, measure), to: measured(after, id, measure) }))
      .filter(({ from, to }) => from !== to);
    return changes.length > 0 ? { name, changes } : [];
  });
}

/** One entry for each reader, with what that reader may know of it. */
export function summarise(play: Play, before: Game, stoppedBy: readonly Halt[]): void {
  const after = play.game;
  const readers: [Reader, Viewer][] = [
    ["gm", GM],
    ["watchers", SPECTATOR],
    ...playerSeats(after).map(({ id }): [Reader, Viewer] => [id, { role: "player", seat: id }]),
  ];
  for (const [reader, viewer] of readers) {
    play.tell(
      {
        kind: "timeAdvanced",
        from: now(before),
        to: now(after),
        start: after.clock.the.start,
        differences: differencesFor(viewer, before, after),
        stoppedBy: reader === "gm" ? stoppedBy : [],
      },
      [reader],
    );
  }
}
