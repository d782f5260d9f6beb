import { type Client, ClientState, getMessageBytes, Protocol } from "@colyseus/core";
import type { WebSocket } from "ws";
import * as z from "zod";
import type { View } from "../../shared/engine/game.ts";
import { idShape, whole } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import {
  CLOSED,
  type Desk,
  EMPTY_DESK,
  type Problem,
  REACTIONS,
  type Signalled,
} from "../../shared/protocol/contract.ts";
import { GalleryState } from "../../shared/protocol/state.ts";
import { NO_TIDINGS, phrased, type Tidings, TidingsWriter } from "../../shared/protocol/tidings.ts";
import { MAX_POLL_OPTIONS } from "../../shared/rules/broadcast/records.ts";
import { Allowance } from "../allowance.ts";
import { log } from "../log.ts";
import { PlainError } from "../problem.ts";
import { type Commit, orDamaged } from "../store/journal.ts";
import { commitChannel, Feed } from "../table/feed.ts";
import { type Claim, DEAD_LINK, watcherAdmission } from "../table/links.ts";
import { BLANK, type Controls, type Lens } from "../views/lens.ts";
import { Audience } from "./audience.ts";
import { Batches } from "./batches.ts";
import { CrowdCount, crowdChannel, Paced, REPORT_ALWAYS_MS, type Report } from "./crowd.ts";
import { Patches, updateOf } from "./encoding.ts";
import { fanOut } from "./fan-out.ts";
import { DELETED, epochChannel, GuardedRoom, refusal, type Services, socketOf } from "./guarded-room.ts";
import { Mirror, Pane } from "./mirror.ts";
import { signalChannel } from "./signals.ts";
import { frameOf } from "./wire.ts";

const GALLERY_SEATS = 1000;
const ONLY_WATCH = refusal("Spectators can only watch.");

/** Shows one projection of a table to up to a thousand spectators. It only reads, so there can be any number. */
export class GalleryRoom extends GuardedRoom {
  override maxClients = GALLERY_SEATS;
  #table!: string;
  #feed!: Feed;
  #mirror!: Mirror;
  #patches!: Patches;
  readonly #pane = new Pane(null);
  readonly #writer = new TidingsWriter();
  readonly #batches = new Batches();
  readonly #audience = new Audience();
  readonly #count = new CrowdCount(() => this.#wake());
  readonly #reporting = new Paced(() => this.#report());
  /** All the spectators' reads of the store together. */
  readonly #reads = new Allowance(200, 2000);
  readonly #signals = new Allowance(2, 4);
  #aired: { controls?: Controls; desk?: Desk; poll?: string | null } = {};
  #hasHeard = false;
  #pulse: NodeJS.Timeout | undefined;
  #timer: NodeJS.Timeout | undefined;
  #timerAt = Number.POSITIVE_INFINITY;

  override async onCreate(options: { services: () => Services; table: string; holder: string }): Promise<void> {
    const { store } = options.services();
    const row = await store.find(options.table);
    if (!row) throw new PlainError(DEAD_LINK.code, DEAD_LINK.error);
    this.#table = row.id;
    this.#feed = await Feed.open(store, row, options.holder !== "overlay");
    this.archive = this.#feed.archive;
    this.state = new GalleryState();
    this.#patches = new Patches(this);
    this.#mirror = new Mirror(this.state);
    await this.hear<Commit>(commitChannel(row.id), (commit) => {
      this.#hasHeard = true;
      if (this.#feed.hear(commit)) this.#wake();
      else this.#catchUp();
    });
    await this.hear<Report>(crowdChannel(row.id), (report) => this.#count.hear(report));
    await this.hear<number>(epochChannel(row.id), (epoch) =>
      epoch === DELETED ? this.disconnect(CLOSED.revoked) : this.#catchUp(),
    );
    await this.hear<Signalled>(signalChannel(row.id), (signal) => {
      const isLive = this.#feed.lens().until > Date.now();
      if (isLive && this.#feed.view.scenes[signal.scene] && this.#signals.take())
        this.#sendToAll(frameOf(getMessageBytes.raw(Protocol.ROOM_DATA, "signal", signal)));
    });
    await this.#feed.catchUp();
    orDamaged(() => this.#air());
    if (!this.isClosed) this.#pulse = setInterval(() => this.#beat(), REPORT_ALWAYS_MS);
    this.#listen();
  }

  #listen(): void {
    this.answer("hello", z.unknown(), (client) => {
      this.#tell(client, { ...NO_TIDINGS, desk: this.#aired.desk as Desk });
      return this.#feed.latestPage();
    });
    for (const type of ["signal", "look"]) this.answer(type, z.unknown(), () => ONLY_WATCH);
    this.answer("react", z.enum(REACTIONS), (client, reaction) => {
      if (!this.#audience.cheer(client, reaction)) return refusal("Give it a moment before you react again.");
      this.#reporting.ask();
      return {};
    });
    this.answer("vote", z.object({ poll: idShape, option: whole(0, MAX_POLL_OPTIONS) }), (client, vote) => {
      const { poll } = this.#feed.view.broadcast.the;
      if (poll?.id !== vote.poll) return refusal("That poll is closed.");
      if (vote.option >= poll.options.length) return refusal("That poll has no such answer.");
      this.#audience.vote(client, vote);
      this.#reporting.ask();
      return {};
    });
  }

  admit(claim: Claim): Viewer | Problem {
    return watcherAdmission(this.#feed.controls, claim);
  }

  override onJoin(client: Client, _options: unknown, claim: Claim): void {
    if ("error" in this.admit(claim)) throw new Error(DEAD_LINK.error);
    this.#audience.seat(client, claim);
    client.raw = (bytes) => {
      // From its copy of the state on, it gets what everybody gets.
      if (bytes[0] === Protocol.ROOM_STATE) this.#writer.startAfresh();
      fanOut.send([socketOf(client)], frameOf(bytes));
    };
    this.#reporting.ask();
  }

  override onLeave(client: Client): void {
    this.#audience.watchers.delete(client);
    this.#reporting.ask();
  }

  override onDispose(): void {
    super.onDispose();
    clearTimeout(this.#timer);
    clearInterval(this.#pulse);
    this.#reporting.stop();
    this.#count.stop();
    if (this.#feed) this.#report();
  }

  protected override onCommand(client: Client): void {
    this.#tell(client, { ...NO_TIDINGS, answer: ONLY_WATCH });
  }

  protected override mayAsk(client: Client, cost: number): boolean {
    const watcher = this.#audience.watchers.get(client);
    return (watcher?.requests.take(cost) ?? false) && (cost === 1 || this.#reads.take(cost));
  }

  protected override lensFor(_client: Client, isReplay: boolean): Lens {
    return this.#feed.lens(isReplay);
  }

  protected override viewFor(): View {
    return this.#feed.view;
  }

  #catchUp(): void {
    this.#feed.catchUp().then(
      () => this.#wake(),
      (error) => log.warn({ table: this.#table, err: error }, "a gallery could not read the journal"),
    );
  }

  /** Sets the timer for the next batch, which is never inside the table room's own turn. The GM's controls never wait. */
  #wake(dueIn = 0): void {
    const wait =
      this.#feed.controls === this.#aired.controls ? dueIn + this.#batches.holdFor(this.#audience.watchers.size) : 0;
    const at = performance.now() + wait;
    if (at >= this.#timerAt) return;
    clearTimeout(this.#timer);
    this.#timerAt = at;
    const air = (): void => this.guarded(() => this.#air());
    if (wait > 0) this.#timer = setTimeout(air, wait);
    // The table answers from a promise, and all of those have run by then.
    else process.nextTick(air);
  }

  #air(): void {
    this.#timerAt = Number.POSITIVE_INFINITY;
    const feed = this.#feed;
    const last = this.#aired;
    if (feed.controls !== last.controls) this.#checkLinks();
    const news = feed.advance();
    const poll = feed.view.broadcast.the.poll?.id ?? null;
    if (poll !== last.poll) this.#reporting.ask();
    const [crowd, curtain] = [this.#count.asked(poll), feed.view === BLANK];
    const desk =
      last.desk?.crowd === crowd && last.desk.curtain === curtain ? last.desk : { ...EMPTY_DESK, crowd, curtain };
    this.#aired = { controls: feed.controls, desk, poll };

    this.#mirror.show(this.#pane, feed.view);
    this.#mirror.finish();
    const tidings = { answer: null, desk: desk === last.desk ? null : desk, news: news.map(phrased) };
    const update = updateOf(this.#writer, tidings, this.#patches.encode(null));
    this.#patches.finish();
    if (update) this.#sendToAll(update);
    this.#batches.sent();
    const dueIn = feed.dueIn();
    if (dueIn !== null) this.#wake(dueIn);
  }

  /** Never any entries, since the phrases that they teach are the whole gallery's. */
  #tell(client: Client, tidings: Tidings<never>): void {
    fanOut.send([socketOf(client)], updateOf(this.#writer, tidings, null) as Buffer);
  }

  /** One who is still joining will get the whole state. */
  #sendToAll(frame: Buffer): void {
    const sockets: WebSocket[] = [];
    for (const client of this.#audience.watchers.keys())
      if (client.state === ClientState.JOINED) sockets.push(socketOf(client));
    fanOut.send(sockets, frame);
  }

  #checkLinks(): void {
    for (const [client, { claim }] of this.#audience.watchers) {
      if (!("error" in this.admit(claim))) continue;
      this.#audience.watchers.delete(client);
      client.leave(CLOSED.revoked);
    }
  }

  #beat(): void {
    this.#reporting.ask();
    // A published commit can be lost between processes. If another follows, the gap shows.
    if (!this.#hasHeard && this.#audience.watchers.size > 0) this.#catchUp();
    this.#hasHeard = false;
  }

  #report(): void {
    this.presence.publish(
      crowdChannel(this.#table),
      this.#audience.report(this.roomId, this.#feed.view.broadcast.the.poll),
    );
  }
}
