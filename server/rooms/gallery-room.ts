import type { Client } from "@colyseus/core";
import * as z from "zod";
import { idShape, whole } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { REACTIONS, type Reaction } from "../../shared/protocol/desk.ts";
import type { Problem } from "../../shared/protocol/http.ts";
import { CLOSED, type Signalled, type UpdateMessage } from "../../shared/protocol/messages.ts";
import { MAX_POLL_OPTIONS } from "../../shared/rules/broadcast/records.ts";
import { Allowance } from "../allowance.ts";
import { BaseRoom } from "../colyseus/base-room.ts";
import { refusal, request } from "../colyseus/requests.ts";
import { socketOf } from "../colyseus/transport.ts";
import { log } from "../log.ts";
import { PlainError } from "../problem.ts";
import { type Commit, orDamaged } from "../store/journal.ts";
import { commitChannel, Feed } from "../table/feed.ts";
import { type Claim, DEAD_LINK, IN_BIN, watcherAdmission } from "../table/links.ts";
import { Audience, type Watcher } from "./audience.ts";
import { Broadcaster } from "./broadcaster.ts";
import { CrowdCount, crowdChannel, Paced, REPORT_ALWAYS_MS, type Report } from "./crowd.ts";
import { historyRequests } from "./history-requests.ts";
import { DELETED, epochChannel, type Services } from "./services.ts";
import { signalChannel } from "./signals.ts";
import { messageOf } from "./update.ts";

const GALLERY_SEATS = 1000;
const MAX_BACKLOG_BYTES = 1024 * 1024;

const onlyWatch = request(z.unknown(), () => refusal("Spectators can only watch."));
const voteShape = z.object({ poll: idShape, option: whole(0, MAX_POLL_OPTIONS) });

/** Shows one projection of a table to up to a thousand spectators. It only reads, so there can be any number. */
export class GalleryRoom extends BaseRoom {
  override maxClients = GALLERY_SEATS;
  #table!: string;
  #feed!: Feed;
  #broadcaster!: Broadcaster;
  readonly #audience = new Audience();
  readonly #count = new CrowdCount(() => this.#broadcaster.wake());
  readonly #reporting = new Paced(() => this.#report());
  readonly #signals = new Allowance(2, 4);
  #seqAtBeat = 0;
  #pulse: NodeJS.Timeout | undefined;

  override messages = {
    command: onlyWatch,
    look: onlyWatch,
    signal: onlyWatch,
    react: request(z.enum(REACTIONS), (from: Watcher, reaction) => this.#react(from, reaction)),
    vote: request(voteShape, (from: Watcher, vote) => this.#vote(from, vote)),
    ...historyRequests(() => this.#feed),
  };

  override async onCreate(options: { services: () => Services; table: string; holder: string }): Promise<void> {
    super.onCreate(options);
    const { store } = options.services();
    const row = await store.find(options.table);
    if (!row) throw new PlainError(IN_BIN.code, IN_BIN.error);
    this.#table = row.id;
    const feed = await Feed.open(store, row, options.holder !== "overlay");
    this.#feed = feed;
    const broadcaster = new Broadcaster({
      feed,
      audience: this.#audience,
      count: this.#count,
      reporting: this.#reporting,
      closer: this.closer,
    });
    this.#broadcaster = broadcaster;
    await this.subscribe<Commit>(commitChannel(row.id), (commit) =>
      feed.hear(commit) ? broadcaster.wake() : this.#catchUp(),
    );
    await this.subscribe<Report>(crowdChannel(row.id), (report) => this.#count.hear(report));
    await this.subscribe<number>(epochChannel(row.id), (epoch) =>
      epoch === DELETED ? this.disconnect(CLOSED.revoked) : this.#catchUp(),
    );
    await this.subscribe<Signalled>(signalChannel(row.id), (signal) => {
      const isLive = this.#feed.filter().until > Date.now();
      if (isLive && this.#feed.view.scenes[signal.scene] && this.#signals.take())
        broadcaster.sendToAll([messageOf("signal", signal)]);
    });
    await this.#feed.catchUp();
    orDamaged(() => broadcaster.air());
    this.#seqAtBeat = feed.seq;
    if (!this.closer.isClosed) this.#pulse = setInterval(() => this.#beat(), REPORT_ALWAYS_MS);
  }

  admit(claim: Claim): Viewer | Problem {
    return watcherAdmission(this.#feed.controls, claim);
  }

  override onJoin(client: Client, _options: unknown, claim: Claim): void {
    if ("error" in this.admit(claim)) throw new Error(DEAD_LINK.error);
    const { state, desk } = this.#broadcaster;
    socketOf(client).maxBacklog = MAX_BACKLOG_BYTES;
    this.welcome(client, this.#audience.seat(client, claim), state.whole());
    client.send("update", { news: [], desk, history: this.#feed.latestPage() } satisfies UpdateMessage);
    this.#reporting.ask();
  }

  override onLeave(client: Client): void {
    this.#audience.watchers.delete(client);
    this.#reporting.ask();
  }

  override onDispose(): void {
    super.onDispose();
    this.#broadcaster?.stop();
    clearInterval(this.#pulse);
    this.#reporting.stop();
    this.#count.stop();
    if (this.#feed) this.#report();
  }

  #react(from: Watcher, reaction: Reaction): object {
    if (!this.#audience.cheer(from, reaction)) return refusal("Give it a moment before you react again.");
    this.#reporting.ask();
    return {};
  }

  #vote(from: Watcher, vote: z.infer<typeof voteShape>): object {
    const { poll } = this.#feed.view.broadcast.the;
    // With a delay, spectators still see a poll that the GM has closed.
    const live = this.#feed.controls.broadcast.the.poll;
    if (poll?.id !== vote.poll || live?.id !== vote.poll || live.stopped) return refusal("That poll is closed.");
    if (vote.option >= poll.options.length) return refusal("That poll has no such answer.");
    from.vote = vote;
    this.#reporting.ask();
    return {};
  }

  #catchUp(): void {
    this.#feed.catchUp().then(
      () => this.#broadcaster.wake(),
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
    // The open poll keeps its votes behind the curtain, where the view has none.
    const poll = this.#feed.controls.broadcast.the.poll ?? this.#feed.view.broadcast.the.poll;
    this.presence.publish(crowdChannel(this.#table), this.#audience.report(this.roomId, poll));
  }
}
