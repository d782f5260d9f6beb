import { type Client, Room } from "@colyseus/core";
import type { RoomState } from "../../shared/protocol/state-type.ts";
import { log } from "../log.ts";
import { type Requester, refusal } from "./requests.ts";
import { RoomCloser } from "./room-closer.ts";
import { ViewerSerializer } from "./serializer.ts";
import { emptyState } from "./viewer-state.ts";

/** A room that no message can bring down, and whose clients each get the state of a `ViewerState`. */
export abstract class BaseRoom extends Room<{ state: RoomState }> {
  /** The form of the state. Its records differ from one viewer to the next, so they are in each `ViewerState`. */
  override state = emptyState();
  // Each change is sent at once, so this is as good as never. `null` would start a timer at 60 Hz.
  override patchRate = 2 ** 31 - 1;
  protected readonly closer = new RoomCloser(this, (code) => this.#close(code));
  readonly #serializer = new ViewerSerializer();
  readonly #subscriptions: (() => void)[] = [];

  override onCreate(_options: unknown): void | Promise<void> {
    this.setSerializer(this.#serializer);
    // Colyseus's own answer to an unknown type quotes it in a close frame, which throws if it is long.
    this.onMessage("*", (client: Client) => client.send("refused", refusal("There is no such kind of message.")));
  }

  override onUncaughtException(error: Error): void {
    // The wrapper holds the client and its message, which do not belong in a log.
    log.error({ err: error.cause }, "a room's handler failed");
  }

  override onDispose(): void {
    this.closer.isClosed = true;
    for (const stop of this.#subscriptions) stop();
  }

  /** Call it in `onJoin`. The client gets this state first, and then all that it is sent from now on. */
  protected welcome(client: Client, requester: Requester, state: Uint8Array): void {
    client.userData = requester;
    this.#serializer.firstStates.set(client, state);
  }

  /** Listens to the other rooms, in this process or any other, for as long as this room lives. */
  protected async subscribe<Message>(channel: string, listener: (message: Message) => void): Promise<void> {
    const guarded = (message: Message): void => this.closer.guard(() => listener(message));
    await this.presence.subscribe(channel, guarded);
    this.#subscriptions.push(() => this.presence.unsubscribe(channel, guarded));
  }

  #close(code: number): void {
    try {
      void this.disconnect(code);
    } catch {
      // Colyseus refuses while the room is still being made. Its clock stops if the making fails.
      this.patchRate = 100;
      this.clock.setTimeout(() => this.#close(code), 0);
    }
  }
}
