import { pipeline, Readable, type Writable } from "node:stream";
import { pipeline as pour } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import type * as z from "zod";
import { describeFault } from "../../shared/engine/faults.ts";
import { FORMAT, NEWER_FILE } from "../../shared/engine/upgrade.ts";
import { MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import { PlainError } from "../problem.ts";

const NEWLINE = 10;
const UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** Exports and backups are gzipped lines of JSON, so neither is ever held whole, and gzip's checksum finds damage. */
export async function pack(lines: AsyncIterable<object>, to: Writable): Promise<void> {
  async function* texts(): AsyncIterable<string> {
    for await (const line of lines) yield `${JSON.stringify(line)}\n`;
  }
  await pour(texts(), createGzip(), to);
}

/** `what` completes "That is not …". */
export async function* unpack(file: AsyncIterable<Uint8Array>, what: string, maxLineMb = 32): AsyncIterable<unknown> {
  const unreadable = (why: string): PlainError => new PlainError("input", `That is not ${what} (${why}).`);
  let parts: Buffer[] = [];
  let length = 0;
  const gather = (part: Buffer): void => {
    parts.push(part);
    length += part.length;
    if (length > maxLineMb * MEGABYTE) throw unreadable(`a line is over the limit of ${maxLineMb} MB`);
  };
  try {
    // A failure anywhere in the pipeline is thrown by the loop.
    for await (const chunk of pipeline(Readable.from(file), createGunzip(), () => undefined) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        gather(chunk.subarray(start, end));
        yield JSON.parse(UTF_8.decode(Buffer.concat(parts)));
        [parts, length, start] = [[], 0, end + 1];
      }
      gather(chunk.subarray(start));
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw unreadable("its text is not UTF-8");
    throw error instanceof PlainError ? error : unreadable("it is damaged, cut short, or another kind of file");
  }
  if (length > 0) throw unreadable("its last line is cut short");
}

export function read<Shape extends z.ZodType>(shape: Shape, value: unknown, where: string): z.infer<Shape> {
  const result = shape.safeParse(value);
  if (!result.success) throw flawed(`${where}, ${describeFault(result.error)}`);
  return result.data;
}

export const flawed = (why: string): PlainError => new PlainError("input", `That file cannot be used (${why}).`);

export function checkFormat(format: number): void {
  if (format > FORMAT) throw new PlainError("input", NEWER_FILE);
}

export const base64Of = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
