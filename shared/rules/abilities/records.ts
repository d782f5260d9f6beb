import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { cell, creatureId, idShape, line, prose, sceneId, whole } from "../../engine/values.ts";
import { creatureKind, SIDES } from "../creatures/records.ts";
import { area } from "../effects/area.ts";
import { effectList, feet } from "../effects/effect.ts";

/** For one kind, and again for one creature. */
export const MAX_ABILITIES = 6;
export const MAX_TABLE_ABILITIES = 600;
export const MAX_RECHARGE = 9;
export const MAX_USES = 99;
export const MAX_NOTE = 600;

export const MOMENTS = ["major", "minor", "turnStart", "hurt", "half", "death"] as const;
export const LOOKS = [
  "shock",
  "claws",
  "fangs",
  "blade",
  "fire",
  "frost",
  "shadow",
  "voice",
  "bell",
  "chains",
] as const;
export const SOUNDS = ["thud", "snarl", "howl", "whisper", "bell", "blast", "steel", "wind", "chime", "none"] as const;

/** E3. What an ability is and does. */
export const terms = z.object({
  name: line(40).min(1, "is empty"),
  moment: z.enum(MOMENTS).default("major"),
  area: area.prefault({}),
  effects: effectList.default([]),
  /** Its user must first succeed on a Combat roll. */
  roll: z.boolean().default(false),
  /** How many of its user's turns go by before it can be used again. */
  recharge: whole(0, MAX_RECHARGE).default(0),
  /** In one fight. */
  uses: whole(1, MAX_USES).nullable().default(null),
  windUp: z.boolean().default(false),
  /** The feet that its user must have run this turn. */
  runUp: feet(0).default(0),
  /** Its one target is among the fallen, and is picked up (C12). */
  drags: z.boolean().default(false),
  look: z.enum(LOOKS).default("shock"),
  sound: z.enum(SOUNDS).default("thud"),
});
export type Terms = z.infer<typeof terms>;

/** With the GM's note. */
export const writtenAbility = terms.extend({ note: prose(MAX_NOTE).default("") });
export type WrittenAbility = z.infer<typeof writtenAbility>;
/** As it is written in data, where whatever has a default may be left out. */
export type AbilityInput = z.input<typeof writtenAbility>;

/** A kind in the bestiary, or one creature's id. */
export const owner = creatureKind;

export const ability = writtenAbility.extend({
  id: idShape,
  owner,
  /** A built-in move that the GM has taken away. */
  removed: z.boolean().default(false),
});
export type Ability = z.infer<typeof ability>;

/** An ability as it was last seen used, and the seats of those who have seen it. "players" is all of them. */
const sighting = terms.extend({ id: idShape, owner, readers: z.array(z.string()) });
export type Sighting = z.infer<typeof sighting>;

/** What a creature has used in this fight. `wait` is the number of its turns still to start before it has recharged. */
const exertion = z.object({
  id: creatureId,
  used: z.array(z.object({ ability: idShape, count: z.int(), wait: z.int() })),
});
export type Exertion = z.infer<typeof exertion>;

const windUp = z.object({
  id: idShape,
  creature: creatureId.nullable(),
  side: z.enum(SIDES),
  scene: sceneId,
  ability: idShape.nullable(),
  name: z.string(),
  catches: area.shape.catches,
  /** Where it is pointed, from wherever its creature stands. */
  offset: z.object({ dx: z.int(), dy: z.int() }),
  target: creatureId.nullable(),
  /** What it covers and whom it would catch, as things stand. */
  cells: z.array(cell),
  caught: z.array(creatureId),
});
export type WindUp = z.infer<typeof windUp>;

export const collections = {
  /** The GM's own, and the built-in ones that the GM has changed. Read it through `abilitiesOf`. */
  abilities: many(ability),
  sightings: many(sighting),
  exertions: many(exertion),
  windUps: many(windUp),
};
