import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Response } from "express";
import { PlainError } from "../problem.ts";
import type { Blobs } from "../store/blobs.ts";
import { partName } from "./batch.ts";

/** Everyone in a scene asks for its loop at once, and they share these. This many come to 20 MB. */
const KEPT_PARTS = 80;

/** Sends loops part by part, as fast as each listener takes them, so that none holds a copy of its own. */
export function loopSender(blobs: Blobs): (table: string, batch: string, response: Response) => Promise<void> {
  const kept = new Map<string, Promise<Buffer | null>>();

  function partOf(table: string, batch: string, part: number): Promise<Buffer | null> {
    const key = `${table} ${batch} ${part}`;
    const bytes = kept.get(key) ?? blobs.get(table, partName(batch, part));
    kept.set(key, bytes);
    const forget = (): boolean => kept.delete(key);
    bytes.then((found) => found ?? forget(), forget);
    if (kept.size > KEPT_PARTS) kept.delete(kept.keys().next().value as string);
    return bytes;
  }

  async function* partsOf(table: string, batch: string): AsyncGenerator<Buffer> {
    for (let part = 0, bytes = await partOf(table, batch, 0); bytes; bytes = await partOf(table, batch, ++part)) {
      yield bytes;
    }
  }

  return async (table, batch, response) => {
    if (!(await partOf(table, batch, 0))) throw new PlainError("missing", "There is no such sound.");
    response.type("bin").set({ "cache-control": "private, max-age=31536000, immutable", vary: "authorization" });
    await pipeline(Readable.from(partsOf(table, batch), { objectMode: false }), response).catch((error) => {
      // A listener who leaves half way is no fault.
      if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
    });
  };
}
