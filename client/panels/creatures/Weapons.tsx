import type { VNode } from "preact";
import { AMMO_LEVELS, HEFTS, type Weapon } from "../../../shared/rules/creatures/records.ts";
import { HEFT_DAMAGE, makeWeapon } from "../../../shared/rules/creatures/weapons.ts";
import { optionsOf } from "../forms/options.ts";
import { Captioned } from "../forms/Part.tsx";
import { Select, Stepper, TextField, Toggle } from "../kit/fields.tsx";

export const MOST_WEAPONS = 8;

export function WeaponsEditor({
  weapons,
  onChange,
}: {
  weapons: readonly Weapon[];
  onChange(weapons: Weapon[]): unknown;
}): VNode {
  return (
    <div class="stack">
      {weapons.map((weapon, index) => {
        const set = (fields: Partial<Weapon>): unknown => onChange(weapons.with(index, { ...weapon, ...fields }));
        const usual = HEFT_DAMAGE[weapon.heft];
        return (
          <div key={index} class="card creatures-weapon">
            <div class="row">
              <TextField label="Weapon" value={weapon.name} max={40} onChange={(name) => set({ name })} />
              <button
                type="button"
                class="quiet small"
                aria-label={`Remove ${weapon.name}`}
                onClick={() => onChange(weapons.toSpliced(index, 1))}
              >
                ✕
              </button>
            </div>
            <Captioned label="Heft">
              <Select label="Heft" value={weapon.heft} options={optionsOf(HEFTS)} onChange={(heft) => set({ heft })} />
            </Captioned>
            <Captioned label="Damage">
              <Stepper label="damage" value={weapon.damage} max={99} onChange={(damage) => set({ damage })} />
            </Captioned>
            {weapon.damage !== usual && (
              <button type="button" class="small" onClick={() => set({ damage: usual })}>
                Use the usual {usual} damage
              </button>
            )}
            <Toggle
              label="Ranged"
              value={weapon.ranged}
              onChange={(ranged) => set({ ranged, ammo: ranged ? "full" : null })}
            />
            {weapon.ranged && (
              <Select<Weapon["ammo"]>
                label="Ammunition"
                value={weapon.ammo}
                options={[...optionsOf(AMMO_LEVELS), [null, "Needs none"]]}
                onChange={(ammo) => set({ ammo })}
              />
            )}
          </div>
        );
      })}
      {weapons.length < MOST_WEAPONS && (
        <button type="button" class="small" onClick={() => onChange([...weapons, makeWeapon("Dagger", "light")])}>
          Add a weapon
        </button>
      )}
    </div>
  );
}
