import * as z from "zod";
import { many } from "../../engine/collection.ts";
import {
  cell,
  creatureId,
  icon,
  idShape,
  line,
  personName,
  type SceneId,
  sceneId,
  whole,
} from "../../engine/values.ts";
import { givenFace } from "../../faces/face.ts";

export const MAX_CREATURES_PER_SCENE = 500;

export const SIDES = ["cult", "ghouls", "outsiders", "bystanders", "veil"] as const;
export type Side = (typeof SIDES)[number];

export const NATURES = ["necromancer", "human", "ghoul", "undead", "spirit", "astral", "jailer"] as const;
export type Nature = (typeof NATURES)[number];

/** A "gone" creature has left play, by victory, defeat or sacrifice, and has no token. */
const STATES = ["up", "unconscious", "dying", "dead", "gone"] as const;

export const HEFTS = ["unarmed", "improvised", "light", "heavy"] as const;
export const AMMO_LEVELS = ["full", "half", "empty"] as const;
export const ARMORS = ["none", "light", "heavy"] as const;

/** E6. Nothing moves a "steadfast" creature against its will. */
export const TRAITS = ["steadfast"] as const;

/** How a kind chooses its turn: see `pack/tempers.ts`. */
export const TEMPERS = ["soldier", "ravenous", "sly", "leader"] as const;
export type Temper = (typeof TEMPERS)[number];

export const weapon = z.object({
  name: line(40).min(1, "is empty"),
  heft: z.enum(HEFTS),
  /** The Endurance that a hit takes. */
  damage: whole(0, 99),
  ranged: z.boolean(),
  /** Null for a weapon that uses none. */
  ammo: z.enum(AMMO_LEVELS).nullable(),
});
export type Weapon = z.infer<typeof weapon>;

/** All that anyone who sees a creature knows of it. Its secrets are in other collections, under the same id. */
export const creature = z.object({
  id: creatureId,
  /** Its entry in the bestiary, or "necromancer". */
  kind: z.string(),
  nature: z.enum(NATURES),
  name: personName,
  icon,
  /** Shown in place of the icon. Read it through `faceFor`, which gives one to those who have none. */
  face: givenFace.default(""),
  /** The address of an uploaded picture, shown in place of both. */
  portrait: z.string().nullable(),
  side: z.enum(SIDES),
  /** Null while it is in no scene, like a Ghoul in its tunnels. */
  scene: sceneId.nullable(),
  ...cell.shape,
  hidden: z.boolean(),
  state: z.enum(STATES),
  endurance: whole(0, 999),
  maxEndurance: whole(1, 999),
  weapons: z.array(weapon).max(8),
  armor: z.enum(ARMORS),
  traits: z.array(z.enum(TRAITS)).max(TRAITS.length).default([]),
  /** Attacks that its armor has stopped in this encounter. */
  blocksUsed: whole(0, 9),
  /** Attacks that a Ward will still stop (M6). */
  wards: whole(0, 99),
  /** What attacks on it gain from its lowered Defense (W3). */
  exposed: whole(0, 99),
  /** A captive (C12). */
  bound: z.boolean(),
  /** Its body lies helpless while it travels the Astral Realm (M7). */
  entranced: z.boolean(),
  carrier: creatureId.nullable(),
  /** The Necromancer whom it serves. Their player controls it. */
  master: creatureId.nullable(),
  /** H1. Who it is, if it is anyone in particular. A person has one creature at most. */
  person: idShape.nullable().default(null),
  /** The radius of the light that it carries, in cells. */
  light: whole(0, 30),
});
export type Creature = z.infer<typeof creature>;

export const isHuman = ({ nature }: Creature): boolean => nature === "human" || nature === "necromancer";

/** A word for a built-in kind, such as "feral", and an id for one of the GM's own. */
export const creatureKind = z.string().regex(/^[a-z][\w.-]{0,60}$/, "is not a kind of creature");

/** B1. What creatures of one kind are made from. */
export const bestiaryEntry = creature
  .pick({
    name: true,
    nature: true,
    icon: true,
    face: true,
    portrait: true,
    side: true,
    maxEndurance: true,
    weapons: true,
    armor: true,
    traits: true,
    light: true,
  })
  .extend({
    id: creatureKind,
    /** What each one is called: "Feral" gives "Feral 1" and "Feral 2". */
    called: line(34).min(1, "is empty").meta({ title: "Each one is called" }),
    /** The first of its kind goes without a number. */
    unique: z.boolean(),
    /** With null, a built-in kind keeps its own, and any other is a soldier. */
    temper: z.enum(TEMPERS).nullable().default(null),
  });
export type BestiaryEntry = z.infer<typeof bestiaryEntry>;

/** One of a numbered pack matters only in its scene. Anyone else may matter anywhere, and has no home. */
export function homeOfCreature(creature: Creature): SceneId | null {
  const { scene, name, kind, nature, master, carrier, bound, person } = creature;
  const isAtLarge =
    kind === "necromancer" || nature === "jailer" || master || carrier || bound || person || !/ \d+$/.test(name);
  return isAtLarge ? null : scene;
}

const stranger = bestiaryEntry.pick({ called: true, unique: true }).extend({
  id: creatureId,
  /** The scene in which it was made. */
  origin: sceneId.nullable().default(null),
});

export const collections = {
  creatures: many(creature, { perScene: homeOfCreature }),
  /** The GM's own kinds, and the built-in ones that the GM has changed. Read it through `bestiaryOf`. */
  bestiary: many(bestiaryEntry),
  /** Those whom no player has met. Their numbers hold only until then. */
  strangers: many(stranger, { perScene: ({ origin }: z.infer<typeof stranger>) => origin }),
};
