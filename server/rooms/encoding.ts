import { Protocol, type Room } from "@colyseus/core";
import type { Encoder, StateView } from "@colyseus/schema";
import { isEmpty, type Phrased, TIDINGS, type Tidings, type TidingsWriter } from "../../shared/protocol/tidings.ts";
import { frameOf } from "./wire.ts";

/**
 * Every room encodes into these, which is sound because encoding never waits and each result is copied before it is
 * sent. Only the pages that get written take up memory. A room's own buffers would keep the size of its largest
 * patch for good, and Schema corrupts a record of over 16 kB that is added to a view near the end of one.
 */
const PATCHES = new Uint8Array(128 * 1024 * 1024);
const UPDATES = new Uint8Array(PATCHES.length);
const FULL_STATES = new Uint8Array(32 * 1024 * 1024).fill(Protocol.ROOM_STATE, 0, 1);

const handshakes = new WeakMap<object, Uint8Array>();

interface Serializer {
  encoder: Encoder;
  fullEncodeBuffer: Uint8Array;
  needFullEncode: boolean;
  fullEncodeCache: Uint8Array | undefined;
  handshakeCache: Uint8Array | undefined;
  handshake(): Uint8Array;
}

/** Encodes a room's patches, in place of `broadcastPatch`. Make it once the room has its state. */
export class Patches {
  readonly #serializer: Serializer;

  constructor(room: Room) {
    const { _serializer: serializer } = room as unknown as { _serializer: Serializer };
    const { encoder } = serializer;
    encoder.sharedBuffer = PATCHES;
    serializer.fullEncodeBuffer = FULL_STATES;
    // Colyseus keeps this result for the next to join, by when another room may have written over the buffer.
    const encodeAll = encoder.encodeAll.bind(encoder);
    encoder.encodeAll = (cursor, buffer) => encodeAll(cursor, buffer).slice();
    // Rooms of a kind share the description of their state.
    serializer.handshakeCache = handshakes.get(room.constructor);
    handshakes.set(room.constructor, serializer.handshake());
    this.#serializer = serializer;
  }

  /** What changed in one view, or with none in a public state. An empty patch would tell that a secret was made. */
  encode(view: StateView | null): Uint8Array | null {
    const { encoder } = this.#serializer;
    const bytes = view ? encoder.encodeView(view, 0, { offset: 0 }) : encoder.encode();
    return bytes.length > 0 ? bytes : null;
  }

  /** Call it when everyone's patch is encoded. */
  finish(): void {
    this.#serializer.encoder.discardChanges();
    this.#serializer.needFullEncode = true;
    this.#serializer.fullEncodeCache = undefined;
  }
}

/** All that one viewer gets of one change, or null if that is nothing. */
export function updateOf(writer: TidingsWriter, tidings: Tidings<Phrased>, patch: Uint8Array | null): Buffer | null {
  const hasTidings = !isEmpty(tidings);
  if (!hasTidings && !patch) return null;
  const cursor = { offset: 1 };
  UPDATES[0] = hasTidings ? Protocol.ROOM_DATA_BYTES : Protocol.ROOM_STATE_PATCH;
  if (hasTidings) {
    UPDATES[cursor.offset++] = TIDINGS;
    writer.write(UPDATES, cursor, tidings);
  }
  if (patch) UPDATES.set(patch, cursor.offset);
  return frameOf(UPDATES.subarray(0, cursor.offset + (patch?.length ?? 0)));
}
