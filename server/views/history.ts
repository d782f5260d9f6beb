import { type Addressed, type Entry, type Reader, reaches, readersOf } from "../../shared/engine/chronicle.ts";
import type { Game, View } from "../../shared/engine/game.ts";
import { GM, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { COLLECTION_NAMES, emptyGame } from "../../shared/game.ts";
import { airedUntil, isDark, isDropped } from "../../shared/rules/broadcast/on-air.ts";
import type { Span } from "../../shared/rules/broadcast/records.ts";
import { endOfLastSession } from "../../shared/rules/broadcast/reels.ts";
import { kinds as TALK } from "../../shared/rules/talk/news.ts";
import { isOpenToGm } from "./policies.ts";
import type { ViewContext } from "./policy.ts";
import { Projector, project } from "./project.ts";
import { withoutWithheld } from "./withheld.ts";

export type Controls = Pick<Game, "broadcast" | "care" | "links" | "reels" | "gameSession" | "arrivals">;

const NEVER = Number.MAX_SAFE_INTEGER - 1;

/** What one viewer may know of the past. Every route to history, live or replayed, looks through one. */
export interface HistoryFilter {
  readonly viewer: Viewer;
  /** An entry that is addressed to none of these cannot pass. */
  readonly readers: readonly Reader[];
  /** Nothing later than this time. */
  readonly until: number;
  readonly drops: readonly Span[];
  /** Before this time the viewer was not at the table. A spectator never is. */
  readonly seatedAt: number;
  /** Up to this time the GM has laid the campaign bare. It is -1 unless this is a replay. */
  readonly bareUntil: number;
  /** It is the GM who looks through the viewer's eyes. */
  readonly isBorrowed: boolean;
}

export function historyFilterOf(
  now: Controls,
  viewer: Viewer,
  { isDelayed = true, isReplay = false, isBorrowed = false } = {},
): HistoryFilter {
  const { laidBare, drops } = now.broadcast.the;
  const isBare = isReplay && laidBare && viewer.role !== "gm";
  return {
    viewer,
    readers: isBare ? ["gm", ...readersOf(viewer)] : readersOf(viewer),
    until: viewer.seat ? NEVER : airedUntil(now, Date.now(), isDelayed),
    drops,
    seatedAt: viewer.seat ? (now.arrivals[viewer.seat]?.at ?? 0) : NEVER,
    bareUntil: isBare ? endOfLastSession(now) : -1,
    isBorrowed,
  };
}

/** What was dropped, and talk that did not air, are for those who were seated then. Spectators get nothing of the dark. */
function isOffTheRecord({ viewer, drops }: HistoryFilter, { to, entry }: Addressed): boolean {
  if (viewer.role === "spectator" && to.includes("offAir")) return true;
  // It holds nothing but the id of an entry, which may have aired.
  if (entry.kind === "struck") return false;
  return isDropped(drops, entry.at) || (entry.kind in TALK && !to.includes("watchers"));
}

function passes(filter: HistoryFilter, addressed: Addressed): boolean {
  const { to, entry } = addressed;
  if (entry.at > filter.until) return false;
  if (entry.at < filter.seatedAt && isOffTheRecord(filter, addressed)) return false;
  // Whispers are addressed to seats, so the reader "gm" has none of them.
  return entry.at <= filter.bareUntil ? to.includes("gm") : reaches(to, filter.viewer);
}

/** Of one command's entries, those that a viewer may read. Borrowed eyes show the GM no whisper between players. */
export function entriesThrough(filter: HistoryFilter, news: readonly Addressed[]): Entry[] {
  if (filter.isBorrowed && !news.some(({ to }) => reaches(to, GM))) return [];
  return news.filter((it) => passes(filter, it)).map(({ entry }) => entry);
}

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

  project({ viewer, drops, bareUntil }: HistoryFilter, { game, at }: { game: Game; at: number }): View {
    const isBare = at <= bareUntil;
    const seat = viewer.seat && game.seats[viewer.seat];
    if (seat && !seat.knocking) {
      return isBare ? borrowed(this.#gm.project(game), this.#own.project(game)) : this.#own.project(game);
    }
    // Before a player took their seat they could know no more than a spectator.
    if (isDark(game) || isDropped(drops, at)) return BLANK;
    const aired = this.#watcher.project(game);
    return isBare ? withoutWithheld(borrowed(this.#gm.project(game), aired), game) : aired;
  }
}
