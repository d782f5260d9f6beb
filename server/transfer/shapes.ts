import * as z from "zod";
import type { Change } from "../../shared/engine/changes.ts";
import { THE } from "../../shared/engine/collection.ts";
import { line, seatId } from "../../shared/engine/values.ts";
import { COLLECTION_NAMES, specOf } from "../../shared/game.ts";
import { entry, instant } from "./entries.ts";
import { TABLE_FILE } from "./export.ts";
import { flawed, read } from "./lines.ts";

export const head = z.object({
  file: z.literal(TABLE_FILE, "must be an exported table"),
  format: z.int().min(1),
  table: z.string().regex(/^\w{12}$/),
});

const commit = z.object({
  line: z.literal("commit"),
  at: instant,
  type: line(60),
  move: z.enum(["step", "aside", "undo", "redo"]),
  label: line(1000),
  changes: z.array(
    z.object({
      collection: z.enum(COLLECTION_NAMES, "is not a collection").exclude(["seeds", "links"]),
      key: z
        .string()
        .regex(/^[\w.-]{1,80}$/)
        .refine((key) => !(key in {}), "is not a key"),
      after: z.unknown(),
    }),
  ),
  news: z.array(z.object({ to: z.array(z.union([z.enum(["gm", "players", "watchers", "offAir"]), seatId])), entry })),
});
export type CommitLine = z.infer<typeof commit>;

export const tableLine = z.discriminatedUnion("line", [
  commit,
  z.object({ line: z.literal("blob"), name: z.string().regex(/^[\w-]{1,100}$/), bytes: z.string() }),
  z.object({ line: z.literal("end") }),
]);

/** Holds a record to its own collection's shape, and to the key that it is stored under. */
export function readChange(
  { collection, key, after }: CommitLine["changes"][number],
  where: string,
): Omit<Change, "before"> {
  const { shape, single } = specOf(collection);
  const place = `${where}, ${collection} ${key}`;
  if (after === null && !single) return { collection, key, after };
  const record = read(shape, after, place);
  if (key !== (single ? THE : record.id)) throw flawed(`${place} is stored under the wrong key`);
  return { collection, key, after: record };
}
