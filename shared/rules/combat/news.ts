import * as z from "zod";
import { actor, count, dice, flag, listOf, target, text } from "../../engine/told.ts";
import { type Cell, type CreatureId, cell, type SceneId } from "../../engine/values.ts";
import { AMMO_LEVELS } from "../creatures/records.ts";
import { because } from "../effects/news.ts";
import { FACETS } from "../rolls/facets.ts";

const source = z.enum(["melee", "ranged", "spell"]);
export type HarmSource = z.infer<typeof source>;

/** What did a hurt that no creature dealt. */
const cause = z.enum(["gm", "disaster"]);
export type HarmCause = z.infer<typeof cause>;

/** What a blow does. "armor" and "ward" name what blocked it, and "immune" is a target that it cannot touch. */
const harm = z.object({
  result: z.enum(["hit", "armor", "ward", "immune"]),
  damage: count,
  /** The Endurance that remains. */
  left: count,
  fell: z.enum(["dead", "subdued", "trauma"]).nullable(),
});
export type Harm = z.infer<typeof harm>;

export const kinds = {
  /** `steps` starts with the cell that the walker was first seen in. */
  walked: { quiet: z.literal(true), actor, steps: z.array(cell).min(1).readonly() },
  harmed: { target, source, cause: cause.nullable().default(null), because, ...harm.shape },
  missed: { actor, target, source },
  healed: { target, amount: count, left: count, woke: flag, because },
  /** `resisted` by one who cannot be moved. */
  pushed: { target, feet: count, pull: flag, resisted: flag, because },
  warded: { target, blocks: count, because },
  brought: { actor, because },
  /** A 5 has a second die, for the minutes left. `secondsLeft` is the countdown as it then stands, if one runs. */
  trauma: { actor, dice, lost: count, secondsLeft: count.nullable().default(null) },
  /** `untended` when a countdown ran out. */
  died: { actor, untended: flag.default(false) },
  woundClosed: { actor, regained: count },
  stabilised: { target },
  ammoChanged: { actor, weapon: text, ammo: z.enum(AMMO_LEVELS) },
  /** The target gains +2 on its next attack. */
  misstepped: { actor, target },
  staggered: { actor },
  handled: { actor, target, how: z.enum(["bind", "free", "lift", "setDown"]) },
  actionUsed: { actor, size: z.enum(["major", "minor"]), text },
  stoppedShort: { actor },
  fightBegan: {},
  initiativeRolled: { actor, dice, bonus: count },
  /** `others` share the roll of the one named. */
  initiativesRolled: { rolls: listOf(z.object({ name: text, others: count, faces: listOf(count) })) },
  /** A2. Influence was spent on an initiative after its dice. */
  hastened: { actor, facet: z.enum(FACETS), initiative: count },
  /** For the GM, while fights run in several scenes: where the lines that follow happen. */
  fightNamed: { name: text },
  roundBegan: { round: count },
  fightEnded: { rounds: count },
};

export type GameEvent =
  | { type: "encounterStarted"; scene: SceneId }
  | { type: "roundStarted"; scene: SceneId; round: number }
  | { type: "turnStarted"; scene: SceneId; creatures: readonly CreatureId[] }
  | { type: "turnEnded"; scene: SceneId; creatures: readonly CreatureId[] }
  | { type: "leftFight"; creature: CreatureId }
  | { type: "encounterEnded"; scene: SceneId; creatures: readonly CreatureId[]; rounds: number }
  /** `steps` leaves out the start. */
  | { type: "walked"; creature: CreatureId; steps: readonly Cell[] }
  /** `steps` is empty where it could not go anywhere. Any that it has are announced as `walked` next. */
  | { type: "pushed"; creature: CreatureId; from: Cell; steps: readonly Cell[] }
  /** A walk or a push is over and has been told, so whatever it sets off can follow. */
  | { type: "arrived"; creature: CreatureId; from: Cell; steps: readonly Cell[] }
  /** It was up, and is now unconscious, dying or dead. */
  | { type: "fell"; creature: CreatureId }
  /** It has lost Endurance, and may have fallen. */
  | { type: "hurt"; creature: CreatureId; by: CreatureId | null }
  | { type: "stabilised"; creature: CreatureId; by: CreatureId }
  | { type: "died"; creature: CreatureId; killer: CreatureId | null };
