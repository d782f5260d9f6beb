import type { Request } from "express";
import { attempt } from "../../shared/engine/refusal.ts";
import { checkBytes, MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import type { Visit } from "../http/access.ts";
import { PlainError } from "../problem.ts";

/** Each is held in memory until it is stored. */
const MAX_AT_ONCE = 12;
const MAX_AT_A_TABLE = 4;

const underWay: string[] = [];

/** Does some work that holds a large file, unless too much of that is going on. */
export async function withRoomFor({ table }: Visit, work: () => Promise<void>): Promise<void> {
  if (underWay.length >= MAX_AT_ONCE || underWay.filter((id) => id === table.id).length >= MAX_AT_A_TABLE) {
    throw new PlainError("limit", "Too many pictures are on their way just now. Try again in a moment.");
  }
  underWay.push(table.id);
  await work().finally(() => underWay.splice(underWay.indexOf(table.id), 1));
}

/** Copies each chunk into place as it comes: joining 100 MB at the end, as `express.raw` does, would stall every table. */
export async function receive(request: Request, limit: number): Promise<Uint8Array> {
  const declared = Number(request.get("content-length") ?? limit);
  const allowed = attempt(() => checkBytes(declared, limit));
  if (!allowed.ok) throw new PlainError("input", allowed.reason, declared > limit ? 413 : 400);
  const bytes = new Uint8Array(declared);
  let length = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if (length + chunk.length > limit)
        throw new PlainError("input", `The file is over the limit of ${limit / MEGABYTE} MB.`, 413);
      bytes.set(chunk, length);
      length += chunk.length;
    }
  } catch (error) {
    throw error instanceof PlainError ? error : new PlainError("input", "The upload was cut short.");
  }
  return bytes.subarray(0, length);
}
