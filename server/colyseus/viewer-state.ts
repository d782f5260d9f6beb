import { Protocol } from "@colyseus/core";
import { Encoder, type MapSchema, type Schema } from "@colyseus/schema";
import { applyChanges, changesBetween, differingCollections, eachDifference } from "../../shared/engine/changes.ts";
import type { Collection, Records, View } from "../../shared/engine/game.ts";
import { latest } from "../../shared/engine/latest.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import { PLACES, type Place, STATE_LAYOUT } from "../../shared/protocol/state.ts";
import type { RoomState } from "../../shared/protocol/state-type.ts";
import { nextSlice } from "../pace.ts";
import { write } from "./schema-writer.ts";

const PLACE_OF = new Map(PLACES.map((place) => [place.collection, place]));

const SLICE_MS = 2;
const RECORDS_A_SLICE = 60;

const EMPTY: Record<string, Record<string, object>> = {};
for (const subject in STATE_LAYOUT.fields) EMPTY[subject] = {};
for (const { subject, collection, single } of PLACES)
  if (!single) Object.assign(EMPTY[subject] ?? {}, { [collection]: {} });

/** Every subject, with no record. */
export const emptyState = (): RoomState => write(STATE_LAYOUT, undefined, undefined, EMPTY) as RoomState;

/** Most viewers of a table go through the same change to a collection, one after another. */
const changeOf = latest((_: Place, before: Records[Collection], after: Records[Collection]) => {
  const records: { id: string; was: object | undefined; is: object | undefined }[] = [];
  let bytes = 0;
  eachDifference(before, after, (id, was, is) => {
    records.push({ id, was, is });
    bytes += mostBytes(id) + mostBytes(was) + mostBytes(is);
  });
  return { records, bytes };
});

/**
 * Brings a state from one view to another. Returns more than the number of bytes that the change can take.
 * The benchmark gives its stock room the same state by it. @public
 */
export function writeView(state: RoomState, before: Records, after: Records): number {
  let bytes = 0;
  for (const collection of differingCollections(before, after)) {
    const place = PLACE_OF.get(collection) as Place;
    const change = changeOf(place, before[collection], after[collection]);
    const subject = state[place.subject as keyof RoomState] as unknown as Record<string, unknown>;
    const map = subject[collection] as MapSchema;
    for (const { id, was, is } of change.records) {
      if (place.single) subject[collection] = write(place.record, subject[collection], was, is);
      else if (!is) map.delete(id);
      else if (was) write(place.record, map.get(id), was, is);
      else map.set(id, write(place.record, undefined, undefined, is));
    }
    bytes += change.bytes;
  }
  return bytes;
}

/** With the ids, indexes and operations around it. */
const MOST_BYTES_A_VALUE = 48;

function mostBytes(value: unknown): number {
  let bytes = MOST_BYTES_A_VALUE;
  if (typeof value === "string") bytes += 3 * value.length;
  else if (Array.isArray(value)) for (const item of value) bytes += mostBytes(item);
  else if (typeof value === "object")
    for (const key in value) bytes += 3 * key.length + mostBytes(value[key as keyof object]);
  return bytes;
}

/**
 * The Schema state of one viewer, or of a whole gallery. It holds their projection and nothing else, so no patch can
 * carry a secret. A StateView would not do: it can hide a record, but not show two viewers different ones under one id.
 */
export class ViewerState {
  readonly #state: RoomState;
  readonly #encoder: Encoder<Schema>;
  #view: Records;
  #whole: Buffer | null = null;

  /** `state` holds the view `held` already. */
  constructor(view: Records, state = emptyState(), held: Records = NO_RECORDS) {
    writeView(state, held, view);
    this.#state = state;
    this.#view = view;
    this.#encoder = new Encoder<Schema>(this.#state);
    this.#encoder.discardChanges();
  }

  /** Makes one that is ready to be sent. A vast map takes long, so other work gets its turn between collections. */
  static async paced(view: Records): Promise<ViewerState> {
    const state = emptyState();
    let since = performance.now();
    const pause = async (): Promise<void> => {
      await nextSlice();
      since = performance.now();
    };
    const isDue = (): boolean => performance.now() - since > SLICE_MS;
    for (const name of differingCollections(NO_RECORDS, view)) {
      writeView(state, { [name]: NO_RECORDS[name] } as Records, view);
      if (isDue()) await pause();
    }
    const made = new ViewerState(view, state, view);
    if (isDue()) await pause();
    made.whole();
    return made;
  }

  /** The message that gives someone who joins all of the state. */
  whole(): Buffer {
    this.#whole ??= Buffer.from(this.#encoder.encodeAll({ offset: 1 }, this.#buffer(mostBytes(this.#view))));
    return this.#whole.fill(Protocol.ROOM_STATE, 0, 1);
  }

  /** Moves on to a view. Returns the patch, or null if nothing changed: an empty one would tell of a secret. */
  patchTo(view: Records): Buffer | null {
    const bytes = writeView(this.#state, this.#view, view);
    this.#view = view;
    if (bytes === 0) return null;
    this.#whole = null;
    const patch = this.#encoder.encode({ offset: 1 }, undefined, this.#buffer(bytes));
    this.#encoder.discardChanges();
    // A copy, since the buffer is used again while a slow socket still holds this.
    return patch.length > 1 ? Buffer.from(patch).fill(Protocol.ROOM_STATE_PATCH, 0, 1) : null;
  }

  /** Moves most of the way to a view, by the records that it adds. Some are always left for `patchTo`. */
  *patchesTowards(view: Records): Iterable<Buffer> {
    const added = changesBetween(this.#view, view).filter(({ before }) => !before);
    for (let at = 0; at + RECORDS_A_SLICE < added.length; at += RECORDS_A_SLICE) {
      const patch = this.patchTo(applyChanges(this.#view as View, added.slice(at, at + RECORDS_A_SLICE)));
      if (patch) yield patch;
    }
  }

  /** Schema would grow one that is too small, but only after a warning on the console, and for good. */
  #buffer(bytes: number): Uint8Array {
    const { sharedBuffer } = this.#encoder;
    return bytes < sharedBuffer.length ? sharedBuffer : Buffer.allocUnsafe(bytes);
  }
}
