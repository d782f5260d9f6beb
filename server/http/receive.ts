import type { Request } from "express";
import { attempt } from "../../shared/engine/refusal.ts";
import { checkBytes, MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import { MAX_SEATS } from "../../shared/rules/table/records.ts";
import { PlainError } from "../problem.ts";
import type { Visit } from "./access.ts";

/**
 * How many files may be on their way, since each is held in memory until it is stored. The GMs and the players draw on
 * separate totals, and a whole table of players takes only half of theirs.
 */
const SHARES = {
  gm: { each: 4, total: 12, underWay: [] as string[] },
  player: { each: 1, total: 2 * MAX_SEATS, underWay: [] as string[] },
};

/** Does some work that holds a large file, unless too much of that is going on. */
export async function withRoomFor({ table, viewer }: Visit, work: () => Promise<void>): Promise<void> {
  const { each, total, underWay } = SHARES[viewer.role === "gm" ? "gm" : "player"];
  const seat = `${table.id} ${viewer.seat}`;
  if (underWay.filter((it) => it === seat).length >= each) {
    throw new PlainError("limit", "Your other files are still on their way. Try again when one has arrived.");
  }
  if (underWay.length >= total) {
    throw new PlainError("limit", "Too many files are on their way to this server just now. Try again in a moment.");
  }
  underWay.push(seat);
  await work().finally(() => underWay.splice(underWay.indexOf(seat), 1));
}

/** Puts a piece in its place in a file that is no longer than `most`. */
type Take = (piece: Uint8Array, at: number, most: number) => unknown;

/** Hands on a body piece by piece, and returns its length. */
export async function receivePieces(request: Request, limit: number, take: Take): Promise<number> {
  const declared = Number(request.get("content-length") ?? limit);
  const allowed = attempt(() => checkBytes(declared, limit));
  if (!allowed.ok) throw new PlainError("input", allowed.reason, declared > limit ? 413 : 400);
  let length = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if (length + chunk.length > limit)
        throw new PlainError("input", `The file is over the limit of ${limit / MEGABYTE} MB.`, 413);
      const at = length;
      length += chunk.length;
      await take(chunk, at, declared);
    }
  } catch (error) {
    throw request.destroyed && !(error instanceof PlainError)
      ? new PlainError("input", "The upload was cut short.")
      : error;
  }
  return length;
}

/** Copies each piece into place as it comes: joining them at the end, as `express.raw` does, would stall every table. */
export async function receive(request: Request, limit: number): Promise<Uint8Array> {
  let bytes: Uint8Array | undefined;
  const length = await receivePieces(request, limit, (piece, at, most) => {
    bytes ??= new Uint8Array(most);
    bytes.set(piece, at);
  });
  return (bytes ?? new Uint8Array()).subarray(0, length);
}
