import { setTimeout as sleep } from "node:timers/promises";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { DAMAGED, type Problem, UNSAVED } from "../../shared/protocol/http.ts";
import type { Result } from "../../shared/protocol/messages.ts";
import { log } from "../log.ts";
import { PlainError } from "../problem.ts";
import type { Store } from "../store/store.ts";
import type { Envelope } from "../table/envelope.ts";
import { type Claim, type Entrance, IN_BIN, isWatcher } from "../table/links.ts";
import { random } from "../world.ts";
import { Galleries } from "./galleries.ts";
import { DELETED, epochChannel } from "./services.ts";
import { OUTRUN, openingKey, type TableRoom } from "./table-room.ts";

const ATTEMPTS = 4;

/** Finds the one room that has a table open, and opens one if there is none. The database says which room that is. */
export class Directory {
  readonly #store: Store;
  readonly #galleries = new Galleries();
  readonly #opening = new Map<string, Promise<IRoomCache>>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Who a link makes its holder, or why it does not let them in. */
  admit(table: string, claim: Claim): Promise<Viewer | Problem> {
    return this.#withRoom(table, (room) => admitTo(room, claim));
  }

  reserve(table: string, claim: Entrance): Promise<matchMaker.ISeatReservation | Problem> {
    if (isWatcher(claim))
      return this.#galleries.reserve(table, claim).catch((error) => Promise.reject(unopened(table, error)));
    return this.#withRoom(table, async (room) => {
      const viewer = await admitTo(room, claim);
      return "error" in viewer ? viewer : matchMaker.reserveSeatFor(room, {}, claim);
    });
  }

  /** Runs a command with the server's own rights. It is applied once, however often it has to be tried. */
  run(table: string, intent: Envelope["intent"]): Promise<Result> {
    const id = random(16);
    return this.#withRoom(table, ({ roomId }) =>
      matchMaker.remoteRoomCall<TableRoom, "runAsServer">(roomId, "runAsServer", [id, intent], 15_000),
    );
  }

  /** Shuts whatever room has a deleted table open. */
  evict(table: string): void {
    matchMaker.presence.publish(epochChannel(table), DELETED);
  }

  async #withRoom<T>(table: string, use: (room: IRoomCache) => Promise<T>): Promise<T> {
    let dead: string | undefined;
    for (let attempt = 1; ; attempt++) {
      let room: IRoomCache | undefined;
      try {
        room = await this.#open(table, dead);
        return await use(room);
      } catch (error) {
        const mayHaveMoved = room !== undefined || (error as Error).message === OUTRUN;
        if (!mayHaveMoved || attempt === ATTEMPTS) throw unopened(table, error);
        dead = room?.roomId;
        if (dead) await matchMaker.driver.remove(dead);
      }
    }
  }

  #open(table: string, dead: string | undefined): Promise<IRoomCache> {
    let opening = this.#opening.get(table);
    if (!opening) {
      opening = this.#findOrCreate(table, dead).finally(() => this.#opening.delete(table));
      this.#opening.set(table, opening);
    }
    return opening;
  }

  async #findOrCreate(table: string, dead: string | undefined): Promise<IRoomCache> {
    const row = await this.#store.find(table);
    if (!row) throw new PlainError(IN_BIN.code, IN_BIN.error);
    const listed = row.room && row.room !== dead && (await listingOf(row.room));
    if (listed) return listed;
    await this.#store.checkWritable();
    return matchMaker.handleCreateRoom("table", { seen: { table, epoch: row.epoch } });
  }
}

async function listingOf(roomId: string): Promise<IRoomCache | undefined> {
  for (;;) {
    const listing = await matchMaker.driver.findOne({ roomId });
    if (listing || !(await matchMaker.presence.exists(openingKey(roomId)))) return listing;
    await sleep(50);
  }
}

/** Colyseus keeps only the message of what a room threw while it was being made. */
export function unopened(table: string, error: unknown): PlainError {
  if (error instanceof PlainError) return error;
  const { message } = error as Error;
  if (message === IN_BIN.error) return new PlainError(IN_BIN.code, message);
  log.error({ table, err: error }, "could not open a table");
  return message === DAMAGED ? new PlainError("damaged", DAMAGED) : new PlainError("store", UNSAVED);
}

async function admitTo({ roomId }: IRoomCache, claim: Claim): Promise<Viewer | Problem> {
  const verdict = await matchMaker.remoteRoomCall<TableRoom, "admit">(roomId, "admit", [claim]);
  if (!verdict) throw new Error("The room has closed");
  return verdict;
}
