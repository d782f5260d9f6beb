import type { Client } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { Game, View } from "../../shared/engine/game.ts";
import type { Sender } from "../../shared/engine/viewer.ts";
import type { Desk } from "../../shared/protocol/desk.ts";
import type { Result } from "../../shared/protocol/messages.ts";
import { NO_TIDINGS, TidingsWriter } from "../../shared/protocol/tidings.ts";
import { Allowance } from "../allowance.ts";
import type { Claim } from "../table/links.ts";
import { borrowed } from "../views/history.ts";
import type { Projector } from "../views/project.ts";
import type { Company } from "./desk.ts";
import { updateOf } from "./encoding.ts";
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
  readonly writer = new TidingsWriter();
  claim: Claim;
  /** Set while the GM looks through someone else's eyes. */
  through: Projector | null = null;
  desk: Desk | null = null;
  /** What its desk was made from. */
  company: Company | null = null;
  /** The outcome of its latest command, until that goes out. It rides with the update, if there is one. */
  answer: Result | null = null;

  constructor(client: Client, claim: Claim, projector: Projector) {
    this.client = client;
    this.claim = claim;
    this.projector = projector;
    client.view = new StateView();
    this.pane = new Pane(client.view);
    client.raw = (bytes) => this.send(frameOf(bytes));
  }

  get viewer(): Sender {
    return this.projector.viewer as Sender;
  }

  send(frame: Buffer): void {
    write(socketOf(this.client), frame, MAX_BACKLOG_BYTES);
  }

  takeAnswer(): Result | null {
    const { answer } = this;
    this.answer = null;
    return answer;
  }

  /** Sends the answer by itself, unless an update has taken it along. */
  sendAnswer(): void {
    if (this.answer) this.send(updateOf(this.writer, { ...NO_TIDINGS, answer: this.takeAnswer() }, null) as Buffer);
  }

  /** What this socket is shown, which is the viewer's own view unless they are looking through other eyes. */
  shown(game: Game): View {
    const own = this.projector.project(game);
    return this.through ? borrowed(this.through.project(game), own) : own;
  }
}
