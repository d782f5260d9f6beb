import { type Client, ClientState } from "@colyseus/core";
import type { WebSocket } from "ws";
import { type Desk, EMPTY_DESK } from "../../shared/protocol/desk.ts";
import { CLOSED } from "../../shared/protocol/messages.ts";
import { NO_TIDINGS, phrased, type Tidings, TidingsWriter } from "../../shared/protocol/tidings.ts";
import type { Feed } from "../table/feed.ts";
import { watcherAdmission } from "../table/links.ts";
import { BLANK, type Controls } from "../views/history.ts";
import type { Audience } from "./audience.ts";
import { Batches } from "./batches.ts";
import type { CrowdCount, Paced } from "./crowd.ts";
import { type Patches, updateOf } from "./encoding.ts";
import { fanOut } from "./fan-out.ts";
import { socketOf } from "./guarded-room.ts";
import { type Mirror, Pane } from "./mirror.ts";
import type { Shutter } from "./shutter.ts";

interface Parts {
  readonly feed: Feed;
  readonly audience: Audience;
  readonly count: CrowdCount;
  readonly reporting: Paced;
  readonly mirror: Mirror;
  readonly patches: Patches;
  readonly shutter: Shutter;
}

/** Sends what a gallery's feed has ready to all its spectators, in batches. */
export class Airing {
  readonly writer = new TidingsWriter();
  desk: Desk = EMPTY_DESK;
  readonly #parts: Parts;
  readonly #pane = new Pane(null);
  readonly #batches = new Batches();
  readonly #airGuarded = (): void => this.#parts.shutter.guard(() => this.air());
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
    const { feed, count, reporting, mirror, patches } = this.#parts;
    this.#timerAt = Number.POSITIVE_INFINITY;
    if (feed.controls !== this.#controls) this.#checkLinks();
    this.#controls = feed.controls;
    const news = feed.advance().map(phrased);
    const poll = feed.view.broadcast.the.poll?.id ?? null;
    if (poll !== this.#poll) reporting.ask();
    this.#poll = poll;
    const crowd = count.asked(poll);
    const curtain = feed.view === BLANK;
    const desk = this.desk.crowd === crowd && this.desk.curtain === curtain ? null : { ...EMPTY_DESK, crowd, curtain };
    this.desk = desk ?? this.desk;

    mirror.show(this.#pane, feed.view);
    mirror.finish();
    const update = updateOf(this.writer, { answer: null, desk, news }, patches.encode(null));
    patches.finish();
    if (update) this.sendToAll(update);
    this.#batches.sent();
    const dueIn = feed.dueIn();
    if (dueIn !== null) this.wake(dueIn);
  }

  /** Never any entries, since the phrases that they teach are the whole gallery's. */
  tell(client: Client, tidings: Partial<Tidings<never>>): void {
    fanOut.send([socketOf(client)], updateOf(this.writer, { ...NO_TIDINGS, ...tidings }, null) as Buffer);
  }

  /** One who is still joining will get the whole state. */
  sendToAll(frame: Buffer): void {
    const sockets: WebSocket[] = [];
    for (const client of this.#parts.audience.watchers.keys())
      if (client.state === ClientState.JOINED) sockets.push(socketOf(client));
    fanOut.send(sockets, frame);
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
