import type { AddressInfo } from "node:net";
import { type Client, defineRoom, defineServer, Room } from "@colyseus/core";
import { Encoder, StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Addressed, Entry } from "../../../shared/engine/chronicle.ts";
import type { Game } from "../../../shared/engine/game.ts";
import { isShallowEqual } from "../../../shared/engine/memo.ts";
import type { RoomState } from "../../../shared/protocol/state.ts";
import { retold } from "../rig/retold.ts";
import { entriesFor, orders, projectorsFor, run, schemaParts, worldNow } from "./rules.ts";

const { Mirror, Pane, TableState, GalleryState } = await schemaParts();
// As its own warning advises, for a state of this size.
Encoder.BUFFER_SIZE = 64 * 1024;
const { viewers, games, options } = await orders<{ flush: boolean; crowd: boolean }>();

// Entries ride in the state, since messages of their own would cost it a second write to each socket.
const News = schema({ text: t.string() }, "News");
const news = t.map(News);
const Base = (options.crowd ? GalleryState : TableState) as unknown as typeof News;
const State = Base.extend({ news: options.crowd ? news : news.view() }, "StockState");

/** Our rules and our Schema state in a room with default settings and no store. With `crowd`, all of it is public. */
class StockRoom extends Room<{ state: InstanceType<typeof State> }> {
  override state = new State();
  readonly #mirror = new Mirror(this.state as unknown as RoomState);
  readonly #projectors = projectorsFor(viewers);
  readonly #panes = new Map<number, { pane: InstanceType<typeof Pane>; row: InstanceType<typeof News> }>();
  #game!: Game;

  override onCreate({ table }: { table: number }) {
    this.#game = games[table]!;
    if (options.crowd) this.#seat(5, null);
    this.#show(this.#game, []);
    this.onMessage("command", (client: Client, intent) => {
      const eyes = this.#projectors[client.userData]!;
      const view = eyes.project(this.#game);
      const outcome = run(this.#game, view, eyes.viewer, retold(intent, view), worldNow());
      if (!outcome.ok) throw new Error(outcome.reason);
      this.#show(outcome.value.game, outcome.value.news);
      if (options.flush) this.broadcastPatch();
    });
  }

  override onJoin(client: Client, { viewer }: { viewer: number }) {
    client.userData = viewer;
    if (options.crowd) return;
    client.view = new StateView();
    this.#seat(viewer, client.view);
    this.#show(this.#game, []);
  }

  #seat(viewer: number, view: StateView | null) {
    const row = new News();
    this.state.news.set(String(viewer), row);
    view?.add(row);
    this.#panes.set(viewer, { pane: new Pane(view), row });
  }

  #show(game: Game, news: readonly Addressed[]) {
    this.#game = game;
    let last = { entries: [] as Entry[], text: "" };
    for (const [viewer, { pane, row }] of this.#panes) {
      const eyes = this.#projectors[viewer]!;
      this.#mirror.show(pane, eyes.project(game));
      const entries = entriesFor(news, eyes.viewer);
      if (entries.length === 0) continue;
      if (!isShallowEqual(entries, last.entries)) last = { entries, text: JSON.stringify(entries) };
      row.text = last.text;
    }
    this.#mirror.finish();
  }
}

const transport = new WebSocketTransport();
await defineServer({ transport, greet: false, rooms: { stock: defineRoom(StockRoom).filterBy(["table"]) } }).listen(
  0,
  "127.0.0.1",
);
process.send!({ port: (transport.server!.address() as AddressInfo).port });
