import type { Client } from "@colyseus/core";
import { type Addressed, entriesFor } from "../../shared/engine/chronicle.ts";
import type { Game, View } from "../../shared/engine/game.ts";
import type { Sender } from "../../shared/engine/viewer.ts";
import type { Desk } from "../../shared/protocol/desk.ts";
import { Allowance } from "../allowance.ts";
import type { Requester } from "../colyseus/requests.ts";
import { sendTogether } from "../colyseus/transport.ts";
import { ViewerState } from "../colyseus/viewer-state.ts";
import type { GameVersion } from "../store/snapshots.ts";
import type { Claim } from "../table/links.ts";
import { borrowed } from "../views/history.ts";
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
  /** As it last had it. */
  desk: Desk;
  readonly #desks: Desks;
  readonly #allowance = new Allowance(REQUESTS_PER_SECOND, 2 * REQUESTS_PER_SECOND);

  constructor(client: Client, claim: Claim, projector: Projector, desks: Desks, version: GameVersion) {
    this.client = client;
    this.claim = claim;
    this.projector = projector;
    this.#desks = desks;
    this.state = new ViewerState(this.#shown(version.game));
    this.desk = desks.deskOf(this.viewer, null, version);
  }

  get viewer(): Sender {
    return this.projector.viewer as Sender;
  }

  mayAsk(cost: number): boolean {
    return this.#allowance.take(cost);
  }

  /** Sends whatever is new to this viewer, and if that is nothing, not a byte. `news` comes with a commit. */
  show(version: GameVersion, news?: readonly Addressed[]): void {
    const patch = this.state.patchTo(this.#shown(version.game));
    const entries = entriesFor(news ?? [], this.viewer);
    const latest = this.#desks.deskOf(this.viewer, this.through?.viewer ?? null, version);
    // The number of a commit that shows the GM nothing, such as a whisper, would tell that it was made.
    const isSeen = news && (patch || entries.length > 0 || latest.undo !== this.desk.undo);
    const desk = isSeen || latest.seq === this.desk.seq ? latest : { ...latest, seq: this.desk.seq };
    const update = updateOf(patch, entries, deskChanges(this.desk, desk));
    this.desk = desk;
    if (update.length > 0) sendTogether(this.client, update);
  }

  /** The viewer's own view, unless they are looking through other eyes. */
  #shown(game: Game): View {
    const own = this.projector.project(game);
    return this.through ? borrowed(this.through.project(game), own) : own;
  }
}
