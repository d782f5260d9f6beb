import { type Client, CloseCode, Room } from "@colyseus/core";
import type { WebSocket } from "ws";
import * as z from "zod";
import { describeFault, whole } from "../../shared/engine/values.ts";
import { CHRONICLE_PAGE, MAX_CHRONICLE_PAGE, type Result } from "../../shared/protocol/contract.ts";
import type { RoomState } from "../../shared/protocol/state.ts";
import type { Address } from "../address.ts";
import { log } from "../log.ts";
import type { Store } from "../store/store.ts";

/** What the server gives to each of its rooms. */
export interface Services {
  readonly store: Store;
  readonly address: () => Address;
}

/** A socket that has this much unsent is dropped. It rejoins and gets the present state instead. */
export const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;

export const pageRequest = z.object({
  before: z.number().int().min(0),
  limit: whole(1, MAX_CHRONICLE_PAGE).default(CHRONICLE_PAGE),
});

export const socketOf = (client: Client): WebSocket => client.ref as unknown as WebSocket;

export const refusal = (reason: string): Result => ({ ok: false, reason });

/** A room that no message can bring down. */
export abstract class GuardedRoom extends Room<{ state: RoomState }> {
  // Each change is flushed at once. `null` here would start a timer at 60 Hz.
  override patchRate = 1000;
  // Far above the rate at which requests begin to be refused in words.
  override maxMessagesPerSecond = 1000;

  constructor() {
    super();
    // Colyseus's own answer to an unknown type quotes it in a close frame, which throws if it is long.
    this.onMessage("*", (client: Client) => client.send("refused", refusal("There is no such kind of message.")));
    // Colyseus reads a message's header outside any `try`.
    const inner = this as unknown as { _onMessage(client: Client, bytes: Buffer): void };
    const read = inner._onMessage.bind(this);
    inner._onMessage = (client, bytes) => {
      try {
        read(client, bytes);
      } catch {
        client.leave(CloseCode.WITH_ERROR, "That message could not be read.");
      }
    };
  }

  override onUncaughtException(error: Error): void {
    // The wrapper holds the client and its message, which do not belong in a log.
    log.error({ err: error.cause }, "a room's handler failed");
  }

  /** Answers a request. Colyseus would report a handler that throws as a success, so every answer says which it is. */
  protected answer<Shape extends z.ZodType>(
    type: string,
    shape: Shape,
    handler: (client: Client, request: z.infer<Shape>) => Promise<object> | object,
  ): void {
    this.onMessage(type, async (client: Client, message: unknown) => {
      if (!this.mayAsk(client)) return refusal("That is too much at once. Wait a moment and try again.");
      const parsed = shape.safeParse(message);
      if (!parsed.success) return refusal(`That was not understood (${describeFault(parsed.error)}).`);
      return { ok: true, ...(await handler(client, parsed.data)) };
    });
  }

  protected abstract mayAsk(client: Client): boolean;
}
