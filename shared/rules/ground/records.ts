import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { cell, creatureId, idShape, line, sceneId, whole } from "../../engine/values.ts";
import { optionIndex } from "../choices/records.ts";
import { SIDES } from "../creatures/records.ts";
import { effectList, feet } from "../effects/effect.ts";

/** On one map. */
export const MAX_ZONES = 300;
export const MAX_ZONE_CELLS = 400;
export const MAX_ZONE_TRIGGERS = 4;
/** In one scene, apart from those of its zones. */
export const MAX_TRIGGERS = 50;
/** Triggers that wait for the GM's answer. */
export const MAX_ASKED = 50;

/** Of one trigger. */
export const MAX_PROVISOS = 3;

/** G4. */
export const STORY_WHENS = [
  "arrive",
  "told",
  "won",
  "lost",
  "windUp",
  "sacrifice",
  "summon",
  "jailers",
  "escape",
] as const;
/** These need cells, so only a zone's trigger has them. */
export const ZONE_WHENS = ["enter", "leave", "turn", "use"] as const;
export const SCENE_WHENS = ["door", "round", "everyRound", "clock", "falls", "beaten", ...STORY_WHENS, "word"] as const;

const anyone = z.enum(["anyone", ...SIDES]).default("anyone");
const flag = z.boolean().default(false);

/** G4. A prepared choice was last given this answer, or with `not` it was not. */
const proviso = z.object({ choice: idShape, option: optionIndex, not: flag });
export type Proviso = z.infer<typeof proviso>;

/** E5. */
export const trigger = z.object({
  when: z.enum([...ZONE_WHENS, ...SCENE_WHENS]),
  /** Whose step, deed or fall sets it off, or which side is beaten. */
  by: anyone,
  round: whole(1, 999).default(1),
  // Each counts only for its own `when`. With null, any will do.
  door: idShape.nullable().default(null),
  clock: idShape.nullable().default(null),
  creature: creatureId.nullable().default(null),
  passage: idShape.nullable().default(null),
  /** It is set off only while all of these hold. */
  only: z.array(proviso).max(MAX_PROVISOS, `holds more than ${MAX_PROVISOS}`).default([]),
  /** Whom it falls on: whoever set it off, those in the zone, those within `feet`, or those in the scene. */
  on: z.enum(["doer", "zone", "burst", "scene"]).default("doer"),
  feet: feet(5).default(10),
  /** Which of them, where it is not the doer alone. */
  among: anyone,
  effects: effectList.default([]),
  once: flag,
  asks: flag,
  /** It does what a GM would do by hand, so it is set off only while the table runs itself. */
  noGm: flag,
  /** It fires once, and has. */
  spent: flag,
});
export type Trigger = z.infer<typeof trigger>;
export type When = Trigger["when"];

/** A zone that looks like "none" is never shown to players. A "prop" is drawn by the prop that stands there. */
export const LOOKS = [
  "plate",
  "water",
  "mire",
  "cover",
  "fire",
  "circle",
  "lever",
  "prop",
  "stairs",
  "tunnel",
  "none",
] as const;
export type Look = (typeof LOOKS)[number];

const name = line(60).min(1, "is empty");

/** A zone apart from any table. */
export const zoneTerms = z.object({
  name,
  look: z.enum(LOOKS).default("plate"),
  cells: z.array(cell).min(1, "is empty").max(MAX_ZONE_CELLS, `is more than ${MAX_ZONE_CELLS} cells`),
  slow: flag,
  cover: flag,
  hidden: flag,
  /** The sides that know of it while it is hidden, and so walk round it. */
  knownTo: z.array(z.enum(SIDES)).max(SIDES.length).default([]),
  triggers: z.array(trigger).max(MAX_ZONE_TRIGGERS, `holds more than ${MAX_ZONE_TRIGGERS} triggers`).default([]),
});
export type ZoneTerms = z.infer<typeof zoneTerms>;

const zone = z.object({ id: idShape, scene: sceneId, ...zoneTerms.shape });
export type Zone = z.infer<typeof zone>;

/** A trigger that needs no cells, apart from any table. The chronicle gives a `hidden` one's name to the GM alone. */
export const triggerTerms = z.object({
  name,
  hidden: flag,
  ...trigger.shape,
  when: z.enum(SCENE_WHENS, "needs a zone"),
  on: z.enum(["doer", "burst", "scene"], "needs a zone").default("scene"),
});
export type TriggerTerms = z.infer<typeof triggerTerms>;

const sceneTrigger = z.object({ id: idShape, scene: sceneId, ...triggerTerms.shape });

/** A trigger that waits for the GM's answer: number `index` of the zone `holder`, or the scene's trigger `holder`. */
const asked = z.object({
  id: idShape,
  scene: sceneId,
  name,
  holder: idShape,
  index: z.int(),
  doer: creatureId.nullable(),
  at: cell.nullable(),
  /** Milliseconds since 1970. */
  since: z.number(),
});

export const collections = {
  zones: many(zone, { perScene: true }),
  /** What the party believes of a zone that has changed out of their sight: null if they know of none. */
  zonesSeen: many(z.object({ id: idShape, scene: sceneId, zone: zone.nullable() }), { perScene: true }),
  /** They are no part of the map, so they work on a stage and outlast a change of map. */
  triggers: many(sceneTrigger),
  askedTriggers: many(asked),
};
