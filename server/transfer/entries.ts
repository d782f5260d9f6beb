import * as z from "zod";
import type { Entry } from "../../shared/engine/chronicle.ts";
import { actor, dice, target } from "../../shared/engine/told.ts";
import { idShape, whole } from "../../shared/engine/values.ts";
import { kinds as broadcast } from "../../shared/rules/broadcast/news.ts";
import { kinds as combat } from "../../shared/rules/combat/news.ts";
import { kinds as creatures } from "../../shared/rules/creatures/news.ts";
import { kinds as cult } from "../../shared/rules/cult/news.ts";
import { kinds as lair } from "../../shared/rules/lair/news.ts";
import { kinds as magick } from "../../shared/rules/magick/news.ts";
import { kinds as memory } from "../../shared/rules/memory/news.ts";
import { kinds as necromancer } from "../../shared/rules/necromancer/news.ts";
import { kinds as rolls } from "../../shared/rules/rolls/news.ts";
import { kinds as scenes } from "../../shared/rules/scenes/news.ts";
import { kinds as table } from "../../shared/rules/table/news.ts";
import { kinds as thresholds } from "../../shared/rules/thresholds/news.ts";
import { kinds as time } from "../../shared/rules/time/news.ts";
import { kinds as will } from "../../shared/rules/will/news.ts";

const KINDS: Record<Entry["kind"], z.ZodRawShape> = {
  ...{ ...table, ...creatures, ...rolls, ...combat, ...lair, ...scenes, ...necromancer },
  ...{ ...cult, ...time, ...magick, ...will, ...thresholds, ...memory, ...broadcast },
};

const YEAR_2200 = 7_258_118_400_000;
export const instant = whole(0, YEAR_2200);

const common = z.object({ actor, target, dice, quiet: z.literal(true) }).partial();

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
