import type { Creature, Weapon } from "./records.ts";

/** C3. */
export const HEFT_DAMAGE = { unarmed: 1, improvised: 2, light: 3, heavy: 4 } as const;

/** A ranged weapon uses ammunition and starts full, unless `given` says otherwise. */
export const makeWeapon = (name: string, heft: Weapon["heft"], given: Partial<Weapon> = {}): Weapon => ({
  name,
  heft,
  damage: HEFT_DAMAGE[heft],
  ranged: false,
  ammo: given.ranged ? "full" : null,
  ...given,
});

const FISTS = makeWeapon("Fists", "unarmed");

/** What a creature can attack with, in the order in which commands count: its weapons, then its bare hands. */
export const armsOf = ({ weapons }: Creature): readonly Weapon[] =>
  weapons.some(({ heft }) => heft === "unarmed") ? weapons : [...weapons, FISTS];
