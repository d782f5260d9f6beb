import * as z from "zod";
import { actor, count, listOf, text } from "../../engine/told.ts";
import type { CreatureId } from "../../engine/values.ts";
import { ARMORS, weapon } from "../creatures/records.ts";

export const SCORES = ["maxEssence", "knowledge", "depravity"] as const;
export type Score = (typeof SCORES)[number];

export const PRIVATE_PARTS = [
  "influence",
  "maxEssence",
  "knowledge",
  "depravity",
  "agenda",
  "rival",
  "relationships",
  "belongings",
] as const;
export type PrivatePart = (typeof PRIVATE_PARTS)[number];

const gear = z.object({
  arms: listOf(weapon.pick({ name: true, heft: true, ranged: true })),
  armor: z.enum(ARMORS),
  spareAmmo: count,
});
export type Gear = z.infer<typeof gear>;

const cause = z.enum([
  ...["spell", "alchemy", "disaster", "mishap", "upkeep", "bargain", "sacrifice"],
  ...["agenda", "grimoire", "company", "essence", "cleansing", "studies", "passed", "effect", "gm"],
] as const);
export type ScoreCause = z.infer<typeof cause>;

export const kinds = {
  /** `about` is a Grimoire's title, or the name of a mishap or of an effect's cause. */
  scoreChanged: {
    actor,
    score: z.enum([...SCORES, "influence", "essence", "stone"]),
    by: count,
    now: count,
    cause,
    about: text,
  },
  necromancerJoined: { actor, player: text.nullable() },
  gearChanged: { actor, ...gear.shape },
  marked: { actor, mark: text },
  claimDenied: { actor, claim: z.enum(["agenda", "grimoire"]) },
  relationshipMissing: { actor, name: text },
  /** `to` is the one player who is shown it, or null for the whole table. */
  sheetShown: { actor, part: z.enum(PRIVATE_PARTS), text, to: text.nullable() },
};

export type GameEvent =
  | { type: "scoreChanged"; creature: CreatureId; score: Score; from: number; to: number }
  | { type: "necromancerMade"; creature: CreatureId };
