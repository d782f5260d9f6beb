import type { Client } from "@colyseus/core";
import { type Addressed, type Entry, entriesFor } from "../../shared/engine/chronicle.ts";
import type { Game, View } from "../../shared/engine/game.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import type { Sender } from "../../shared/engine/viewer.ts";
import type { Desk } from "../../shared/protocol/desk.ts";
import { Allowance } from "../allowance.ts";
import type { Requester } from "../colyseus/requests.ts";
import { sendTogether } from "../colyseus/transport.ts";
import type { ViewerState } from "../colyseus/viewer-state.ts";
import { nextSlice } from "../pace.ts";
import type { GameVersion } from "../store/snapshots.ts";
import type { Claim, Entrance } from "../table/links.ts";
import { borrowed, entriesThrough, type HistoryFilter, historyFilterOf } from "../views/history.ts";
import { sceneShownIn, sentOf } from "../views/one-map.ts";
import type { Projector } from "../views/project.ts";
import type { Desks } from "./desk.ts";
import { deskChanges, updateOf } from "./update.ts";

const REQUESTS_PER_SECOND = 100;

/** One socket at a table, and what it has been shown. */
export class Connection implements Requester {
  readonly client: Client;
  readonly projector: Projector;
  readonly state: ViewerState;
  claim: Claim;
  /** Set while the GM looks through someone else's eyes. */
  through: Projector | null = null;
  /** The scene that the GM has asked for in place of the spotlight's. */
  scene: SceneId | null;
  /** As it last had it. */
  desk: Desk;
  readonly #desks: Desks;
  readonly #allowance = new Allowance(REQUESTS_PER_SECOND, 2 * REQUESTS_PER_SECOND);

  constructor(
    client: Client,
    { scene = null, ...claim }: Entrance,
    projector: Projector,
    state: ViewerState,
    desks: Desks,
    version: GameVersion,
  ) {
    this.client = client;
    this.claim = claim;
    this.scene = scene;
    this.projector = projector;
    this.#desks = desks;
    const { view, desk } = this.#shown(version);
    state.patchTo(view);
    this.state = state;
    this.desk = desk;
  }

  get viewer(): Sender {
    return this.projector.viewer as Sender;
  }

  mayAsk(cost: number): boolean {
    return this.#allowance.take(cost);
  }

  /** Sends whatever is new to this viewer, and if that is nothing, not a byte. `news` comes with a commit. */
  show(version: GameVersion, news?: readonly Addressed[]): void {
    const { view, desk: latest } = this.#shown(version);
    const patch = this.state.patchTo(view);
    const entries = this.#entries(version.game, news ?? []);
    // The number of a commit that shows the GM nothing, such as a whisper, would tell that it was made.
    const isSeen = news && (patch || entries.length > 0 || latest.undo !== this.desk.undo);
    const desk = isSeen || latest.seq === this.desk.seq ? latest : { ...latest, seq: this.desk.seq };
    const update = updateOf(patch, entries, deskChanges(this.desk, desk));
    this.desk = desk;
    if (update.length > 0) sendTogether(this.client, update);
  }

  /** Sends all but the last of many new records, a few at a time. The client shows nothing until `show` has followed. */
  async sendAhead(version: GameVersion): Promise<void> {
    for (const patch of this.state.patchesTowards(this.#shown(version).view)) {
      sendTogether(this.client, [patch]);
      await nextSlice();
    }
  }

  /** What it may read of the past. With borrowed eyes that is their chronicle, as it will air. Replays stay its own. */
  historyFilter(game: Game, isReplay: boolean): HistoryFilter {
    if (!this.through || isReplay) return historyFilterOf(game, this.viewer, { isReplay });
    return historyFilterOf(game, this.through.viewer, { isDelayed: false, isBorrowed: true });
  }

  #entries(game: Game, news: readonly Addressed[]): Entry[] {
    return this.through ? entriesThrough(this.historyFilter(game, false), news) : entriesFor(news, this.viewer);
  }

  /** The viewer's own view, unless they are looking through other eyes. Only the GM's own holds more than one map. */
  #shown(version: GameVersion): { view: View; desk: Desk } {
    const own = this.projector.project(version.game);
    const view = this.through ? borrowed(this.through.project(version.game), own) : own;
    const scene = sceneShownIn(view, this.scene);
    const looking = { through: this.through?.viewer ?? null, scene: scene === this.scene ? scene : null };
    const desk = this.#desks.deskOf(this.viewer, looking, version);
    return { view: this.viewer.role === "gm" ? sentOf(view, scene) : view, desk };
  }
}
