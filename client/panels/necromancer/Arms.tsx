import type { VNode } from "preact";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { HEFT_DAMAGE } from "../../../shared/rules/creatures/weapons.ts";
import type { Arm, Particulars } from "../../../shared/rules/necromancer/edit.ts";
import { MOST_WEAPONS } from "../creatures/Weapons.tsx";
import { inWords } from "../forms/options.ts";
import { Select, Stepper, TextField, Toggle } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";

const STOCK: readonly [Arm, IconName][] = [
  [{ name: "Spade", heft: "improvised", ranged: false }, "gi:spade"],
  [{ name: "Dagger", heft: "light", ranged: false }, "gi:plain-dagger"],
  [{ name: "Axe", heft: "heavy", ranged: false }, "gi:battle-axe"],
  [{ name: "Crossbow", heft: "light", ranged: true }, "gi:crossbow"],
  [{ name: "Pistol", heft: "light", ranged: true }, "gi:revolver"],
  [{ name: "Rifle", heft: "heavy", ranged: true }, "gi:musket"],
];
const WARDROBE = [
  ["none", "gi:shirt", "stops nothing"],
  ["light", "gi:leather-armor", "stops one hit a fight"],
  ["heavy", "gi:breastplate", "stops two"],
] as const;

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
      <div class="form-tiles">
        {" "}
        {STOCK.map(([arm, icon]) => (
          <button
            key={arm.name}
            type="button"
            disabled={arms.length >= MOST_WEAPONS}
            onClick={() => onChange({ arms: [...arms, arm] })}
          >
            <Icon name={icon} />+ {arm.name}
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
      <fieldset class="form-tiles" aria-label="Armor">
        {WARDROBE.map(([worn, icon, note]) => (
          <button key={worn} type="button" aria-pressed={worn === armor} onClick={() => onChange({ armor: worn })}>
            <Icon name={icon} />
            {inWords(worn)} <small>{note}</small>
          </button>
        ))}
      </fieldset>
    </>
  );
}
