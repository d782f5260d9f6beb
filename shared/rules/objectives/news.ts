import * as z from "zod";
import { actor, count, listOf, text } from "../../engine/told.ts";
import { GOALS, names, REASONS } from "./records.ts";

/** An objective as anyone may read it. */
const task = z.object({ kind: z.enum(GOALS), rounds: count.nullable(), place: text, everyone: z.boolean(), names });
export type Task = z.infer<typeof task>;

export const kinds = {
  objectiveSet: { task },
  objectiveLifted: {},
  tideTurned: { lead: z.enum(["cult", "foes"]) },
  standsAlone: { actor },
  /** `beaten` counts the foes who were seen to be down, and `fallen` names those of the cult. */
  fightDecided: {
    reason: z.enum(REASONS),
    task: task.nullable(),
    place: text,
    beaten: count,
    fallen: listOf(text),
  },
};
