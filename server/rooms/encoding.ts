import { Protocol, type Room } from "@colyseus/core";
import type { Encoder, StateView } from "@colyseus/schema";
import type { Guest } from "./guest.ts";
import { frameOf } from "./wire.ts";

/**
 * Every room encodes into these, which is sound because encoding never waits and each result is copied before it is
 * sent. Only the pages that get written take up memory. A room's own buffers would keep the size of its largest
 * patch for good, and Schema corrupts a record of over 16 kB that is added to a view near the end of one.
 */
const PATCHES = new Uint8Array(128 * 1024 * 1024);
const FULL_STATES = new Uint8Array(32 * 1024 * 1024).fill(Protocol.ROOM_STATE, 0, 1);

const handshakes = new WeakMap<object, Uint8Array>();

interface Serializer {
  encoder: Encoder;
  fullEncodeBuffer: Uint8Array;
  handshakeCache: Uint8Array | undefined;
  handshake(): Uint8Array;
}

/** Call it once the room has its state. Rooms of a kind also share the description of that state. */
export function shareEncoding(room: Room): Encoder {
  const { _serializer: serializer } = room as unknown as { _serializer: Serializer };
  const { encoder } = serializer;
  encoder.sharedBuffer = PATCHES;
  serializer.fullEncodeBuffer = FULL_STATES;
  // Colyseus keeps this result for the next to join, by when another room may have written over the buffer.
  const encodeAll = encoder.encodeAll.bind(encoder);
  encoder.encodeAll = (cursor, buffer) => encodeAll(cursor, buffer).slice();
  serializer.handshakeCache = handshakes.get(room.constructor);
  handshakes.set(room.constructor, serializer.handshake());
  return encoder;
}

/**
 * In place of `broadcastPatch`, for a state with nothing public. Guests whose panes changed alike share one encoding.
 * One who saw no change gets nothing, where Colyseus's empty patch would tell them that a secret was made.
 */
export function sendPatches(encoder: Encoder, guests: readonly Guest[]): void {
  const frames = new Map<string, Buffer | null>().set("", null);
  PATCHES[0] = Protocol.ROOM_STATE_PATCH;
  for (const guest of guests) {
    const { touched, stateView } = guest.pane;
    if (!frames.has(touched)) {
      const bytes = encoder.encodeView(stateView as StateView, 1, { offset: 1 });
      frames.set(touched, bytes.length > 1 ? frameOf(bytes) : null);
    }
    const frame = frames.get(touched);
    if (frame) guest.send(frame);
  }
  encoder.discardChanges();
}
