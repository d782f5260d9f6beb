import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { Problem } from "../../shared/protocol/http.ts";
import type { Claim } from "../table/links.ts";
import type { GalleryRoom } from "./gallery-room.ts";

/** Seats spectators in this process's galleries, and opens another when those are full. */
export class Galleries {
  readonly #rooms = new Map<string, Set<IRoomCache>>();
  readonly #opening = new Map<string, Promise<unknown>>();

  async reserve(table: string, claim: Claim): Promise<matchMaker.ISeatReservation | Problem> {
    const key = `${table}.${claim.holder}`;
    for (;;) {
      for (const listing of this.#rooms.get(key) ?? []) {
        const room = matchMaker.getLocalRoomById(listing.roomId) as GalleryRoom | undefined;
        if (!room) this.#forget(key, listing);
        if (!room || room.hasReachedMaxClients()) continue;
        const viewer = room.admit(claim);
        return "error" in viewer ? viewer : matchMaker.reserveSeatFor(listing, {}, claim);
      }
      await this.#open(key, table, claim.holder);
    }
  }

  #forget(key: string, listing: IRoomCache): void {
    this.#rooms.get(key)?.delete(listing);
    if (this.#rooms.get(key)?.size === 0) this.#rooms.delete(key);
  }

  #open(key: string, table: string, holder: string): Promise<unknown> {
    let opening = this.#opening.get(key);
    if (!opening) {
      opening = matchMaker
        .handleCreateRoom("gallery", { table, holder })
        .then((listing) => this.#rooms.set(key, (this.#rooms.get(key) ?? new Set()).add(listing)))
        .finally(() => this.#opening.delete(key));
      this.#opening.set(key, opening);
    }
    return opening;
  }
}
