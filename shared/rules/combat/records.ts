import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { creatureId, idShape, sceneId, whole } from "../../engine/values.ts";

/** One place in the order. Its members share a turn, each with its own feet and Actions. */
const slot = z.object({ id: idShape, members: z.array(creatureId).min(1) });
export type Slot = z.infer<typeof slot>;

/** A scene's fight, under the scene's id. */
const encounter = z.object({
  id: sceneId,
  slots: z.array(slot),
  /** Creatures of one kind and side share a slot, those who come later too. */
  grouped: z.boolean().default(false),
});
export type Encounter = z.infer<typeof encounter>;

/** Where a fight stands, under the scene's id. It is apart from the order, which is long and seldom changes. */
const turn = z.object({
  id: sceneId,
  /** 0 while initiative is being rolled. */
  round: z.int(),
  /** New with each turn, so that a command sent twice ends only one. */
  key: z.string(),
  /** Null while nobody acts, or nobody whom the viewer knows of. */
  slot: idShape.nullable(),
  /** C2. The GM has lifted the limits of turn, feet, Actions and reach until this turn ends. */
  waived: z.boolean(),
  /** The game time at which this round began. */
  since: z.int().nullable().default(null),
});
export type Turn = z.infer<typeof turn>;

export const combatant = z.object({
  id: creatureId,
  scene: sceneId,
  /** Null until it is rolled, and where the GM set the order. */
  initiative: z.int().nullable(),
  /** The last round in which it had its turn or was passed over, so that no change of order gives it two or none. */
  actedIn: z.int(),
  feet: whole(0, 9999),
  major: whole(0, 9),
  minor: whole(0, 9),
  /** C7. Its next Major Action is lost. */
  staggered: z.boolean(),
  /** A2. Its initiative has had its one point of Influence. */
  influenced: z.boolean().default(false),
});
export type Combatant = z.infer<typeof combatant>;

/** C10. At the game time `until`, the dying are dead and the wounded get back the maximum Endurance they `lost`. */
const wound = z.object({
  id: idShape,
  creature: creatureId,
  kind: z.enum(["dying", "wounded"]),
  until: z.int(),
  lost: whole(0, 99),
});
export type Wound = z.infer<typeof wound>;

export const collections = {
  encounters: many(encounter),
  turns: many(turn),
  combatants: many(combatant),
  wounds: many(wound),
};
