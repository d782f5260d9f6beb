import type { VNode } from "preact";
import { ARMORS } from "../../../shared/rules/creatures/records.ts";
import { HEFT_DAMAGE } from "../../../shared/rules/creatures/weapons.ts";
import type { Arm, Particulars } from "../../../shared/rules/necromancer/edit.ts";
import { Choice, Select, Stepper, TextField, Toggle } from "../kit/fields.tsx";

const STOCK: readonly Arm[] = [
  { name: "Spade", heft: "improvised", ranged: false },
  { name: "Dagger", heft: "light", ranged: false },
  { name: "Axe", heft: "heavy", ranged: false },
  { name: "Crossbow", heft: "light", ranged: true },
  { name: "Pistol", heft: "light", ranged: true },
  { name: "Rifle", heft: "heavy", ranged: true },
];

const ARMOR_NAMES = { none: "None", light: "Light: stops one hit a fight", heavy: "Heavy: stops two" };

interface Props {
  readonly value: Particulars;
  onChange(change: Partial<Particulars>): unknown;
}

export function Arms({ value: { arms, armor, spareAmmo }, onChange }: Props): VNode {
  const hefts = (["improvised", "light", "heavy"] as const).map(
    (heft) => [heft, `${heft}, ${HEFT_DAMAGE[heft]} damage`] as const,
  );
  return (
    <>
      <h3>Weapons</h3>
      {arms.length === 0 && <p class="muted">Bare hands, so far. Take one below, and rename it if you like.</p>}
      {arms.map((arm, index) => {
        const put = (change: Partial<Arm>): unknown => onChange({ arms: arms.with(index, { ...arm, ...change }) });
        return (
          <div key={index} class="card row wrap necromancer-arm">
            <TextField label="Weapon" value={arm.name} max={40} onChange={(name) => put({ name })} />
            <Select label="Heft" value={arm.heft} options={hefts} onChange={(heft) => put({ heft })} />
            <Toggle label="Ranged" value={arm.ranged} onChange={(ranged) => put({ ranged })} />
            <button
              type="button"
              class="quiet small"
              aria-label={`Drop ${arm.name}`}
              onClick={() => onChange({ arms: arms.toSpliced(index, 1) })}
            >
              ✕
            </button>
          </div>
        );
      })}
      <div class="row wrap">
        {STOCK.map((arm) => (
          <button
            key={arm.name}
            type="button"
            class="small"
            disabled={arms.length >= 8}
            onClick={() => onChange({ arms: [...arms, arm] })}
          >
            + {arm.name}
          </button>
        ))}
      </div>
      {arms.some(({ ranged }) => ranged) && (
        <div class="row">
          Spare reloads
          <Stepper
            label="Spare reloads"
            value={spareAmmo}
            max={99}
            onChange={(count) => onChange({ spareAmmo: count })}
          />
        </div>
      )}
      <h3>Armor</h3>
      <Choice
        label="Armor"
        value={armor}
        options={ARMORS.map((it) => [it, ARMOR_NAMES[it]] as const)}
        onChange={(worn) => onChange({ armor: worn })}
      />
    </>
  );
}
