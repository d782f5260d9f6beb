import type { Client } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { Game, View } from "../../shared/engine/game.ts";
import type { Sender } from "../../shared/engine/viewer.ts";
import type { Desk } from "../../shared/protocol/contract.ts";
import { Allowance } from "../allowance.ts";
import type { Claim } from "../table/links.ts";
import { borrowed } from "../views/lens.ts";
import type { Projector } from "../views/project.ts";
import { socketOf } from "./guarded-room.ts";
import { Pane } from "./mirror.ts";
import { frameOf, write } from "./wire.ts";

const REQUESTS_PER_SECOND = 100;
const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;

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
  desk: Desk | null = null;
  /** Set while its command's answer is on the way, so that the update and the answer go out in one write. */
  #held: Buffer[] | null = null;

  constructor(client: Client, claim: Claim, projector: Projector) {
    this.client = client;
    this.claim = claim;
    this.projector = projector;
    client.view = new StateView();
    this.pane = new Pane(client.view);
    client.raw = (bytes) => this.#release(frameOf(bytes));
  }

  get viewer(): Sender {
    return this.projector.viewer as Sender;
  }

  send(frame: Buffer): void {
    if (this.#held) this.#held.push(frame);
    else write(socketOf(this.client), frame, MAX_BACKLOG_BYTES);
  }

  holdForAnswer(): void {
    this.#held ??= [];
  }

  #release(frame: Buffer): void {
    const held = this.#held;
    this.#held = null;
    this.send(held ? Buffer.concat([...held, frame]) : frame);
  }

  /** What this socket is shown, which is the viewer's own view unless they are looking through other eyes. */
  shown(game: Game): View {
    const own = this.projector.project(game);
    return this.through ? borrowed(this.through.project(game), own) : own;
  }
}
