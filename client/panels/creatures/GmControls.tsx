import type { VNode } from "preact";
import { isFighting, slotsOf } from "../../../shared/rules/combat/order.ts";
import { creaturesIn, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { CreatureFields } from "../../../shared/rules/creatures/edit.ts";
import { ARMORS, type Creature, SIDES } from "../../../shared/rules/creatures/records.ts";
import { send, view } from "../../net/state.ts";
import { SIDE_NAMES } from "../../words/creatures.ts";
import { optionsOf } from "../forms/options.ts";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Select, Stepper, TextField, Toggle } from "../kit/fields.tsx";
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

function FightControls({ creature: { id, kind, side, scene } }: { creature: Creature }): VNode | null {
  const now = view.value;
  if (!scene || !now.turns[scene]) return null;
  if (!isFighting(now, id))
    return (
      <Act class="small" intent={{ type: "joinFight", creatures: [id] }}>
        Add to the fight
      </Act>
    );
  const slots = slotsOf(now, scene);
  const index = slots.findIndex(({ members }) => members.includes(id));
  const slot = slots[index];
  if (!slot) return null;
  const kin = creaturesIn(now, scene).filter((it) => it.kind === kind && it.side === side && isFighting(now, it.id));
  return (
    <>
      {index > 0 && (
        <Act class="small" intent={{ type: "moveSlot", scene, slot: slot.id, to: index - 1 }}>
          Earlier
        </Act>
      )}
      {index < slots.length - 1 && (
        <Act class="small" intent={{ type: "moveSlot", scene, slot: slot.id, to: index + 1 }}>
          Later
        </Act>
      )}
      {slot.members.length > 1 && (
        <Act class="small" intent={{ type: "shareSlot", creatures: slot.members, shared: false }}>
          Separate turns
        </Act>
      )}
      {kind !== "necromancer" && kin.some((it) => !slot.members.includes(it.id)) && (
        <Act class="small" intent={{ type: "shareSlot", creatures: kin.map((it) => it.id) }}>
          One turn for its kind
        </Act>
      )}
      <Act class="small" intent={{ type: "leaveFight", creatures: [id] }}>
        Leave the fight
      </Act>
    </>
  );
}

const editorOf =
  ({ id }: Creature) =>
  (fields: CreatureFields): Promise<boolean> =>
    send({ type: "editCreatures", creatures: [id], fields });

export function GmControls({ creature }: { creature: Creature }): VNode {
  const { id, hidden } = creature;
  const creatures = [id];
  const edit = editorOf(creature);
  return (
    <>
      <Line label="Endurance">
        <Stepper
          label="Endurance"
          value={creature.endurance}
          max={creature.maxEndurance}
          onChange={(endurance) => edit({ endurance })}
        />
      </Line>
      <Line label="Side">
        <Select
          label="Side"
          value={creature.side}
          options={SIDES.map((side) => [side, SIDE_NAMES[side]])}
          onChange={(side) => edit({ side })}
        />
      </Line>
      <div class="row wrap">
        <Act class="small" intent={{ type: "hideCreatures", creatures, hidden: !hidden }}>
          {hidden ? "Reveal" : "Hide"}
        </Act>
        {isInPlay(creature) && <FightControls creature={creature} />}
        <Act class="small danger" intent={{ type: "removeCreatures", creatures }}>
          Remove
        </Act>
      </div>
    </>
  );
}

export function EveryNumber({ creature }: { creature: Creature }): VNode {
  const { id, state } = creature;
  const creatures = [id];
  const edit = editorOf(creature);
  const combatant = view.value.combatants[id];
  return (
    <details>
      <summary>Name, damage and every number</summary>
      <div class="stack">
        <TextField label="Name" value={creature.name} max={40} onChange={(name) => edit({ name })} />
        <Line label="Next roll">
          {[-2, -1, 1, 2].map((value) => (
            <Act key={value} class="small" intent={{ type: "setModifier", creature: id, value }}>
              {value < 0 ? `−${-value}` : `+${value}`}
            </Act>
          ))}
        </Line>
        <Line label="Damage, with Trauma">
          {[1, 2, 4].map((damage) => (
            <Act
              key={damage}
              class="small"
              label={`Deal ${damage} damage`}
              intent={{ type: "hurtCreatures", creatures, damage }}
            >
              {damage}
            </Act>
          ))}
        </Line>
        <Line label="State">
          <Select<Creature["state"]>
            label="State"
            value={state}
            options={optionsOf([...new Set(["up", "unconscious", "dead", state] as const)])}
            onChange={(to) => to !== "dying" && to !== "gone" && edit({ state: to })}
          />
        </Line>
        <Line label="Armor">
          <Select
            label="Armor"
            value={creature.armor}
            options={optionsOf(ARMORS)}
            onChange={(armor) => edit({ armor })}
          />
        </Line>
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
        <Toggle label="Bound" value={creature.bound} onChange={(bound) => edit({ bound })} />
        <WeaponsEditor weapons={creature.weapons} onChange={(weapons) => edit({ weapons })} />
      </div>
    </details>
  );
}
