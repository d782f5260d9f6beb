import * as z from "zod";
import { type Attempt, attempt, refuse } from "../../shared/engine/refusal.ts";
import { describeFault } from "../../shared/engine/values.ts";
import { MAX_FOLLOWERS, MAX_MESSAGE_BYTES } from "../../shared/protocol/contract.ts";

/** A command as it arrives. The rules check the intent's own shape. */
export interface Envelope {
  /** Chosen by the sender. A command whose id is already in the journal is not applied again. */
  readonly id: string;
  readonly intent: { readonly type: string; readonly [argument: string]: unknown };
  /** The ids of later commands. If one of them is stored, this one has been overtaken and is refused. */
  readonly unless?: readonly string[] | undefined;
}

const commandId = z.string().regex(/^[\w-]{8,40}$/, "must be 8 to 40 letters or digits");
const heading = z.object({
  id: commandId,
  type: z.string(),
  unless: z
    .array(z.string().regex(/^[\w-]{1,40}$/))
    .max(MAX_FOLLOWERS)
    .optional()
    .catch([]),
});

const misread = (why: string): never => refuse(`That was not understood (${why}).`);

function parsed(text: string): Envelope["intent"] & Omit<Envelope, "intent"> {
  if (Buffer.byteLength(text) > MAX_MESSAGE_BYTES) misread("a message is at most 64 kB");
  try {
    return JSON.parse(text);
  } catch {
    return misread("a command is JSON text");
  }
}

export function readEnvelope(text: string): Attempt<Envelope> {
  return attempt(() => {
    const message = parsed(text);
    const { data, error } = heading.safeParse(message);
    if (error) return misread(describeFault(error));
    const { id, unless, ...intent } = message;
    return { id, intent, unless: data.unless };
  });
}
