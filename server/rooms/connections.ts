import type { Client } from "@colyseus/core";
import type { Addressed } from "../../shared/engine/chronicle.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { SeatId } from "../../shared/engine/values.ts";
import { CLOSED } from "../../shared/protocol/messages.ts";
import type { ViewerState } from "../colyseus/viewer-state.ts";
import type { GameVersion } from "../store/snapshots.ts";
import { admission, currentClaim, type Entrance } from "../table/links.ts";
import type { Projector } from "../views/project.ts";
import { Connection } from "./connection.ts";
import type { Desks } from "./desk.ts";

const MAX_SOCKETS_PER_SEAT = 12;

/** The sockets at one table, which it keeps up to date. */
export class Connections {
  #all: readonly Connection[] = [];
  readonly #desks: Desks;

  constructor(desks: Desks) {
    this.#desks = desks;
  }

  get all(): readonly Connection[] {
    return this.#all;
  }

  /** The sockets of one seat share the projector that the first came with. */
  add(client: Client, claim: Entrance, projector: Projector, state: ViewerState, version: GameVersion): Connection {
    const sharing = this.#all.filter((it) => it.claim.holder === claim.holder);
    const [oldest] = sharing;
    if (oldest && sharing.length >= MAX_SOCKETS_PER_SEAT) this.close(oldest, CLOSED.crowded);
    this.#desks.setOnline([...this.#all.map(({ viewer }) => viewer.seat), claim.holder as SeatId]);
    const connection = new Connection(client, claim, oldest?.projector ?? projector, state, this.#desks, version);
    this.#all = [...this.#all, connection];
    return connection;
  }

  remove(client: Client): void {
    this.#all = this.#all.filter((it) => it.client !== client);
    this.#desks.setOnline(this.#all.map(({ viewer }) => viewer.seat));
  }

  /** It is forgotten at once, since a dead link takes long to close. */
  close({ client }: Connection, code: number): void {
    this.remove(client);
    client.leave(code);
  }

  checkLinks(game: Game, sender: Connection | null): void {
    // A GM who replaces their own link stays, and is handed the new one.
    if (sender) sender.claim = currentClaim(game, sender.claim.holder);
    for (const it of this.#all) if ("error" in admission(game, it.claim)) this.close(it, CLOSED.revoked);
  }

  show(version: GameVersion, news?: readonly Addressed[]): void {
    for (const connection of this.#all) connection.show(version, news);
  }
}
