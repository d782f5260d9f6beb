import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { rowId } from "../../engine/identity.ts";
import { creatureId, line, personName, prose, seatId } from "../../engine/values.ts";

const MAX_FOLLOWERS = 40;

const answers = z.array(prose(600)).max(4);

/** K1. What the group decides at the founding. */
export const charter = z.object({
  name: line(60),
  locus: line(60),
  lair: line(120),
  /** In the order of the guiding questions. */
  locusAnswers: answers,
  lairAnswers: answers,
  /** NPC members who are not Necromancers. */
  followers: z.array(z.object({ name: personName, role: line(120) })).max(MAX_FOLLOWERS),
});
export type Charter = z.infer<typeof charter>;

export const census = z.object({ monarchs: z.int(), talkers: z.int(), ferals: z.int() });
export type Census = z.infer<typeof census>;

const cult = z.object({
  founded: z.boolean().default(false),
  name: charter.shape.name.default(""),
  locus: charter.shape.locus.default(""),
  lair: charter.shape.lair.default(""),
  locusAnswers: answers.default([]),
  lairAnswers: answers.default([]),
  followers: charter.shape.followers.default([]),
  pontiff: creatureId.nullable().default(null),
  /** Cast openly, while there is no Pontiff. */
  votes: z.array(z.object({ voter: creatureId, choice: creatureId })).default([]),
  /** K6. A week was missed: the Pontiff is marked, and nothing is taught. */
  starving: z.boolean().default(false),
  /** The living among the cult's Ghouls, wherever they are. The players' count takes in the `unmourned` too. */
  census: census.default({ monarchs: 0, talkers: 0, ferals: 0 }),
  /** K7. When the Ghouls that were called will come. */
  ghoulsComeAt: z.int().nullable().default(null),
});

/** All that a concealed sacrifice changes, and so all that members can be wrong about. */
const belief = z.object({
  /** When the present week began. */
  weekFrom: z.int().default(0),
  /** The day of the last sacrifice. */
  fedOn: z.int().nullable().default(null),
  childe: creatureId.nullable().default(null),
});
export type Belief = z.infer<typeof belief>;

/** The GM gets the truth. Anyone else gets their own belief in its place, and the rest empty. */
const warren = belief.extend({
  common: belief.prefault({}),
  /** The beliefs of the players who were told of a concealed sacrifice. */
  insiders: z.array(z.object({ id: seatId, belief })).default([]),
  ghouls: z.array(creatureId).default([]),
  /** Those of them who are dead or gone and whom the players still count, or `risen` and not yet counted again. */
  unmourned: z.array(z.object({ id: creatureId, kind: z.string(), risen: z.boolean() })).default([]),
  /** Relationships that were sacrificed behind their owner's back, and so are still on the sheet. */
  missing: z.array(z.object({ owner: creatureId, id: z.string(), name: z.string() })).default([]),
});
export type Warren = z.infer<typeof warren>;

/** A sacrifice as someone asks for it, under the id of the Necromancer who makes it. */
export const offering = z.object({
  id: creatureId,
  /** The others who take part. */
  helpers: z.array(creatureId).max(100),
  captive: creatureId.nullable(),
  victim: line(120),
  /** The member whose Relationship the victim is. */
  bereaved: creatureId.nullable(),
  /** Which of theirs. Without it, the one whom `victim` names. */
  relationship: rowId,
  concealed: z.boolean(),
});
export type Offering = z.infer<typeof offering>;

export const collections = {
  cult: one(cult),
  warren: one(warren),
  /** Waiting for the GM's word. */
  offerings: many(offering),
};
