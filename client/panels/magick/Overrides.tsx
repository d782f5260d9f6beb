import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { artOf } from "../../../shared/rules/magick/essence.ts";
import { MAX_STONE } from "../../../shared/rules/magick/records.ts";
import { today } from "../../../shared/rules/time/calendar.ts";
import { isGm, send, view } from "../../net/state.ts";
import { holdName } from "../../words/magick.ts";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Stepper, Toggle } from "../kit/fields.tsx";
import { STORABLE_OPTIONS } from "./pages.tsx";

export function Overrides({ creature }: { creature: CreatureId }): VNode | null {
  if (!isGm.value) return null;
  const { holds, items, laboratory, stone, nextWorking } = artOf(view.value, creature);
  const edit = { type: "editAlchemy", creature } as const;
  return (
    <details class="magick-overrides">
      <summary>Edit Magick and Alchemy</summary>
      <div class="stack">
        {holds
          .map((it) => ({ ...it, name: holdName(it, items) }))
          .map(({ id: hold, name, essence }) => (
            <Line key={hold} label={name}>
              <Stepper
                label={`Essence in ${name}`}
                value={essence}
                onChange={(to) => send({ type: "editHold", creature, hold, essence: to })}
              />
              <Act
                class="quiet small"
                label={`Free the Essence in ${name}`}
                intent={{ type: "endSpell", creature, hold }}
              >
                ✕
              </Act>
            </Line>
          ))}
        <Act class="small" intent={{ type: "editHold", creature, essence: 1 }}>
          Tie up 1 Essence until rest
        </Act>
        <Toggle label="Has a Laboratory" value={laboratory} onChange={(has) => send({ ...edit, laboratory: has })} />
        <Line label="In the Stone">
          <Stepper
            label="Knowledge in the Stone"
            value={stone}
            max={MAX_STONE}
            onChange={(to) => send({ ...edit, stone: to })}
          />
        </Line>
        <Line label="Days until Alchemy">
          <Stepper
            label="Days until Alchemy"
            value={Math.max(0, nextWorking - today(view.value))}
            onChange={(wait) => send({ ...edit, wait })}
          />
        </Line>
        <fieldset class="row wrap">
          <legend>Give a Potion of</legend>
          {STORABLE_OPTIONS.map(([effect, name]) => (
            <Act key={effect} class="small" intent={{ type: "grantPotion", creature, effect }}>
              {name}
            </Act>
          ))}
        </fieldset>
      </div>
    </details>
  );
}
