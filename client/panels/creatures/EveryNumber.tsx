import type { VNode } from "preact";
import { faceFor } from "../../../shared/rules/creatures/face.ts";
import { ARMORS, type Creature, isHuman } from "../../../shared/rules/creatures/records.ts";
import { send, view } from "../../net/state.ts";
import { FaceMaker } from "../forms/FaceMaker.tsx";
import { optionsOf } from "../forms/options.ts";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Fold } from "../kit/Fold.tsx";
import { Select, Stepper, TextField } from "../kit/fields.tsx";
import { PortraitButtons } from "../pictures/PortraitButtons.tsx";
import { editorOf } from "./GmControls.tsx";
import { Traits } from "./Traits.tsx";
import { WeaponsEditor } from "./Weapons.tsx";

const NUMBERS = [
  ["maxEndurance", "Maximum Endurance", 1, 999],
  ["blocksUsed", "Blocks used", 0, 9],
  ["wards", "Wards", 0, 99],
  ["exposed", "Defense lost", 0, 99],
  ["light", "Light, in cells", 0, 30],
] as const;

const TURN_NUMBERS = [
  ["feet", "Feet left", 9999],
  ["major", "Major Actions", 9],
  ["minor", "Minor Actions", 9],
] as const;

export function EveryNumber({ creature }: { creature: Creature }): VNode {
  const { id } = creature;
  const edit = editorOf(creature);
  const combatant = view.value.combatants[id];
  return (
    <Fold summary={<summary>Name, portrait and every number</summary>}>
      <div class="stack">
        <TextField label="Name" value={creature.name} max={40} onChange={(name) => edit({ name })} />
        {isHuman(creature) && <FaceMaker value={faceFor(creature)} onChange={(face) => edit({ face })} />}
        <PortraitButtons creature={id} />
        <Line label="Next roll">
          {[-2, -1, 1, 2].map((value) => (
            <Act key={value} class="small" intent={{ type: "setModifier", creature: id, value }}>
              {value < 0 ? `−${-value}` : `+${value}`}
            </Act>
          ))}
        </Line>
        <Line label="Armor">
          <Select
            label="Armor"
            value={creature.armor}
            options={optionsOf(ARMORS)}
            onChange={(armor) => edit({ armor })}
          />
        </Line>
        <Traits value={creature.traits} onChange={(traits) => edit({ traits })} />
        {NUMBERS.map(([name, label, min, max]) => (
          <Line key={name} label={label}>
            <Stepper
              label={label}
              value={creature[name]}
              min={min}
              max={max}
              onChange={(value) => edit({ [name]: value })}
            />
          </Line>
        ))}
        {combatant &&
          TURN_NUMBERS.map(([name, label, max]) => (
            <Line key={name} label={label}>
              <Stepper
                label={label}
                value={combatant[name]}
                max={max}
                onChange={(value) => send({ type: "editCombatant", creature: id, fields: { [name]: value } })}
              />
            </Line>
          ))}
        <WeaponsEditor weapons={creature.weapons} onChange={(weapons) => edit({ weapons })} />
      </div>
    </Fold>
  );
}
