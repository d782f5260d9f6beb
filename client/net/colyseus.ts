import { Decoder, type Iterator, type Schema } from "@colyseus/schema";
import { Client, type Room, SchemaSerializer } from "@colyseus/sdk";

/** The classes that each description of a state has led to. */
const known = new Map<string, Pick<Decoder, "context"> & { State: new () => Schema }>();

/** The SDK builds sixty classes anew for each socket, which is half of what it costs to rejoin. */
class RememberingSerializer extends SchemaSerializer {
  override handshake(bytes: Uint8Array, cursor: Iterator): void {
    const description = bytes.subarray(cursor.offset).join();
    const earlier = known.get(description);
    if (earlier) {
      this.state = new earlier.State();
      this.decoder = new Decoder(this.state, earlier.context);
      return;
    }
    super.handshake(bytes, cursor);
    known.set(description, { context: this.decoder.context, State: this.state.constructor });
  }
}

export class ColyseusClient extends Client {
  protected override createRoom<State>(name: string): Room<unknown, State> {
    return Object.assign(super.createRoom<State>(name), { serializer: new RememberingSerializer() });
  }
}
