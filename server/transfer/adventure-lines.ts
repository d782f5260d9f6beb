import * as z from "zod";
import { head } from "../../shared/adventures/adventure.ts";
import { withCodes } from "../../shared/adventures/links.ts";
import type { Plural } from "../../shared/engine/game.ts";
import { MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import type { Piece } from "../../shared/rules/adventures/way.ts";
import { BACKDROPS } from "../../shared/rules/scenes/records.ts";

export const ADVENTURE_FILE = "ossuary-adventure";
export const MAX_RECORDS = 30_000;
export const MAX_RECORD_BYTES = 8 * MEGABYTE;
export const MAX_FILES = 10_000;

export const TOO_MANY_RECORDS = `it has more than ${MAX_RECORDS.toLocaleString("en")} records, or more than ${MAX_RECORD_BYTES / MEGABYTE} MB of them`;

/** The table in the address of each picture, while it is in a file. */
export const NO_TABLE = "adventure";

export const versionLine = z.object({
  file: z.literal(ADVENTURE_FILE, "must be an adventure"),
  format: head.shape.format,
});

export const adventureLine = z.discriminatedUnion(
  "line",
  [
    z.object({ line: z.literal("record"), collection: z.string().max(60), record: z.looseObject({}) }),
    z.object({ line: z.literal("file"), name: z.string().regex(/^\w{1,64}$/), bytes: z.base64("is not base64") }),
    z.object({ line: z.literal("end") }),
  ],
  "must be record, file or end",
);

/** A "picture" has an address. A "stored" file, which is a sound or a map's original, has a batch. */
export type FileKind = "picture" | "stored";

const PICTURE_FIELDS = ["backdrop", "portrait", "picture", "url"];

/** A record with the address or the batch of each of its files swapped. */
export const withFiles = (collection: Plural, piece: Piece, swap: (name: string, kind: FileKind) => string): Piece =>
  withCodes(collection, piece, (code, field) => {
    if (field === "batch") return swap(code, "stored");
    const isBuiltIn = field === "backdrop" && BACKDROPS.some((it) => it === code);
    return (PICTURE_FIELDS.includes(field) || code.startsWith("/api/")) && !isBuiltIn ? swap(code, "picture") : code;
  });
