import { pipeline, Readable, type Writable } from "node:stream";
import { pipeline as pour } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import type * as z from "zod";
import { describeFault } from "../../shared/engine/faults.ts";
import { FORMAT, NEWER_FILE } from "../../shared/engine/upgrade.ts";
import { MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import { PlainError } from "../problem.ts";

const NEWLINE = 10;
const GZIP = "1f8b";
const MAX_BLANK_LINES = 100;
const MAY_BE_JSON = /^\s*(\{|$)/;
const CUT_SHORT = "it is cut short";
const UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** Exports and backups are gzipped lines of JSON, so neither is ever held whole, and gzip's checksum finds damage. */
export async function pack(lines: AsyncIterable<object>, to: Writable): Promise<void> {
  async function* texts(): AsyncIterable<string> {
    for await (const line of lines) yield `${JSON.stringify(line)}\n`;
  }
  await pour(texts(), createGzip(), to);
}

/** How other files that people may hand in begin, in hexadecimal. */
const STRANGERS = [
  [/^504b/, "it is a zip archive: take the file out of it first"],
  [/^(fffe|feff)/, "its text is UTF-16: save it as UTF-8"],
] as const;

/** The file's text, whether it is still gzipped or someone has unzipped it to edit it. */
async function* textOf(file: AsyncIterable<Uint8Array>, unreadable: (why: string) => Error): AsyncIterable<Buffer> {
  const chunks = file[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < 2) {
    const { done, value } = await chunks.next();
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  async function* whole(): AsyncIterable<Buffer> {
    yield start;
    for await (const chunk of { [Symbol.asyncIterator]: () => chunks }) yield Buffer.from(chunk);
  }
  try {
    const opening = start.toString("hex", 0, 2);
    const stranger = start.length === 0 ? "it is empty" : STRANGERS.find(([sign]) => sign.test(opening))?.[1];
    if (stranger) throw unreadable(stranger);
    // A failure anywhere in the pipeline is thrown by reading from it.
    yield* opening === GZIP ? pipeline(Readable.from(whole()), createGunzip(), () => undefined) : whole();
  } finally {
    await chunks.return?.();
  }
}

/** `what` completes "That is not …". Line ends of either kind, a byte-order mark and blank lines at the end are let by. */
export async function* unpack(file: AsyncIterable<Uint8Array>, what: string, maxLineMb = 32): AsyncIterable<unknown> {
  const unreadable = (why: string): PlainError => new PlainError("input", `That is not ${what} (${why}).`);
  let parts: Buffer[] = [];
  let [length, lines, blanks] = [0, 0, 0];
  const gather = (part: Buffer): void => {
    parts.push(part);
    length += part.length;
    if (length > maxLineMb * MEGABYTE) throw unreadable(`a line is over the limit of ${maxLineMb} MB`);
  };
  function* gathered(isLast: boolean): Iterable<unknown> {
    const bytes = Buffer.concat(parts);
    [parts, length] = [[], 0];
    if (lines === 0 && !MAY_BE_JSON.test(bytes.toString("utf8", 0, 16))) throw unreadable("it is another kind of file");
    const text = UTF_8.decode(bytes);
    const isBlank = text.trim() === "";
    if (isBlank ? ++blanks > MAX_BLANK_LINES : blanks > 0) throw unreadable(`line ${lines + 1} is empty`);
    if (isBlank) return;
    lines++;
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      throw unreadable(isLast ? CUT_SHORT : `line ${lines} is not one whole object of JSON`);
    }
    yield value;
  }
  try {
    for await (const chunk of textOf(file, unreadable)) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        gather(chunk.subarray(start, end));
        yield* gathered(false);
        start = end + 1;
      }
      gather(chunk.subarray(start));
    }
    yield* gathered(true);
  } catch (error) {
    if (error instanceof PlainError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") throw unreadable(`line ${lines + 1} is not UTF-8`);
    throw unreadable(code?.startsWith("Z_") && code !== "Z_BUF_ERROR" ? "it is damaged" : CUT_SHORT);
  }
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
