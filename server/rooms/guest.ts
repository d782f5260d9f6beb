import { type Client, Protocol } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { Entry } from "../../shared/engine/chronicle.ts";
import { COLLECTION_NAMES, type Game, type View } from "../../shared/engine/game.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { CLOSED } from "../../shared/protocol/contract.ts";
import { Allowance } from "../allowance.ts";
import type { Claim } from "../table/links.ts";
import { isOpenToGm, type Projector } from "../views/project.ts";
import { MAX_BACKLOG_BYTES, socketOf } from "./guarded-room.ts";
import { Pane } from "./mirror.ts";

export const REQUESTS_PER_SECOND = 100;

/** One socket at a table. */
export class Guest {
  readonly client: Client;
  readonly projector: Projector;
  readonly pane: Pane;
  readonly allowance = new Allowance(REQUESTS_PER_SECOND, 2 * REQUESTS_PER_SECOND);
  claim: Claim;
  /** It is shown nothing until it has said hello, by when it is sure to get every patch. */
  isPresent = false;
  /** Set while the GM looks through someone else's eyes. */
  through: Projector | null = null;
  news: readonly Entry[] = [];

  constructor(client: Client, claim: Claim, projector: Projector, name: string) {
    this.client = client;
    this.claim = claim;
    this.projector = projector;
    client.view = new StateView();
    this.pane = new Pane(name, client.view);

    const send = client.raw.bind(client);
    client.raw = (bytes, ...rest) => {
      // Colyseus sends an empty patch to those who see no change, which would tell them that a secret was made.
      if (bytes.length === 1 && bytes[0] === Protocol.ROOM_STATE_PATCH) return;
      if (socketOf(client).bufferedAmount > MAX_BACKLOG_BYTES) socketOf(client).close(CLOSED.slow);
      else send(bytes, ...rest);
    };
  }

  get viewer(): Viewer {
    return this.projector.viewer;
  }

  /** What this socket is shown, which is the viewer's own view unless they are looking through other eyes. */
  shown(game: Game): View {
    const own = this.projector.project(game);
    if (!this.through) return own;
    const theirs = this.through.project(game);
    return Object.fromEntries(COLLECTION_NAMES.map((name) => [name, (isOpenToGm(name) ? theirs : own)[name]])) as View;
  }
}
