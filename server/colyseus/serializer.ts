import { type Client, Protocol, type Serializer } from "@colyseus/core";
import { Encoder, Reflection, type Schema } from "@colyseus/schema";
import type { RoomState } from "../../shared/protocol/state-type.ts";
import { emptyState } from "./viewer-state.ts";

function describeState(): Uint8Array {
  // The description is encoded in a buffer of this size, which every other encoder would take too.
  const usual = Encoder.BUFFER_SIZE;
  Encoder.BUFFER_SIZE = 256 * 1024;
  const description = Reflection.encode(new Encoder<Schema>(emptyState()));
  Encoder.BUFFER_SIZE = usual;
  return description;
}

/** The classes of the state, from which a client in any language builds its own. */
export const DESCRIPTION = describeState();

/** Gives each client the state of its own `ViewerState`. Rooms send the patches, each with its message. */
export class ViewerSerializer implements Serializer<RoomState> {
  readonly id = "schema";
  /** Each client's state as it was in `onJoin`, until the client asks for it. Colyseus queues what is sent meanwhile. */
  readonly firstStates = new WeakMap<Client, Uint8Array>();

  handshake(): Uint8Array {
    return DESCRIPTION;
  }

  getFullState(client: Client): Uint8Array {
    const state = this.firstStates.get(client);
    this.firstStates.delete(client);
    return state ?? Uint8Array.of(Protocol.ROOM_STATE);
  }

  reset(): void {}

  applyPatches(): boolean {
    return false;
  }
}
