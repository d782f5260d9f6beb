import { type Client, getMessageBytes, Protocol } from "@colyseus/core";
import * as z from "zod";
import type { View } from "../../shared/engine/game.ts";
import { idShape, whole } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { REACTIONS } from "../../shared/protocol/desk.ts";
import type { Problem } from "../../shared/protocol/http.ts";
import { CLOSED, type Signalled } from "../../shared/protocol/messages.ts";
import { GalleryState } from "../../shared/protocol/state.ts";
import { MAX_POLL_OPTIONS } from "../../shared/rules/broadcast/records.ts";
import { Allowance } from "../allowance.ts";
import { log } from "../log.ts";
import { PlainError } from "../problem.ts";
import { type Commit, orDamaged } from "../store/journal.ts";
import { commitChannel, Feed } from "../table/feed.ts";
import { type Claim, DEAD_LINK, watcherAdmission } from "../table/links.ts";
import type { HistoryFilter } from "../views/history.ts";
import { Airing } from "./airing.ts";
import { Audience } from "./audience.ts";
import { CrowdCount, crowdChannel, Paced, REPORT_ALWAYS_MS, type Report } from "./crowd.ts";
import { Patches } from "./encoding.ts";
import { fanOut } from "./fan-out.ts";
import { DELETED, epochChannel, GuardedRoom, refusal, type Services, socketOf } from "./guarded-room.ts";
import { Mirror } from "./mirror.ts";
import { signalChannel } from "./signals.ts";
import { frameOf } from "./wire.ts";

const GALLERY_SEATS = 1000;
const ONLY_WATCH = refusal("Spectators can only watch.");

/** Shows one projection of a table to up to a thousand spectators. It only reads, so there can be any number. */
export class GalleryRoom extends GuardedRoom {
  override maxClients = GALLERY_SEATS;
  #table!: string;
  #feed!: Feed;
  #airing!: Airing;
  readonly #audience = new Audience();
  readonly #count = new CrowdCount(() => this.#airing.wake());
  readonly #reporting = new Paced(() => this.#report());
  /** All the spectators' reads of the store together. */
  readonly #reads = new Allowance(200, 2000);
  readonly #signals = new Allowance(2, 4);
  #seqAtBeat = 0;
  #pulse: NodeJS.Timeout | undefined;

  override async onCreate(options: { services: () => Services; table: string; holder: string }): Promise<void> {
    const { store } = options.services();
    const row = await store.find(options.table);
    if (!row) throw new PlainError(DEAD_LINK.code, DEAD_LINK.error);
    this.#table = row.id;
    const feed = await Feed.open(store, row, options.holder !== "overlay");
    this.#feed = feed;
    this.archive = feed.archive;
    this.state = new GalleryState();
    const airing = new Airing({
      feed,
      audience: this.#audience,
      count: this.#count,
      reporting: this.#reporting,
      mirror: new Mirror(this.state),
      patches: new Patches(this),
      shutter: this.shutter,
    });
    this.#airing = airing;
    await this.hear<Commit>(commitChannel(row.id), (commit) => (feed.hear(commit) ? airing.wake() : this.#catchUp()));
    await this.hear<Report>(crowdChannel(row.id), (report) => this.#count.hear(report));
    await this.hear<number>(epochChannel(row.id), (epoch) =>
      epoch === DELETED ? this.disconnect(CLOSED.revoked) : this.#catchUp(),
    );
    await this.hear<Signalled>(signalChannel(row.id), (signal) => {
      const isLive = this.#feed.filter().until > Date.now();
      if (isLive && this.#feed.view.scenes[signal.scene] && this.#signals.take())
        airing.sendToAll(frameOf(getMessageBytes.raw(Protocol.ROOM_DATA, "signal", signal)));
    });
    await this.#feed.catchUp();
    orDamaged(() => airing.air());
    this.#seqAtBeat = feed.seq;
    if (!this.shutter.isClosed) this.#pulse = setInterval(() => this.#beat(), REPORT_ALWAYS_MS);
    this.#listen();
  }

  #listen(): void {
    this.answer("hello", z.unknown(), (client) => {
      this.#airing.tell(client, { desk: this.#airing.desk });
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
      if (bytes[0] === Protocol.ROOM_STATE) this.#airing.writer.startAfresh();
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
    this.#airing?.stop();
    clearInterval(this.#pulse);
    this.#reporting.stop();
    this.#count.stop();
    if (this.#feed) this.#report();
  }

  protected override onCommand(client: Client): void {
    this.#airing.tell(client, { answer: ONLY_WATCH });
  }

  protected override mayAsk(client: Client, cost: number): boolean {
    const watcher = this.#audience.watchers.get(client);
    return (watcher?.requests.take(cost) ?? false) && (cost === 1 || this.#reads.take(cost));
  }

  protected override historyFilterFor(_client: Client, isReplay: boolean): HistoryFilter {
    return this.#feed.filter(isReplay);
  }

  protected override viewFor(): View {
    return this.#feed.view;
  }

  #catchUp(): void {
    this.#feed.catchUp().then(
      () => this.#airing.wake(),
      (error) => log.warn({ table: this.#table, err: error }, "a gallery could not read the journal"),
    );
  }

  #beat(): void {
    this.#reporting.ask();
    // A published commit can be lost between processes. If another follows, the gap shows.
    if (this.#feed.seq === this.#seqAtBeat && this.#audience.watchers.size > 0) this.#catchUp();
    this.#seqAtBeat = this.#feed.seq;
  }

  #report(): void {
    this.presence.publish(
      crowdChannel(this.#table),
      this.#audience.report(this.roomId, this.#feed.view.broadcast.the.poll),
    );
  }
}
