import type { Client, MessageContext } from "@colyseus/core";
import type * as z from "zod";
import { describeFault } from "../../shared/engine/faults.ts";
import { log } from "../log.ts";

export interface Refusal {
  readonly ok: false;
  readonly reason: string;
}

export const refusal = (reason: string): Refusal => ({ ok: false, reason });

export const TOO_MUCH = refusal("That is too much at once. Wait a moment and try again.");

/** What a room keeps as a client's `userData`. */
export interface Requester {
  /** Takes from its allowance of requests. */
  mayAsk(cost: number): boolean;
}

export type Handler = (client: Client, message: unknown, context: MessageContext) => Promise<unknown>;

/** A handler for a room's `messages`. It answers `{ ok: true, … }` or a refusal, and rejects the request if it fails. */
export function request<From extends Requester, Shape extends z.ZodType>(
  shape: Shape,
  answer: (from: From, request: z.infer<Shape>) => Promise<object> | object,
  cost = 1,
): Handler {
  return async (client, message, context) => {
    const from = client.userData as From | undefined;
    if (!from?.mayAsk(cost)) return TOO_MUCH;
    try {
      const parsed = shape.safeParse(message);
      if (!parsed.success) return refusal(`That was not understood (${describeFault(parsed.error)}).`);
      return { ok: true, ...(await answer(from, parsed.data)) };
    } catch (error) {
      // With `onUncaughtException` defined, Colyseus would report a handler that throws as a success.
      if (!(error instanceof Unanswered)) log.error({ err: error }, "a request failed");
      return context.reject("The server could not answer that. Join again, and try once more.");
    }
  };
}

/** Thrown where the cause has been logged already, and the room is closing. */
export class Unanswered extends Error {}
