import { isDeepStrictEqual } from "node:util";
import { type Client, CloseCode } from "@colyseus/core";
import * as z from "zod";
import type { Addressed } from "../../shared/engine/chronicle.ts";
import type { Cue } from "../../shared/engine/command.ts";
import type { View } from "../../shared/engine/game.ts";
import { nextCue, SERVER } from "../../shared/engine/run.ts";
import { seatId } from "../../shared/engine/values.ts";
import { GM, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { CLOSED, type Problem, type Result, UNSAVED } from "../../shared/protocol/contract.ts";
import { TableState } from "../../shared/protocol/state.ts";
import { log } from "../log.ts";
import { timeCommand } from "../metrics.ts";
import { type Commit, Damaged, Fenced, type Lease, orDamaged } from "../store/journal.ts";
import { Archive } from "../table/archive.ts";
import { type Envelope, readEnvelope } from "../table/envelope.ts";
import { aftermath, commitChannel } from "../table/feed.ts";
import { admission, type Claim, currentClaim, signerOf } from "../table/links.ts";
import { LiveTable } from "../table/live-table.ts";
import { type Lens, lensOf } from "../views/lens.ts";
import { Projector } from "../views/project.ts";
import { random } from "../world.ts";
import { CrowdCount, crowdChannel, type Report } from "./crowd.ts";
import { Desks, deskChanges } from "./desk.ts";
import { Patches } from "./encoding.ts";
import { epochChannel, GuardedRoom, READ_COST, refusal, type Services, TOO_MUCH } from "./guarded-room.ts";
import { Guest } from "./guest.ts";
import { Mirror } from "./mirror.ts";
import { reachesViewer, signalChannel, signalShape } from "./signals.ts";
import { Updates } from "./updates.ts";

const MAX_SOCKETS_PER_SEAT = 12;
export const OUTRUN = "Another room opened this table first";

/** Set from before a room takes its table, so that no other process takes it for dead while it loads. */
export const openingKey = (room: string): string => `opening:${room}`;
const OPENING_SECONDS = 3;

/** Carries commands from sockets to one table, and what each viewer may know of the outcome back. */
export class TableRoom extends GuardedRoom {
  #store!: Services["store"];
  #table!: LiveTable;
  #mirror!: Mirror;
  #patches!: Patches;
  #desks!: Desks;
  #serverEyes!: Projector;
  readonly #guests = new Map<Client, Guest>();
  readonly #count = new CrowdCount(() => void this.#table.inTurn(() => this.#flush()));
  #cued: { cue: Cue; timer: NodeJS.Timeout } | null = null;

  override async onCreate({ services, seen }: { services: () => Services; seen: Lease }): Promise<void> {
    const { store, address } = services();
    this.#store = store;
    await this.presence.setex(openingKey(this.roomId), "1", OPENING_SECONDS);
    const table = await LiveTable.open(store, seen, this.roomId);
    if (!table) throw new Error(OUTRUN);
    this.#table = table;
    this.archive = new Archive(store, table.row);
    this.state = new TableState();
    this.#patches = new Patches(this);
    this.#mirror = new Mirror(this.state);
    this.#desks = new Desks(table.row, address, this.#count);
    this.#serverEyes = this.#projector(GM);
    orDamaged(() => this.#serverEyes.project(table.moment.game));
    this.presence.publish(epochChannel(seen.table), table.row.epoch);
    await this.hear<number>(epochChannel(seen.table), (epoch) => epoch > table.row.epoch && this.close(CLOSED.moved));
    await this.hear<Report>(crowdChannel(seen.table), (report) => this.#count.hear(report));
    this.#listen();
  }

  #listen(): void {
    this.answer(
      "hello",
      z.unknown(),
      (client) =>
        this.#table.inTurn(async () => {
          const guest = this.#guest(client);
          const page = await this.archive.page(this.lensFor(client, false));
          guest.isPresent = true;
          this.#takeAttendance();
          this.guarded(() => this.#awaitCue());
          return page;
        }),
      READ_COST,
    );
    this.answer("look", z.union([seatId, z.literal("spectator"), z.null()]), (client, whose) => {
      const guest = this.#guest(client);
      if (guest.viewer.role !== "gm") return refusal("Only the GM can do that.");
      guest.through = whose && this.#projector(whose === "spectator" ? SPECTATOR : { role: "player", seat: whose });
      return this.#table.inTurn(() => this.#flush()).then(() => ({}));
    });
    this.answer("signal", signalShape, (client, signal) => {
      const { viewer } = this.#guest(client);
      const { game } = this.#table.moment;
      const signalled = { ...signal, seat: viewer.seat, name: game.seats[viewer.seat]?.name };
      for (const other of this.#guests.values()) {
        if (other.client !== client && reachesViewer(game, signal, viewer, other.viewer))
          other.client.send("signal", signalled);
      }
      if (viewer.role === "gm" && signal.type !== "ruler")
        this.presence.publish(signalChannel(this.#table.row.id), signalled);
      return {};
    });
  }

  /** Called by the HTTP routes, perhaps from another process. */
  admit(claim: Claim): Viewer | Problem | null {
    if (this.isClosed) return null;
    return admission(this.#table.moment.game, claim);
  }

  /** Called by the HTTP routes, perhaps from another process. */
  runAsServer(id: string, intent: Envelope["intent"]): Promise<Result> {
    const start = performance.now();
    return this.#table.inTurn(() => this.#submit({ id, intent }, null, start));
  }

  override onJoin(client: Client, _options: unknown, claim: Claim): void {
    const viewer = this.admit(claim);
    if (!viewer || "error" in viewer) {
      client.leave(CLOSED.revoked);
      return;
    }
    const sharing = [...this.#guests.values()].filter((guest) => guest.claim.holder === claim.holder);
    if (sharing.length >= MAX_SOCKETS_PER_SEAT) this.#turnOut(sharing[0] as Guest, CLOSED.crowded);
    const projector = sharing[0]?.projector ?? (viewer.role === "gm" ? this.#serverEyes : this.#projector(viewer));
    this.#guests.set(client, new Guest(client, claim, projector));
  }

  override onLeave(client: Client): void {
    const guest = this.#guests.get(client);
    if (!guest) return;
    this.#dismiss(guest);
    void this.#table.inTurn(() => this.#takeAttendance());
  }

  override async onDispose(): Promise<void> {
    super.onDispose();
    this.presence.del(openingKey(this.roomId));
    clearTimeout(this.#cued?.timer);
    this.#count.stop();
    await this.#table?.inTurn(() => undefined);
  }

  /** Refusals too wait their turn, since answers go out in the order of the commands. */
  protected override onCommand(client: Client, bytes: Buffer): void {
    const guest = this.#guests.get(client);
    if (!guest) return;
    const start = performance.now();
    const envelope = guest.allowance.take() ? readEnvelope(bytes) : TOO_MUCH;
    void this.#table.inTurn(async () => {
      // Once a command has gone unanswered, no later answer may be taken for its own. The sender rejoins and resends.
      if (this.isClosed) return;
      try {
        if (envelope.ok) await this.#submit(envelope.value, guest, start);
        else guest.answer = envelope;
        guest.sendAnswer();
      } catch (error) {
        if (this.isClosed) return;
        log.error({ table: this.#table.row.id, err: error }, "a command was not answered");
        this.#turnOut(guest, CloseCode.WITH_ERROR);
      }
    });
  }

  protected override mayAsk(client: Client, cost: number): boolean {
    return this.#guests.get(client)?.allowance.take(cost) ?? false;
  }

  protected override lensFor(client: Client, isReplay: boolean): Lens {
    return lensOf(this.#table.moment.game, this.#guest(client).viewer, { isReplay });
  }

  protected override viewFor(client: Client): View {
    return this.#guest(client).projector.project(this.#table.moment.game);
  }

  #guest(client: Client): Guest {
    return this.#guests.get(client) as Guest;
  }

  #projector(viewer: Viewer): Projector {
    return new Projector(viewer, signerOf(this.#table.row));
  }

  /** Call it in the table's turn. */
  async #submit(envelope: Envelope, guest: Guest | null, start: number): Promise<Result> {
    if (this.isClosed) throw new Error(UNSAVED);
    const { game } = this.#table.moment;
    const standing = guest && admission(game, guest.claim);
    const view = (guest?.projector ?? this.#serverEyes).project(game);
    let outcome: { result: Result; commit?: Commit };
    try {
      if (standing && "error" in standing) outcome = { result: refusal(standing.error) };
      else outcome = await this.#table.submit(envelope, guest?.viewer ?? SERVER, view);
    } catch (error) {
      outcome = { result: this.#failed(error, start) };
    }
    const { result, commit } = outcome;
    if (guest) guest.answer = result;
    if (commit) this.guarded(() => this.#publish(commit, guest));
    timeCommand(result.ok ? "stored" : "refused", start);
    return result;
  }

  #failed(error: unknown, start: number): Result {
    if (!(error instanceof Fenced)) log.error({ table: this.#table.row.id, err: error }, "a command was not saved");
    // Only going back reads the journal, and the present is none the worse for a hole in the past.
    if (error instanceof Damaged) return refusal("That part of this table's past cannot be read.");
    timeCommand("unsaved", start);
    this.#store.isInDoubt ||= !(error instanceof Fenced);
    this.close(error instanceof Fenced ? CLOSED.moved : CLOSED.unsaved);
    throw new Error(UNSAVED);
  }

  #publish(commit: Commit, sender: Guest | null): void {
    if (commit.changes.some(({ collection }) => collection === "links" || collection === "seats"))
      this.#checkLinks(sender);
    this.#flush(commit.news);
    aftermath.set(commit, this.#table.moment);
    this.presence.publish(commitChannel(this.#table.row.id), commit);
    this.#awaitCue();
  }

  #checkLinks(sender: Guest | null): void {
    const { game } = this.#table.moment;
    // A GM who replaces their own link stays, and is handed the new one.
    if (sender) sender.claim = currentClaim(game, sender.claim.holder);
    for (const guest of this.#guests.values()) {
      if ("error" in admission(game, guest.claim)) this.#turnOut(guest, CLOSED.revoked);
    }
  }

  /** It is forgotten at once, since a dead link takes long to close. */
  #turnOut(guest: Guest, code: number): void {
    this.#dismiss(guest);
    guest.client.leave(code);
  }

  #dismiss(guest: Guest): void {
    this.#guests.delete(guest.client);
    this.#mirror.drop(guest.pane);
  }

  #takeAttendance(): void {
    const seats = [...this.#guests.values()].flatMap(({ isPresent, viewer }) => (isPresent && viewer.seat) || []);
    this.#desks.online = [...new Set(seats)].sort();
    this.#flush();
  }

  #flush(news: readonly Addressed[] = []): void {
    const { moment } = this.#table;
    this.guarded(() => {
      const present: Guest[] = [];
      for (const guest of this.#guests.values()) {
        if (!guest.isPresent) continue;
        present.push(guest);
        this.#mirror.show(guest.pane, guest.shown(moment.game));
      }
      this.#mirror.finish();
      const updates = new Updates(this.#patches, news);
      const company = this.#desks.companyAt(moment.game);
      for (const guest of present) updates.send(guest, deskChanges(guest, company, moment));
      this.#patches.finish();
    });
  }

  /** A cue that stays the same keeps its time, so that talk does not put it off. */
  #awaitCue(): void {
    const cue = nextCue(this.#table.moment.game);
    if (this.#cued ? isDeepStrictEqual(cue, this.#cued.cue) : !cue) return;
    clearTimeout(this.#cued?.timer);
    const send = (intent: Cue["intent"]): void => {
      this.#cued = null;
      this.runAsServer(random(16), intent).catch(() => undefined);
    };
    this.#cued = cue && { cue, timer: setTimeout(send, cue.afterMs, cue.intent) };
  }
}
