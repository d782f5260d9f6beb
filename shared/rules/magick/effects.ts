import type { Icon } from "../../engine/values.ts";
import type { EffectInput } from "../effects/effect.ts";
import type { House } from "./house.ts";
import { type Effect, MAX_STRENGTH } from "./records.ts";

/** The Essence that an effect can take. It has a standing price where `least` and `most` are the same. */
export interface Span {
  readonly least: number;
  readonly most: number;
  readonly step: number;
}

interface EffectRule {
  readonly name: string;
  readonly icon: Icon;
  /** A "departed" target is a dead Necromancer, wherever they lie, and may be left out. */
  readonly aim: "none" | "foe" | "friend" | "corpse" | "departed";
  readonly sustained: boolean;
  span(house: House): Span;
  /** What that much Essence buys: damage, healing, rolls, blocks or Endurance. */
  amount?(house: House, strength: number): number;
  /** What it does to its target, where an effect of E1 can say it. */
  does?(amount: number, house: House): EffectInput;
}

const fixed = (price: number): Span => ({ least: price, most: price, step: 1 });
const from = (least: number, step = 1): Span => ({ least, most: MAX_STRENGTH, step });

export const dreadFor = (rolls: number, house: House): EffectInput => ({
  kind: "modifier",
  value: -house.dreadPenalty,
  rolls,
  dread: true,
});

/** M6 to M9. */
export const EFFECT_RULES: Readonly<Record<Effect, EffectRule>> = {
  wither: {
    ...{ name: "Wither", icon: "gi:death-juice", aim: "foe", sustained: false },
    span: (house) => ({ least: 1, most: house.witherMost, step: 1 }),
    amount: (house, strength) => strength * house.witherDamage,
    does: (amount) => ({ kind: "harm", amount }),
  },
  mend: {
    ...{ name: "Mend", icon: "gi:sewing-needle", aim: "friend", sustained: false },
    span: () => from(1),
    amount: (house, strength) => strength * house.mendHealing,
    does: (amount) => ({ kind: "heal", amount }),
  },
  dread: {
    ...{ name: "Dread", icon: "gi:terror", aim: "foe", sustained: false },
    span: () => from(1),
    amount: (house, strength) => Math.min(999, strength * house.dreadRolls),
    does: dreadFor,
  },
  ward: {
    ...{ name: "Ward", icon: "gi:magic-shield", aim: "friend", sustained: true },
    span: (house) => from(house.wardEssence, house.wardEssence),
    amount: (house, strength) => Math.floor(strength / house.wardEssence),
    does: (amount) => ({ kind: "ward", amount }),
  },
  servant: {
    ...{ name: "Raise Servant", icon: "gi:raise-skeleton", aim: "corpse", sustained: true },
    span: () => from(1),
    amount: (house, strength) => Math.min(999, strength * house.servantEndurance),
  },
  divination: {
    ...{ name: "Divination", icon: "gi:crystal-ball", aim: "none", sustained: false },
    span: (house) => fixed(house.divinationEssence),
  },
  enchant: {
    ...{ name: "Enchant", icon: "gi:skull-ring", aim: "none", sustained: true },
    span: () => from(1),
  },
  astral: {
    ...{ name: "Astral Travel", icon: "gi:third-eye", aim: "none", sustained: true },
    span: (house) => fixed(house.astralEssence),
  },
  summon: {
    ...{ name: "Summon", icon: "gi:floating-ghost", aim: "departed", sustained: false },
    span: (house) => from(house.summonLeast),
  },
  resurrect: {
    ...{ name: "Resurrect", icon: "gi:ankh", aim: "corpse", sustained: false },
    span: (house) => fixed(house.resurrectEssence),
  },
};

export const amountOf = (house: House, effect: Effect, strength: number): number | null =>
  EFFECT_RULES[effect].amount?.(house, strength) ?? null;
