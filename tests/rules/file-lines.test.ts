import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { unpack } from "../../server/transfer/lines.ts";

const LINES = [{ title: "Café" }, { line: "record" }, { line: "end" }];
const TEXT = LINES.map((it) => `${JSON.stringify(it)}\n`).join("");
const ZIPPED = gzipSync(TEXT);

/** A byte at a time, so that every mark and letter is split. */
async function linesIn(file: string | Buffer): Promise<unknown[]> {
  const lines: unknown[] = [];
  const bytes = [...Buffer.from(file)].map((it) => Buffer.of(it));
  for await (const line of unpack(Readable.from(bytes), "a file")) lines.push(line);
  return lines;
}

test.each([
  ["as it was written", TEXT],
  ["with Windows line ends", TEXT.replaceAll("\n", "\r\n")],
  ["with a byte-order mark", `\ufeff${TEXT}`],
  ["with no last newline", TEXT.trimEnd()],
  ["with blank lines at the end", `${TEXT}\r\n \n`],
])("a file %s is read, zipped or not", async (_, text) => {
  for (const file of [text, gzipSync(text)]) expect(await linesIn(file)).toEqual(LINES);
});

test.each([
  ["it is empty", ""],
  ["it is cut short", ZIPPED.subarray(0, -12)],
  ["it is cut short", TEXT.slice(0, -4)],
  ["it is damaged", Buffer.from(ZIPPED).fill(0, ZIPPED.length - 8)],
  ["it is another kind of file", Buffer.from("89504e470d0a1a0a", "hex")],
  ["it is a zip archive", "PK\x03\x04"],
  ["its text is UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["line 1 is not UTF-8", Buffer.from(TEXT, "latin1")],
  ["line 2 is not one whole object of JSON", TEXT.replace('"record"}', '"record"')],
  ["line 2 is empty", TEXT.replace("\n", "\n\n")],
  ["line 4 is empty", TEXT + "\n".repeat(200)],
])("a bad file names its cause: %s", async (cause, file) => {
  await expect(linesIn(file)).rejects.toThrow(`That is not a file (${cause}`);
});
