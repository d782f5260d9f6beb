import * as z from "zod";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { cell, creatureId, idShape, line, whole } from "../../engine/values.ts";
import type { Sender } from "../../engine/viewer.ts";
import { checkAction, checkAllowed, checkTurnKey, turnArgument } from "../combat/actions.ts";
import type { Creature } from "../creatures/records.ts";
import { isAimed } from "../effects/area.ts";
import { findPapers } from "../necromancer/papers.ts";
import { checkRoomForHold, checkUse } from "./aim.ts";
import { knowsSpell } from "./book.ts";
import { EFFECT_RULES, type Span } from "./effects.ts";
import type { House } from "./house.ts";
import { type Pointing, planAim } from "./invented.ts";
import { EFFECTS, type Effect, MATERIALS, MAX_STRENGTH, type Material, STORABLE, type Storable } from "./records.ts";

export const MAX_QUESTION = 300;

const effect = z.enum([...EFFECTS, "invented"]);
const stored = z.enum(STORABLE).nullable();

/** A spell as it was declared. An invented one has its name in `text`. */
export const spell = z.object({
  effect,
  /** All the Essence in it, free Essence included. */
  strength: z.int(),
  target: creatureId.nullable(),
  /** What an Enchant puts into its item. */
  stored,
  text: z.string(),
  petition: idShape.nullable(),
  /** E9. The spell of the book that it is, and the cell that it is aimed at. */
  known: idShape.nullable().default(null),
  at: cell.nullable().default(null),
  sustained: z.boolean(),
  /** More Essence would make it stronger. */
  scales: z.boolean(),
});
export type Spell = z.infer<typeof spell>;

/** The arguments that a spell takes, whether it is cast by Essence or by Will. */
export const spellArguments = z.object({
  creature: creatureId,
  effect,
  /** Null for the least that the effect takes. */
  strength: whole(1, MAX_STRENGTH).nullable().default(null),
  target: creatureId.nullable().default(null),
  stored: stored.default(null),
  text: line(MAX_QUESTION).default(""),
  /** The proposal of an invented spell. */
  petition: idShape.nullable().default(null),
  /** E9. A spell of the caster's book, and the cell to aim it at where it has no `target`. */
  spell: idShape.nullable().default(null),
  at: cell.nullable().default(null),
  material: z.enum(MATERIALS).nullable().default(null),
  turn: turnArgument,
});
type SpellArguments = z.infer<typeof spellArguments>;

export const spanOf = (house: House, listed: Effect, kept: Storable | null): Span =>
  EFFECT_RULES[listed === "enchant" && kept ? kept : listed].span(house);

/** M11. What the caster pays themselves, which is never less than 1. */
export const ownShare = (house: House, strength: number, material: Material | null): number =>
  material ? Math.max(1, strength - house.remainsEssence) : strength;

/** M2. */
export const spellDepravity = (house: House, invested: number): number =>
  house.spellDepravity + Math.floor(invested / house.essencePerDepravity);

export const nameOfSpell = ({ effect, text }: Pick<Spell, "effect" | "text">): string =>
  effect === "invented" ? text : EFFECT_RULES[effect].name;

function planListed(view: View, caster: Creature, listed: Effect, args: SpellArguments): Spell {
  const { name, sustained } = EFFECT_RULES[listed];
  const kept = listed === "enchant" ? (args.stored ?? refuse("Choose the effect that the item will keep.")) : null;
  const { least, most } = spanOf(view.ruleset.the.magick, listed, kept);
  const strength = args.strength ?? least;
  if (strength < least) refuse(`${name} takes at least ${least} Essence.`);
  if (strength > most) refuse(`${name} takes at most ${most} Essence.`);
  const use = { effect: listed, target: args.target, text: args.text };
  checkUse(view, caster, use);
  return { ...use, strength, stored: kept, petition: null, known: null, at: null, sustained, scales: least < most };
}

function planKnown(view: View, caster: Creature, id: string, pointing: Pointing): Spell {
  const known = view.spells[id];
  if (!known || !knowsSpell(view, caster.id, known)) refuse(`${caster.name} knows no such spell.`);
  const { essence: strength, sustained, name: text, area } = known;
  const aim = planAim(view, caster, known, pointing);
  const aimed = isAimed(area) ? { target: aim.target, at: aim.at } : { target: null, at: null };
  const petition = Object.values(view.petitions).find((it) => it.spell === id && it.caster === caster.id)?.id ?? null;
  if (sustained) checkRoomForHold(view, caster);
  return { effect: "invented", strength, ...aimed, stored: null, text, petition, known: id, sustained, scales: false };
}

/** The GM has agreed to its target, so it needs no sight of it. */
function planInvented(view: View, caster: Creature, args: SpellArguments): Spell {
  if (args.spell) return planKnown(view, caster, args.spell, args);
  const petition = args.petition === null ? undefined : view.petitions[args.petition];
  if (petition?.kind !== "spell" || petition.caster !== caster.id) refuse("Propose that spell to the GM first.");
  if (petition.spell)
    return planKnown(
      view,
      caster,
      petition.spell,
      args.target || args.at ? args : { target: petition.target, at: null },
    );
  const { essence: strength, sustained } = petition.terms ?? refuse("The GM has not named its price yet.");
  const { id, name: text, target } = petition;
  if (sustained) checkRoomForHold(view, caster);
  return {
    effect: "invented",
    strength,
    target,
    stored: null,
    text,
    petition: id,
    known: null,
    at: null,
    sustained,
    scales: false,
  };
}

export interface Casting {
  readonly caster: Creature;
  readonly spell: Spell;
  readonly material: Material | null;
  /** The caster's own share of its strength. */
  readonly price: number;
}

/** For a `plan`: everything about a spell except whether the caster can pay its price. */
export function planCasting(view: View, args: SpellArguments, sender: Sender): Casting {
  const house = view.ruleset.the.magick;
  const { material } = args;
  const caster = findPapers(view, sender, args.creature).creature;
  checkTurnKey(view, caster.id, args.turn);
  checkAction(view, caster, "major");
  checkAllowed(view, caster, "spell");
  if (material && view.stock.the[material] === 0)
    refuse(`The cult has no ${material === "rare" ? "rare material" : "human remains"} left.`);
  if (!material && house.remainsRequired) refuse("At this table every spell uses up remains or a rare material.");
  const declared =
    args.effect === "invented" ? planInvented(view, caster, args) : planListed(view, caster, args.effect, args);
  return { caster, spell: declared, material, price: ownShare(house, declared.strength, material) };
}
