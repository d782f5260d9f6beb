import type { AddressInfo } from "node:net";
import { type Client, defineRoom, defineServer, Room } from "@colyseus/core";
import { Encoder, StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Addressed, Entry } from "../../../shared/engine/chronicle.ts";
import type { Game, Records } from "../../../shared/engine/game.ts";
import { isShallowEqual } from "../../../shared/engine/memo.ts";
import type { RoomState } from "../../../shared/protocol/state-type.ts";
import { retold } from "../rig/retold.ts";
import { entriesFor, orders, projectorsFor, run, schemaParts, worldNow } from "./rules.ts";
import { stockState, Viewer } from "./stock-state.ts";

const { emptyState, writeView, NO_RECORDS } = await schemaParts();
// As its own warning advises, for a state of this size.
Encoder.BUFFER_SIZE = 128 * 1024;
const { viewers, games, options } = await orders<{ flush: boolean; crowd: boolean; patchRate?: number }>();

const State = stockState(options.crowd);

/** Our rules and our Schema state in a room with default settings and no store. With `crowd`, all of it is public. */
class StockRoom extends Room<{ state: InstanceType<typeof State> }> {
  override state = new State();
  readonly #projectors = projectorsFor(viewers);
  readonly #seats = new Map<number, { view: Records; row: InstanceType<typeof Viewer> }>();
  #game!: Game;

  override onCreate({ table }: { table: number }) {
    this.#game = games[table]!;
    if (options.patchRate) this.patchRate = options.patchRate;
    if (options.crowd) this.#seat(5, null);
    this.#show(this.#game, []);
    this.onMessage("command", (_, { sender, intent }) => {
      const eyes = this.#projectors[sender]!;
      const view = eyes.project(this.#game);
      const outcome = run(this.#game, view, eyes.viewer, retold(intent, view), worldNow());
      if (!outcome.ok) throw new Error(outcome.reason);
      this.#show(outcome.value.game, outcome.value.news);
      if (options.flush) this.broadcastPatch();
    });
  }

  override onJoin(client: Client, { viewer }: { viewer: number }) {
    if (options.crowd) return;
    client.view = new StateView();
    this.#seat(viewer, client.view);
    this.#show(this.#game, []);
  }

  #seat(viewer: number, stateView: StateView | null) {
    const [game, view] = [emptyState(), this.#projectors[viewer]!.project(this.#game)];
    writeView(game, NO_RECORDS, view);
    const row = new Viewer({ game });
    this.state.viewers.set(String(viewer), row);
    stateView?.add(row);
    this.#seats.set(viewer, { view, row });
  }

  #show(game: Game, news: readonly Addressed[]) {
    this.#game = game;
    let last = { entries: [] as Entry[], text: "" };
    for (const [viewer, seat] of this.#seats) {
      const eyes = this.#projectors[viewer]!;
      const view = eyes.project(game);
      writeView(seat.row.game as RoomState, seat.view, view);
      seat.view = view;
      const entries = entriesFor(news, eyes.viewer);
      if (entries.length === 0) continue;
      if (!isShallowEqual(entries, last.entries)) last = { entries, text: JSON.stringify(entries) };
      seat.row.news = last.text;
    }
  }
}

const transport = new WebSocketTransport();
await defineServer({ transport, greet: false, rooms: { stock: defineRoom(StockRoom).filterBy(["table"]) } }).listen(
  0,
  "127.0.0.1",
);
process.send!({ port: (transport.server!.address() as AddressInfo).port });
