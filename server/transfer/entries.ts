import * as z from "zod";
import { common, type Entry } from "../../shared/engine/chronicle.ts";
import { idShape, whole } from "../../shared/engine/values.ts";
import { KINDS } from "../../shared/game.ts";

const YEAR_2200 = 7_258_118_400_000;
export const instant = whole(0, YEAR_2200);

export const ENTRY_SHAPES = Object.entries(KINDS).map(([kind, fields]) =>
  common.extend({ ...fields, id: idShape, at: instant, kind: z.literal(kind) }),
);
type Shape = (typeof ENTRY_SHAPES)[number];

/** Pages trust each field of an entry, so one from a file is held to the shape of its kind. */
export const entry = z.discriminatedUnion(
  "kind",
  ENTRY_SHAPES as [Shape, ...Shape[]],
  "is not a kind of chronicle entry",
) as unknown as z.ZodType<Entry>;
