import type { Icon } from "../../engine/values.ts";
import type { Weapon } from "../../rules/creatures/records.ts";
import { makeWeapon } from "../../rules/creatures/weapons.ts";
import type { EffectInput } from "../../rules/effects/effect.ts";
import { OWN_CLOCK, type ScriptInput } from "../../rules/encounters/script.ts";

export interface ReadyEncounter {
  readonly icon: Icon;
  /** What the GM picks it by. */
  readonly pitch: string;
  readonly script: ScriptInput;
}

export const armed = (name: string, damage: number, ranged = false): Weapon[] => [
  makeWeapon(name, "light", { damage, ranged, ammo: null }),
];

export const harm = (amount: number) => ({ kind: "harm", amount }) as const satisfies EffectInput;
export const made = (condition: string, count = 1) =>
  ({ kind: "condition", condition, count }) as const satisfies EffectInput;
export const pushed = (feet: number) => ({ kind: "push", feet }) as const satisfies EffectInput;
export const tick = (by: number) => ({ kind: "clock", clock: OWN_CLOCK, by }) as const satisfies EffectInput;
export const told = (text: string) => ({ kind: "tell", text }) as const satisfies EffectInput;

type Price = Exclude<EffectInput, { kind: "roll" }>;

/** A Mundane roll of its user's, which no Misstep sways. At +0 it fails 15 times in 36. */
export const unless = (task: string, value: number, ...failure: Price[]): EffectInput => ({
  kind: "roll",
  on: "source",
  task,
  value,
  failure,
});

type Zone = NonNullable<ScriptInput["zones"]>[number];

/** Something to tip over, once, on whoever of a side stands near it. */
export const toppling = (name: string, at: string, among: "ghouls" | "outsiders", effects: EffectInput[]): Zone => ({
  ...{ name, at, look: "prop" },
  triggers: [{ when: "use", by: "cult", on: "burst", feet: 10, among, once: true, effects }],
});
