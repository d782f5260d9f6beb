import type { Client } from "@colyseus/core";
import { type Desk, EMPTY_DESK } from "../../shared/protocol/desk.ts";
import { CLOSED } from "../../shared/protocol/messages.ts";
import type { RoomCloser } from "../colyseus/room-closer.ts";
import { ViewerState } from "../colyseus/viewer-state.ts";
import type { Feed } from "../table/feed.ts";
import { watcherAdmission } from "../table/links.ts";
import { BLANK, type Controls } from "../views/history.ts";
import type { Audience } from "./audience.ts";
import { Batches } from "./batches.ts";
import type { CrowdCount, Paced } from "./crowd.ts";
import { fanOut } from "./fan-out.ts";
import { deskChanges, updateOf } from "./update.ts";

interface Parts {
  readonly feed: Feed;
  readonly audience: Audience;
  readonly count: CrowdCount;
  readonly reporting: Paced;
  readonly closer: RoomCloser;
}

/** Sends what a gallery's feed has ready to all its spectators, in batches that are encoded once. */
export class Broadcaster {
  readonly state = new ViewerState(BLANK);
  desk: Desk = EMPTY_DESK;
  readonly #parts: Parts;
  readonly #batches = new Batches();
  readonly #airGuarded = (): void => this.#parts.closer.guard(() => this.air());
  #controls: Controls | null = null;
  #poll: string | null | undefined;
  #timer: NodeJS.Timeout | undefined;
  #timerAt = Number.POSITIVE_INFINITY;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Sets the timer for the next batch, which is never inside the table room's own turn. The GM's controls never wait. */
  wake(dueIn = 0): void {
    const { feed, audience } = this.#parts;
    const wait = feed.controls === this.#controls ? dueIn + this.#batches.holdFor(audience.watchers.size) : 0;
    const at = wait && performance.now() + wait;
    if (at >= this.#timerAt) return;
    this.stop();
    this.#timerAt = at;
    if (wait > 0) this.#timer = setTimeout(this.#airGuarded, wait);
    // The table answers from a promise, and all of those have run by then.
    else process.nextTick(this.#airGuarded);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  air(): void {
    const { feed, count, reporting } = this.#parts;
    this.#timerAt = Number.POSITIVE_INFINITY;
    if (feed.controls !== this.#controls) this.#checkLinks();
    this.#controls = feed.controls;
    const news = feed.advance();
    const poll = feed.view.broadcast.the.poll?.id ?? null;
    if (poll !== this.#poll) reporting.ask();
    this.#poll = poll;
    const desk = { ...EMPTY_DESK, crowd: count.asked(poll), curtain: feed.view === BLANK };
    const update = updateOf(this.state.patchTo(feed.view), news, deskChanges(this.desk, desk));
    this.desk = desk;
    if (update.length > 0) this.sendToAll(update);
    this.#batches.sent();
    const dueIn = feed.dueIn();
    if (dueIn !== null) this.wake(dueIn);
  }

  sendToAll(messages: readonly Buffer[]): void {
    const clients: Client[] = [...this.#parts.audience.watchers.keys()];
    fanOut.send(clients, messages);
  }

  #checkLinks(): void {
    const { audience, feed } = this.#parts;
    for (const [client, { claim }] of audience.watchers) {
      if (!("error" in watcherAdmission(feed.controls, claim))) continue;
      audience.watchers.delete(client);
      client.leave(CLOSED.revoked);
    }
  }
}
