import * as z from "zod";
import { MAX_FOLLOWERS, MAX_MESSAGE_BYTES } from "../../shared/protocol/messages.ts";
import { random } from "../world.ts";

/** A command as it arrives. The rules check the intent's own shape. */
export interface Envelope {
  /** Chosen by the sender. A command whose id is already in the journal is not applied again. */
  readonly id: string;
  readonly intent: { readonly type: string; readonly [argument: string]: unknown };
  /** The ids of later commands. If one of them is stored, this one has been overtaken and is refused. */
  readonly unless?: readonly string[] | undefined;
}

/** MessagePack holds more than JSON does: dates, bytes, and parts that repeat or contain themselves. */
function asJson(message: unknown, context: z.RefinementCtx): unknown {
  let left = MAX_MESSAGE_BYTES;
  function count(this: unknown, key: string, value: unknown): unknown {
    left -= 1 + (Array.isArray(this) ? 0 : key.length) + (typeof value === "string" ? value.length : 0);
    if (left < 0) throw new RangeError();
    return value;
  }
  try {
    const text = JSON.stringify(message ?? null, count);
    if (Buffer.byteLength(text) <= MAX_MESSAGE_BYTES) return JSON.parse(text);
  } catch {
    // It is refused below.
  }
  context.addIssue("must be plain data of at most 64 kB");
  return z.NEVER;
}

const commandId = z.string().regex(/^[\w-]{8,40}$/, "must be 8 to 40 letters or digits");

export const envelopeShape: z.ZodType<Envelope> = z
  .preprocess(
    asJson,
    z.looseObject({
      type: z.string("must be the name of a command"),
      id: commandId.default(() => random(16)),
      unless: z.array(z.string()).max(MAX_FOLLOWERS).optional(),
    }),
  )
  .transform(({ id, unless, ...intent }) => ({
    id,
    intent,
    // One whose own id was refused was not stored.
    unless: unless?.filter((it) => commandId.safeParse(it).success),
  }));
