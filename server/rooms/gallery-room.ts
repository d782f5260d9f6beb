import type { Client } from "@colyseus/core";
import * as z from "zod";
import type { View } from "../../shared/engine/game.ts";
import { idShape, whole } from "../../shared/engine/values.ts";
import { SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { CLOSED, type Desk, type Problem, REACTIONS, type Signalled } from "../../shared/protocol/contract.ts";
import { GalleryState } from "../../shared/protocol/state.ts";
import { MAX_POLL_OPTIONS } from "../../shared/rules/broadcast/records.ts";
import { Allowance } from "../allowance.ts";
import { log } from "../log.ts";
import { PlainError } from "../problem.ts";
import { type Commit, orDamaged } from "../store/journal.ts";
import { commitChannel, Feed } from "../table/feed.ts";
import { type Claim, DEAD_LINK, watcherAdmission } from "../table/links.ts";
import { BLANK, type Lens } from "../views/lens.ts";
import { CrowdCount, crowdChannel, REPORT_ALWAYS_MS, REPORT_MS, type Report } from "./crowd.ts";
import { shareEncoding } from "./encoding.ts";
import { fanOut } from "./fan-out.ts";
import { DELETED, epochChannel, GuardedRoom, refusal, type Services, socketOf } from "./guarded-room.ts";
import { Mirror, Pane } from "./mirror.ts";
import { signalChannel } from "./signals.ts";

const GALLERY_SEATS = 1000;
/** A crowd is written to at most this often. A handful of spectators is not made to wait. */
const BATCH_MS = 200;
const BATCH_MS_PER_SPECTATOR = 1;
const FEW = 20;

const NO_SEAT = {
  viewer: SPECTATOR,
  token: null,
  online: [],
  seq: null,
  undo: null,
  redo: null,
  invites: null,
  through: null,
};

interface Watcher {
  readonly claim: Claim;
  readonly requests: Allowance;
  readonly cheers: Allowance;
  vote: { poll: string; option: number } | null;
}

/** Shows one projection of a table to up to a thousand spectators. It only reads, so there can be any number. */
export class GalleryRoom extends GuardedRoom {
  override maxClients = GALLERY_SEATS;
  #table!: string;
  #feed!: Feed;
  #mirror!: Mirror;
  readonly #pane = new Pane(null);
  readonly #watchers = new Map<Client, Watcher>();
  readonly #count = new CrowdCount();
  /** All the spectators' reads of the store together. */
  readonly #reads = new Allowance(200, 2000);
  readonly #signals = new Allowance(2, 4);
  #cheers: number[] = [];
  #reported = { at: 0, text: "" };
  #airedAt = 0;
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
    shareEncoding(this);
    this.#mirror = new Mirror(this.state);
    await this.hear<Commit>(commitChannel(row.id), (commit) =>
      this.#feed.hear(commit) ? this.#wake() : this.#catchUp(),
    );
    await this.hear<Report>(crowdChannel(row.id), (report) => this.#count.hear(report));
    await this.hear<number>(epochChannel(row.id), (epoch) =>
      epoch === DELETED ? this.disconnect(CLOSED.revoked) : this.#catchUp(),
    );
    await this.hear<Signalled>(signalChannel(row.id), (signal) => {
      const isLive = this.#feed.lens().until > Date.now();
      if (isLive && this.#feed.view.scenes[signal.scene] && this.#signals.take()) this.broadcast("signal", signal);
    });
    await this.#feed.catchUp();
    orDamaged(() => this.#air());
    this.clock.setInterval(() => this.#tick(), REPORT_MS - 100);
    this.#listen();
  }

  #listen(): void {
    this.answer("hello", z.unknown(), () => this.#feed.recent);
    for (const type of ["command", "signal", "look"])
      this.answer(type, z.unknown(), () => refusal("Spectators can only watch."));
    this.answer("react", z.enum(REACTIONS), (client, reaction) => {
      if (!this.#watchers.get(client)?.cheers.take()) return refusal("Give it a moment before you react again.");
      this.#cheers = REACTIONS.map((it, index) => (this.#cheers[index] ?? 0) + Number(it === reaction));
      return {};
    });
    this.answer("vote", z.object({ poll: idShape, option: whole(0, MAX_POLL_OPTIONS) }), (client, vote) => {
      const { poll } = this.#feed.view.broadcast.the;
      if (poll?.id !== vote.poll) return refusal("That poll is closed.");
      if (vote.option >= poll.options.length) return refusal("That poll has no such answer.");
      (this.#watchers.get(client) as Watcher).vote = vote;
      return {};
    });
  }

  admit(claim: Claim): Viewer | Problem {
    return watcherAdmission(this.#feed.controls, claim);
  }

  override onJoin(client: Client, _options: unknown, claim: Claim): void {
    if ("error" in this.admit(claim)) throw new Error(DEAD_LINK.error);
    this.#watchers.set(client, { claim, requests: new Allowance(20, 100), cheers: new Allowance(1, 3), vote: null });
    client.raw = (bytes) => fanOut(socketOf(client), bytes);
  }

  override onLeave(client: Client): void {
    this.#watchers.delete(client);
  }

  override onDispose(): void {
    super.onDispose();
    clearTimeout(this.#timer);
    if (this.#feed) this.#report();
  }

  protected override mayAsk(client: Client, cost: number): boolean {
    return (this.#watchers.get(client)?.requests.take(cost) ?? false) && (cost === 1 || this.#reads.take(cost));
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

  /** Sets the timer for the next batch, which is never inside the table room's own turn. */
  #wake(dueIn = 0): void {
    const crowd = this.#watchers.size;
    const gap = crowd <= FEW ? 0 : Math.min(BATCH_MS, crowd * BATCH_MS_PER_SPECTATOR);
    const now = performance.now();
    const at = Math.max(now + dueIn, this.#airedAt + gap);
    if (at >= this.#timerAt) return;
    clearTimeout(this.#timer);
    this.#timerAt = at;
    const air = (): void => this.guarded(() => this.#air());
    if (at > now) this.#timer = setTimeout(air, at - now);
    else setImmediate(air);
  }

  #air(): void {
    this.#timerAt = Number.POSITIVE_INFINITY;
    this.#airedAt = performance.now();
    const feed = this.#feed;
    for (const [client, { claim }] of this.#watchers) {
      if (!("error" in this.admit(claim))) continue;
      this.#watchers.delete(client);
      client.leave(CLOSED.revoked);
    }
    const news = feed.advance();
    const desk: Desk = { ...NO_SEAT, crowd: this.#count.crowd, curtain: feed.view === BLANK };
    this.#mirror.show(this.#pane, feed.view);
    this.#mirror.showDesk(this.#pane, "the", desk);
    if (news.length > 0) this.#mirror.showDesk(this.#pane, "news", { news });
    this.#mirror.finish();
    this.broadcastPatch();
    const dueIn = feed.dueIn();
    if (dueIn !== null) this.#wake(dueIn);
  }

  #tick(): void {
    this.#report();
    if (this.#count.recount(this.#feed.view.broadcast.the.poll?.id)) this.#wake();
  }

  #report(): void {
    const { poll } = this.#feed.view.broadcast.the;
    const votes = poll?.options.map(() => 0) ?? [];
    let watching = 0;
    for (const { claim, vote } of this.#watchers.values()) {
      if (claim.holder === "overlay") continue;
      watching++;
      if (vote && vote.poll === poll?.id) votes[vote.option] = (votes[vote.option] ?? 0) + 1;
    }
    const report: Report = { room: this.roomId, watching, poll: poll?.id ?? null, votes, cheers: this.#cheers };
    const text = JSON.stringify(report);
    const isOverdue = Date.now() - this.#reported.at >= REPORT_ALWAYS_MS;
    // A published commit can be lost between processes.
    if (isOverdue && watching > 0) this.#catchUp();
    if (text === this.#reported.text && this.#cheers.length === 0 && !isOverdue) return;
    this.#reported = { at: Date.now(), text };
    this.#cheers = [];
    this.presence.publish(crowdChannel(this.#table), report);
  }
}
