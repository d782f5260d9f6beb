import { type Addressed, type Entry, type Reader, readersOf } from "../../shared/engine/chronicle.ts";
import type { Game, View } from "../../shared/engine/game.ts";
import { GM, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { COLLECTION_NAMES, emptyGame } from "../../shared/game.ts";
import { airedUntil, isDark, isDropped } from "../../shared/rules/broadcast/on-air.ts";
import type { Span } from "../../shared/rules/broadcast/records.ts";
import { isOpenToGm } from "./policies.ts";
import type { ViewContext } from "./policy.ts";
import { Projector, project } from "./project.ts";

export type Controls = Pick<Game, "broadcast" | "care" | "links">;

/** What one viewer may know of the past. Every route to history, live or replayed, looks through one. */
export interface HistoryFilter {
  readonly viewer: Viewer;
  readonly readers: readonly Reader[];
  /** Nothing later than this time. */
  readonly until: number;
  readonly drops: readonly Span[];
  /** The GM has laid the campaign bare, and this is a replay. */
  readonly isBare: boolean;
}

export function historyFilterOf(
  now: Controls,
  viewer: Viewer,
  { isDelayed = true, isReplay = false } = {},
): HistoryFilter {
  const isBare = isReplay && now.broadcast.the.laidBare && viewer.role !== "gm";
  // Whispers are addressed to seats, so the reader "gm" has none of them.
  const readers: Reader[] = isBare ? ["gm"] : readersOf(viewer);
  if (viewer.role !== "spectator") return { viewer, readers, isBare, until: Number.MAX_SAFE_INTEGER - 1, drops: [] };
  return { viewer, readers, isBare, until: airedUntil(now, Date.now(), isDelayed), drops: now.broadcast.the.drops };
}

export const entriesThrough = ({ readers, until, drops }: HistoryFilter, news: readonly Addressed[]): Entry[] =>
  news
    .filter(
      ({ to, entry }) => entry.at <= until && !isDropped(drops, entry.at) && readers.some((it) => to.includes(it)),
    )
    .map(({ entry }) => entry);

/** All that is behind a drawn curtain. */
export const BLANK: View = project(emptyGame(), SPECTATOR, () => "");

/** One view, but for the collections that are shut even to the GM, which come from another. */
export const borrowed = (theirs: View, own: View): View =>
  Object.fromEntries(COLLECTION_NAMES.map((name) => [name, (isOpenToGm(name) ? theirs : own)[name]])) as View;

/** Projects games that are past, one after another. */
export class ReplayProjector {
  readonly #own: Projector;
  readonly #watcher: Projector;
  readonly #gm: Projector;

  constructor(viewer: Viewer, sign: ViewContext["sign"]) {
    this.#own = new Projector(viewer, sign);
    this.#watcher = new Projector(SPECTATOR, sign);
    this.#gm = new Projector(GM, sign);
  }

  project({ viewer, drops, isBare }: HistoryFilter, { game, at }: { game: Game; at: number }): View {
    const seat = viewer.seat && game.seats[viewer.seat];
    if (seat && !seat.knocking) {
      return isBare ? borrowed(this.#gm.project(game), this.#own.project(game)) : this.#own.project(game);
    }
    // Before a player took their seat they could know no more than a spectator.
    if (isDark(game) || isDropped(viewer.seat ? game.broadcast.the.drops : drops, at)) return BLANK;
    return isBare ? borrowed(this.#gm.project(game), this.#watcher.project(game)) : this.#watcher.project(game);
  }
}
