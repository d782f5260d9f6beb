import { setImmediate as breathe, setTimeout as sleep } from "node:timers/promises";
import type { Intent } from "../../shared/game.ts";
import type { Stored } from "../../shared/rules/scenes/records.ts";
import type { Context, Visit } from "../http/access.ts";
import { addressOf, BATCH, keyOf } from "../picture-address.ts";
import { PlainError } from "../problem.ts";
import { type Blobs, MAX_TABLE_BYTES } from "../store/blobs.ts";
import { random } from "../world.ts";

/** A batch that is younger may belong to an upload that is still going on. */
const SETTLED_MS = 5 * 60_000;
const LONGEST_REST_MS = 5;
/** About a millisecond of writing and syncing. */
export const PART_BYTES = 256 * 1024;

export const partName = (token: string, part: number): string => `${keyOf(token)}-part-${part}`;

/** A table that is being made has no game yet. */
type Place = Pick<Visit, "table"> & Partial<Pick<Visit, "game">>;

/** The blobs of one upload, which are stored together with the command that uses them, or not at all. */
export class Batch {
  readonly #name = `pic${Date.now().toString(36).padStart(9, "0")}${random(6)}`;
  readonly #blobs = new Map<string, () => Uint8Array | Promise<Uint8Array>>();
  #size = 0;
  readonly #place: Place;

  constructor(place: Place) {
    this.#place = place;
  }

  #newToken(): string {
    return `${this.#name}${random(24)}`;
  }

  /** Returns the address that serves it. */
  add(bytes: Uint8Array): string {
    return this.addLater(bytes.length, () => bytes);
  }

  /** The same, for a picture that is fetched when its turn comes to be stored. */
  addLater(length: number, read: () => Uint8Array | Promise<Uint8Array>): string {
    const token = this.#newToken();
    this.#blobs.set(keyOf(token), read);
    this.#size += length;
    return addressOf(this.#place.table.id, token);
  }

  /** A file as it was uploaded. It is kept in parts, since one write of 50 MB would stall every table. */
  addOriginal(length: number, read: (from: number, to: number) => Uint8Array | Promise<Uint8Array>): Stored {
    const batch = this.#newToken();
    const parts = Math.ceil(length / PART_BYTES);
    this.#size += length;
    for (let part = 0; part < parts; part++) {
      this.#blobs.set(partName(batch, part), () => read(part * PART_BYTES, (part + 1) * PART_BYTES));
    }
    return { batch, parts };
  }

  /** Stores them all, or none. */
  async write(blobs: Blobs, isWanted: () => boolean): Promise<void> {
    const { table, game } = this.#place;
    if (game && Number(table.bytes) + this.#size > MAX_TABLE_BYTES) await sweep(blobs, { table, game });
    try {
      for (const [name, read] of this.#blobs) {
        const bytes = await read();
        const start = performance.now();
        await blobs.put(table.id, name, bytes);
        // Another table's command takes several turns of the event loop, and should meet one of these writes at most.
        await sleep(Math.min(performance.now() - start, LONGEST_REST_MS));
      }
      if (!isWanted()) throw new PlainError("input", "The upload was cancelled.");
    } catch (error) {
      await blobs.removeAll(table.id, this.#name);
      throw error;
    }
  }

  async commit({ store: { blobs }, directory }: Context, intent: Intent, isWanted: () => boolean): Promise<void> {
    const { table } = this.#place;
    await this.write(blobs, isWanted);
    // If this throws, the command may have landed all the same, so the blobs stay.
    const result = await directory.run(table.id, intent);
    if (result.ok) return;
    await blobs.removeAll(table.id, this.#name);
    throw new PlainError("input", result.reason);
  }
}

/** Pictures that are out of use are kept for undo and replays, until the table needs their room. */
async function sweep(blobs: Blobs, { table, game }: Required<Place>): Promise<void> {
  const inUse = JSON.stringify(game);
  const batches = new Map(
    (await blobs.names(table.id)).map((name) => BATCH.exec(name) ?? []).map(([batch, at]) => [batch, at]),
  );
  for (const [batch, at] of batches) {
    const isSettled = Number.parseInt(at ?? "", 36) < Date.now() - SETTLED_MS;
    if (batch && isSettled && !inUse.includes(batch)) await blobs.removeAll(table.id, batch);
  }
}

/** A file that `addOriginal` stored. `parts` is the most to look for. Null if there is no such file. */
export async function readOriginal(blobs: Blobs, table: string, { batch, parts }: Stored): Promise<Uint8Array | null> {
  const found: Uint8Array[] = [];
  while (found.length < parts) {
    const bytes = await blobs.get(table, partName(batch, found.length));
    if (!bytes) break;
    found.push(bytes);
    await breathe();
  }
  const whole = new Uint8Array(found.reduce((sum, { length }) => sum + length, 0));
  let length = 0;
  for (const bytes of found) {
    whole.set(bytes, length);
    length += bytes.length;
    await breathe();
  }
  return length > 0 ? whole : null;
}
