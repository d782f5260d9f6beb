import type { Client } from "@colyseus/core";
import * as z from "zod";
import type { View } from "../../shared/engine/game.ts";
import { seatId } from "../../shared/engine/values.ts";
import { GM, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import type { Problem } from "../../shared/protocol/http.ts";
import { CLOSED, type Result } from "../../shared/protocol/messages.ts";
import { TableState } from "../../shared/protocol/state.ts";
import { type Lease, orDamaged } from "../store/journal.ts";
import { Archive } from "../table/archive.ts";
import type { Envelope } from "../table/envelope.ts";
import { admission, type Claim, signerOf } from "../table/links.ts";
import { LiveTable } from "../table/live-table.ts";
import { type HistoryFilter, historyFilterOf } from "../views/history.ts";
import { Projector } from "../views/project.ts";
import { CrowdCount, crowdChannel, type Report } from "./crowd.ts";
import { Dealer } from "./dealer.ts";
import { Desks } from "./desk.ts";
import { Patches } from "./encoding.ts";
import { epochChannel, GuardedRoom, READ_COST, refusal, type Services } from "./guarded-room.ts";
import type { Guest } from "./guest.ts";
import { Guests } from "./guests.ts";
import { Mirror } from "./mirror.ts";
import { reachesViewer, signalChannel, signalShape } from "./signals.ts";

export const OUTRUN = "Another room opened this table first";

/** Set from before a room takes its table, so that no other process takes it for dead while it loads. */
export const openingKey = (room: string): string => `opening:${room}`;
const OPENING_SECONDS = 3;

/** Carries commands from sockets to one table, and what each viewer may know of the outcome back. */
export class TableRoom extends GuardedRoom {
  #table!: LiveTable;
  #guests!: Guests;
  #dealer!: Dealer;
  #gmEyes!: Projector;
  readonly #count = new CrowdCount(() => void this.#table.inTurn(() => this.#flush()));

  override async onCreate({ services, seen }: { services: () => Services; seen: Lease }): Promise<void> {
    const { store, address } = services();
    await this.presence.setex(openingKey(this.roomId), "1", OPENING_SECONDS);
    const table = await LiveTable.open(store, seen, this.roomId);
    if (!table) throw new Error(OUTRUN);
    this.#table = table;
    this.archive = new Archive(store, table.row);
    this.state = new TableState();
    const guests = new Guests(new Mirror(this.state), new Patches(this), new Desks(table.row, address, this.#count));
    const context = this.#projector(GM);
    this.#guests = guests;
    this.#gmEyes = context;
    this.#dealer = new Dealer({ store, table, guests, context, presence: this.presence, shutter: this.shutter });
    orDamaged(() => context.project(table.version.game));
    this.presence.publish(epochChannel(seen.table), table.row.epoch);
    await this.hear<number>(
      epochChannel(seen.table),
      (epoch) => epoch > table.row.epoch && this.shutter.close(CLOSED.moved),
    );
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
          const page = await this.archive.page(this.historyFilterFor(client, false));
          this.#guests.greet(guest);
          this.#flush();
          this.shutter.guard(() => this.#dealer.awaitCue());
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
      const { game } = this.#table.version;
      const signalled = { ...signal, seat: viewer.seat, name: game.seats[viewer.seat]?.name };
      for (const other of this.#guests.all) {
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
    if (this.shutter.isClosed) return null;
    return admission(this.#table.version.game, claim);
  }

  /** Called by the HTTP routes, perhaps from another process. */
  runAsServer(id: string, intent: Envelope["intent"]): Promise<Result> {
    return this.#dealer.runAsServer({ id, intent });
  }

  override onJoin(client: Client, _options: unknown, claim: Claim): void {
    const viewer = this.admit(claim);
    if (!viewer || "error" in viewer) {
      client.leave(CLOSED.revoked);
      return;
    }
    this.#guests.seat(client, claim, () => (viewer.role === "gm" ? this.#gmEyes : this.#projector(viewer)));
  }

  override onLeave(client: Client): void {
    const guest = this.#guests.find(client);
    if (guest) this.#guests.dismiss(guest);
    void this.#table.inTurn(() => this.#flush());
  }

  override async onDispose(): Promise<void> {
    super.onDispose();
    this.presence.del(openingKey(this.roomId));
    this.#dealer?.stop();
    this.#count.stop();
    await this.#table?.inTurn(() => undefined);
  }

  protected override onCommand(client: Client, bytes: Buffer): void {
    const guest = this.#guests.find(client);
    if (guest) this.#dealer.take(guest, bytes);
  }

  protected override mayAsk(client: Client, cost: number): boolean {
    return this.#guests.find(client)?.allowance.take(cost) ?? false;
  }

  protected override historyFilterFor(client: Client, isReplay: boolean): HistoryFilter {
    return historyFilterOf(this.#table.version.game, this.#guest(client).viewer, { isReplay });
  }

  protected override viewFor(client: Client): View {
    return this.#guest(client).projector.project(this.#table.version.game);
  }

  #guest(client: Client): Guest {
    return this.#guests.find(client) as Guest;
  }

  #projector(viewer: Viewer): Projector {
    return new Projector(viewer, signerOf(this.#table.row));
  }

  #flush(): void {
    this.shutter.guard(() => this.#guests.show(this.#table.version));
  }
}
