import * as z from "zod";
import { face } from "../../engine/face.ts";
import { cell, creatureId, idShape, line, prose, sceneId, whole } from "../../engine/values.ts";
import { creatureKind, SIDES } from "../creatures/records.ts";
import { ROLL_KINDS } from "../rolls/records.ts";

export const MAX_EFFECTS = 8;
export const MAX_AMOUNT = 999;
export const MAX_FEET = 120;
export const MAX_BROUGHT = 12;
export const MAX_PATROL = 12;
export const MAX_TOLD = 600;
export const MAX_GUIDE = 240;

export const feet = (least: number): z.ZodInt => whole(least, MAX_FEET).multipleOf(5, "must be a multiple of 5");

/** A word for a built-in condition, such as "prone", and an id for one of the GM's own. */
export const conditionKind = z.string().regex(/^[a-z][\w.-]{0,60}$/, "is not a condition");

/** E2. `count` is the number of the bearer's turns, or of minutes. */
export const lasting = z.object({
  lasts: z.enum(["turns", "minutes", "scene", "word"]).default("turns"),
  count: whole(1, MAX_AMOUNT).default(1),
});
export type Lasting = z.infer<typeof lasting>;

export const ORDERS = ["hold", "guard", "hunt", "patrol", "flee", "wait"] as const;

/** E7. */
export const order = z.object({
  kind: z.enum(ORDERS),
  /** Whom to guard or hunt. With null, whoever gave the order is guarded, and the effect's first target hunted. */
  creature: creatureId.nullable().default(null),
  /** The place to hold or flee to, or the round of a patrol. With none, where it stands. */
  cells: z.array(cell).max(MAX_PATROL).default([]),
});
export type Order = z.infer<typeof order>;

const kind = <const Kind extends string, Fields extends z.ZodRawShape>(name: Kind, fields: Fields) =>
  z.object({ kind: z.literal(name), on: z.enum(["targets", "source"]).default("targets"), ...fields });

const flag = z.boolean().default(false);
const amount = whole(1, MAX_AMOUNT).default(1);
/** Null until it is picked. */
const thing = idShape.nullable().default(null);

const PLAIN = [
  /** Armor and Wards stop a `blow`, as they do an attack (C6). */
  kind("harm", { amount, blow: flag }),
  kind("heal", { amount }),
  kind("push", { feet: feet(5).default(10), pull: flag }),
  kind("condition", { condition: conditionKind.default("prone"), ...lasting.shape }),
  /** With no `condition`, every one that is not secret. */
  kind("endCondition", { condition: conditionKind.nullable().default(null) }),
  /** A new `dread` replaces the old (M6). */
  kind("modifier", {
    value: whole(-99, 99).default(-2),
    rolls: amount,
    scope: z.enum(["any", ...ROLL_KINDS]).default("any"),
    dread: flag,
  }),
  kind("ward", { amount }),
  /** What is null or empty is as the bestiary has it. */
  kind("bring", {
    creature: creatureKind.default("feral"),
    count: whole(1, MAX_BROUGHT).default(1),
    side: z
      .enum([...SIDES, "allies", "foes"])
      .nullable()
      .default(null),
    name: line(40).default(""),
    face: face.default(""),
    endurance: whole(1, MAX_AMOUNT).nullable().default(null),
  }),
  kind("reveal", { hide: flag }),
  /** With no `door`, each within `feet` of where the effect falls. */
  kind("door", {
    deed: z.enum(["open", "shut", "lock", "unlock", "reveal"]).default("lock"),
    door: thing,
    feet: feet(5).default(15),
  }),
  /** With no `light`, each within `feet`, carried ones too. Only a light that was put out can be lit. */
  kind("light", { lit: flag, light: thing, feet: feet(5).default(30) }),
  /** With no `scene`, this one. With no `cell`, its entrance. */
  kind("send", { scene: sceneId.nullable().default(null), cell: cell.nullable().default(null) }),
  kind("clock", { clock: thing, by: whole(-99, 99).default(1) }),
  /** Null lifts the order. */
  kind("order", { order: order.nullable().default({ kind: "hold", creature: null, cells: [] }) }),
  /** To the scene, or `privately` to the players of those whom it falls on. */
  kind("tell", { text: prose(MAX_TOLD).default(""), privately: flag }),
  kind("handout", { handout: thing, privately: flag }),
  /** From a scene's page. One that has been read is told no more, unless `again`. */
  kind("passage", { passage: thing, again: flag }),
  kind("clue", { clue: thing, privately: flag }),
  kind("fight", { end: flag }),
  /** T3. As evidence it points at the first Necromancer whom it falls on (H3). Only the GM learns of a `secret` one. */
  kind("crime", { what: line(120).default(""), secret: flag }),
  kind("choice", { choice: thing }),
  /** "essence" is free Essence, which comes back with a night's rest. */
  kind("score", {
    score: z.enum(["knowledge", "depravity", "influence", "essence", "maxEssence", "stone"]).default("depravity"),
    by: whole(-99, 99).default(1),
  }),
  /** T4. It is the Scent of those whom it falls on (J2). */
  kind("notice", { by: whole(-99, 99).default(1) }),
  /** J1. With no `haunting`, whichever suits the latest omen. */
  kind("haunting", { haunting: thing }),
  /** A Spirit that they Summoned, or their dearest sustained spell. */
  kind("forfeit", { what: z.enum(["spirit", "spell"]).default("spirit") }),
  /** G5. The whole party goes, and the scene becomes the live one. */
  kind("cut", { scene: sceneId.nullable().default(null) }),
  /** A line that stays before the scene's players until the next, or until its fight ends. It may offer a listed `spell`. */
  kind("guide", { text: line(MAX_GUIDE).default(""), spell: line(20).default("") }),
  kind("rename", { name: line(40).default(""), face: face.default("") }),
  /** Time passes until the clock next strikes the hour `until`, or with null for a whole day. */
  kind("rest", { until: whole(0, 23).nullable().default(null) }),
  /** K3. The `victim` is whoever in the scene or among the cult's Relationships has that name, or else a stranger. */
  kind("sacrifice", { victim: line(60).default("") }),
  kind("jailers", {}),
  /** It heads the epilogue, which opens at once unless it is to come `later`. */
  kind("ending", { title: line(60).default(""), text: prose(MAX_TOLD).default(""), later: flag }),
] as const;

const TOO_MANY = `holds more than ${MAX_EFFECTS} effects`;

/** What a called roll may cost: any effects but a further roll. */
export const price = z.array(z.discriminatedUnion("kind", PLAIN)).max(MAX_EFFECTS, TOO_MANY);

/** E1. */
export const effect = z.discriminatedUnion("kind", [
  ...PLAIN,
  /** `failure` is the price of a Failure or a Disaster, and `complication` that of a Complication that succeeds. */
  kind("roll", {
    task: line(120).default(""),
    value: whole(-12, 12).default(0),
    failure: price.default([]),
    complication: price.default([]),
  }),
]);
export const effectList = z.array(effect).max(MAX_EFFECTS, TOO_MANY);

export type Effect = z.infer<typeof effect>;
export type EffectKind = Effect["kind"];
export type EffectOf<Kind extends EffectKind> = Extract<Effect, { kind: Kind }>;
/** As it is written in data, where whatever has a default may be left out. */
export type EffectInput = z.input<typeof effect>;

export const EFFECT_KINDS: readonly EffectKind[] = effect.options.map(({ shape }) => shape.kind.value);

export const effectsOf = (...written: EffectInput[]): Effect[] => effectList.parse(written);
