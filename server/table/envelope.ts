import type { Attempt } from "../../shared/engine/refusal.ts";
import { MAX_FOLLOWERS, MAX_MESSAGE_BYTES } from "../../shared/protocol/messages.ts";

/** A command as it arrives. The rules check the intent's own shape. */
export interface Envelope {
  /** Chosen by the sender. A command whose id is already in the journal is not applied again. */
  readonly id: string;
  readonly intent: { readonly type: string; readonly [argument: string]: unknown };
  /** The ids of later commands. If one of them is stored, this one has been overtaken and is refused. */
  readonly unless?: readonly string[] | undefined;
}

const isId = (id: unknown): id is string => typeof id === "string" && /^[\w-]{8,40}$/.test(id);

const misread = (why: string): Attempt<never> => ({ ok: false, reason: `That was not understood (${why}).` });

/** Reads a message that starts with a brace. */
export function readEnvelope(bytes: Buffer): Attempt<Envelope> {
  if (bytes.length > MAX_MESSAGE_BYTES) return misread("a message is at most 64 kB");
  let message: Envelope["intent"];
  try {
    message = JSON.parse(bytes.toString());
  } catch {
    return misread("a command is JSON text");
  }
  const { id, unless, ...intent } = message;
  if (!isId(id)) return misread("id: must be 8 to 40 letters or digits");
  if (typeof intent.type !== "string") return misread("type: must be the name of a command");
  // One whose own id was refused was not stored.
  const followers = Array.isArray(unless) ? unless.slice(0, MAX_FOLLOWERS).filter(isId) : undefined;
  return { ok: true, value: { id, intent, unless: followers } };
}
