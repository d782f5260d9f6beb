import type { VNode } from "preact";
import type { CreatureFields } from "../../../shared/rules/combat/edit-creatures.ts";
import { isFighting, slotsOf } from "../../../shared/rules/combat/order.ts";
import { creaturesIn, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import { type Creature, SIDES } from "../../../shared/rules/creatures/records.ts";
import { send, view } from "../../net/state.ts";
import { SIDE_NAMES } from "../../words/creatures.ts";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Select, Stepper } from "../kit/fields.tsx";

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

export const editorOf =
  ({ id }: Creature) =>
  (fields: CreatureFields): Promise<boolean> =>
    send({ type: "editCreatures", creatures: [id], fields });

export function GmControls({ creature }: { creature: Creature }): VNode {
  const creatures = [creature.id];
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
      <div class="creatures-deeds">
        {isInPlay(creature) && <FightControls creature={creature} />}
        <Act class="small danger" intent={{ type: "removeCreatures", creatures }}>
          Remove
        </Act>
      </div>
    </>
  );
}
