import type { AddressInfo } from "node:net";
import { type Client, defineRoom, defineServer, Room } from "@colyseus/core";
import { Encoder, StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Addressed } from "../../../shared/engine/chronicle.ts";
import type { Game } from "../../../shared/engine/game.ts";
import type { RoomState } from "../../../shared/protocol/state.ts";
import { retold } from "../rig/retold.ts";
import { entriesFor, orders, projectorsFor, run, schemaParts, worldNow } from "./rules.ts";

const { Mirror, Pane, TableState, GalleryState } = await schemaParts();
// As its own warning advises, for a state of this size.
Encoder.BUFFER_SIZE = 64 * 1024;
const { viewers, games, options } = await orders<{ flush: boolean; crowd: boolean }>();

/** Our rules and our Schema state in a room with default settings and no store. With `crowd`, all of it is public. */
class StockRoom extends Room<{ state: RoomState }> {
  override state = new (options.crowd ? GalleryState : TableState)();
  readonly #mirror = new Mirror(this.state);
  readonly #projectors = projectorsFor(viewers);
  readonly #panes = new Map<number, InstanceType<typeof Pane>>();
  #game!: Game;

  override onCreate({ table }: { table: number }) {
    this.#game = games[table]!;
    if (options.crowd) this.#panes.set(5, new Pane(null));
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
    this.#panes.set(viewer, new Pane(client.view));
    this.#show(this.#game, []);
  }

  #show(game: Game, news: readonly Addressed[]) {
    this.#game = game;
    for (const [viewer, pane] of this.#panes) {
      const eyes = this.#projectors[viewer]!;
      this.#mirror.show(pane, eyes.project(game));
      const entries = entriesFor(news, eyes.viewer);
      if (entries.length > 0) this.#mirror.showAside(pane, "news", { news: entries });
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
