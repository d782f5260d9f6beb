import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { cell, creatureId, idShape, line, prose, sceneId, whole } from "../../engine/values.ts";
import { area } from "../effects/area.ts";
import { effectList } from "../effects/effect.ts";

/** The effects that a Potion or an enchanted item can keep for later. */
export const STORABLE = ["wither", "mend", "dread", "ward", "servant", "divination"] as const;
export type Storable = (typeof STORABLE)[number];

/** M6 to M9. */
export const EFFECTS = [...STORABLE, "enchant", "astral", "summon", "resurrect"] as const;
export type Effect = (typeof EFFECTS)[number];

export const MAX_HOLDS = 40;
export const MAX_ITEMS = 20;
export const MAX_OPEN_PETITIONS = 5;
export const MAX_STRENGTH = 99;
export const MAX_SPELLS = 100;
export const MAX_STONE = 9999;
export const MAX_STOCK = 999;

/** M10. */
export const WORKS = ["laboratory", "stone", "potion", "homunculus"] as const;
export type Work = (typeof WORKS)[number];

/** M1. Essence that is invested. A sustained spell is a hold that lasts until it is "ended". */
const hold = z.object({
  id: idShape,
  source: z.enum(["spell", "upkeep", "mishap", "ceremony", "shadowHands", "gm"]),
  /** Of whom or what it is for, if anything: a creature, an item, an invented spell or a mishap. */
  name: line(120),
  essence: whole(0, 999),
  until: z.enum(["rest", "day", "scene", "ended"]),
  effect: z.enum(EFFECTS).nullable(),
  /** What the spell keeps up: a warded creature, a Servant or an astral self. */
  creature: creatureId.nullable(),
  /** The attacks that this Ward will still stop. */
  blocks: whole(0, 99),
});
export type Hold = z.infer<typeof hold>;

/** An enchanted item has the id of the hold that sustains it. */
export const item = z.object({
  id: idShape,
  kind: z.enum(["potion", "enchanted"]),
  /** Empty unless its maker gave it one. */
  name: line(60),
  effect: z.enum(STORABLE),
  strength: whole(1, MAX_STRENGTH),
});
export type Item = z.infer<typeof item>;

/** A Necromancer's Magick, under their creature's id. One who has done none yet has no record. */
export const art = z.object({
  id: creatureId,
  holds: z.array(hold),
  items: z.array(item),
  laboratory: z.boolean(),
  /** The names of the features that each of their Homunculi was grown with. */
  homunculi: z.array(z.object({ creature: creatureId, features: z.array(line(40)) })),
  /** The Knowledge in their Malefic Stone. */
  stone: whole(0, MAX_STONE),
  /** The first day of the campaign on which they can work Alchemy again. */
  nextWorking: z.int(),
});
export type Art = z.infer<typeof art>;

/** What a Necromancer has put to the GM: an invented spell (M1), or a Divination's question (M6). */
export const petition = z.object({
  id: idShape,
  kind: z.enum(["spell", "question"]),
  caster: creatureId,
  name: line(60),
  text: prose(600),
  target: creatureId.nullable(),
  /** The GM's terms for a spell, once named. */
  terms: z.object({ essence: whole(0, MAX_STRENGTH), sustained: z.boolean(), note: line(300) }).nullable(),
  /** E9. What it has become in its caster's book, if the GM gave it effects. */
  spell: idShape.nullable().default(null),
  answer: prose(1000).nullable(),
});
export type Petition = z.infer<typeof petition>;

/** E9. An invented spell with effects and a standing price. */
export const bookSpell = z.object({
  id: idShape,
  name: line(60).min(1, "is empty"),
  text: prose(600).default(""),
  essence: whole(1, MAX_STRENGTH),
  sustained: z.boolean().default(false),
  area: area.prefault({}),
  effects: effectList,
  knowers: z.array(creatureId).max(100).default([]),
  /** The title of a Grimoire that teaches it. */
  grimoire: line(80).default(""),
});
export type BookSpell = z.infer<typeof bookSpell>;

/** M8, M9. One who has been brought back, under their creature's id. */
const returned = z.object({
  id: creatureId,
  form: z.enum(["spirit", "resurrected"]),
  /** What keeps a Spirit on this side of the Veil. */
  essence: whole(0, 999),
  daysMaintained: whole(0, 99_999),
  maintainedToday: z.boolean(),
  /** Where a Necromancer's body lies while they walk as a Spirit (N6). */
  grave: z.object({ scene: sceneId.nullable(), ...cell.shape }).nullable(),
});
export type Returned = z.infer<typeof returned>;

export const MATERIALS = ["remains", "rare"] as const;
export type Material = (typeof MATERIALS)[number];

export const collections = {
  arts: many(art),
  petitions: many(petition),
  spells: many(bookSpell),
  returned: many(returned),
  /** M11. The cult's human remains and rare materials. */
  stock: one(z.object({ remains: whole(0, MAX_STOCK).default(0), rare: whole(0, MAX_STOCK).default(0) })),
};
