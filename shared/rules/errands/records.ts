import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { creatureId, idShape, line, whole } from "../../engine/values.ts";
import { trace } from "../law/records.ts";
import { MAX_PURSUIT_KEY } from "../week/records.ts";

/** Of one Necromancer. */
export const MAX_ERRANDS = 12;

export const ERRAND_KINDS = ["hunt", "cover", "agenda", "grimoire", "spy", "own"] as const;
export const WAYS = ["destroy", "buy", "frame"] as const;

const SPIED = ["agenda", "rival", "framing", "evidence", "nothing"] as const;

/** What came to light. `text` is a name, a title or an Agenda. */
const finding = z.object({
  sort: z.enum([...(["captive", "killed", "escaped", "progress", "achieved", "title"] as const), ...SPIED]),
  text: z.string().default(""),
  trace: trace.nullable().default(null),
  /** The days that are still needed. */
  left: z.int().default(0),
});
export type Finding = z.input<typeof finding>;
export const findingOf = (given: Finding): z.infer<typeof finding> => finding.parse(given);

/** All of a line that is put into words. `about` is what the player wrote, or the name of the member whom it is aimed at. */
export const account = z.object({
  kind: z.enum(ERRAND_KINDS),
  way: z.enum(WAYS).nullable(),
  about: z.string(),
  trace: trace.nullable(),
  days: whole(1, 999),
  state: z.enum(["waiting", "rolling", "done", "failed", "dropped"]),
  found: finding.nullable(),
});
export type Account = z.infer<typeof account>;

/** H4. One line of the week: the days that a Necromancer gave to one plan. It is kept until another day ends. */
const errand = account.extend({
  id: idShape,
  by: creatureId,
  key: line(MAX_PURSUIT_KEY),
  /** The day on which it was begun. */
  day: z.int(),
  evidence: idShape.nullable(),
  target: creatureId.nullable(),
  /** Its roll is called as soon as its Necromancer's last one is settled. */
  queued: z.boolean().default(false),
});
export type Errand = z.infer<typeof errand>;

export const collections = {
  errands: many(errand),
  /** The days that have been well spent so far. */
  labours: many(z.object({ id: creatureId, agenda: z.int(), grimoire: z.int() })),
};
