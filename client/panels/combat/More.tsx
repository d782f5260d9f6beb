import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { attackOptions } from "../../../shared/rules/combat/attack.ts";
import { isFighting } from "../../../shared/rules/combat/order.ts";
import { isBodiless } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { armsOf } from "../../../shared/rules/creatures/weapons.ts";
import { choosesForItself } from "../../../shared/rules/rolls/roll.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Choice, Field } from "../kit/fields.tsx";
import { facet, prefer, putDownChoices, turn, usualAttack } from "./actor.ts";
import { turnKeyOf } from "./aim.ts";
import { takeUp, toggleCard } from "./Deeds.tsx";

function Sway({ creature: { id } }: { creature: Creature }): VNode | null {
  const { profiles, sheets, ruleset } = view.value;
  const ally = profiles[id]?.ally;
  const rival = sheets[id]?.rival;
  if (!ruleset.the.rolls.rivalsAndAllies || !(ally || rival)) return null;
  return (
    <div class="row wrap">
      {ally && (
        <Act intent={{ type: "sway", creature: id, how: "aid" }} onDone={putDownChoices}>
          Aid {profiles[ally]?.name} +2
        </Act>
      )}
      {rival && (
        <Act class="danger" intent={{ type: "sway", creature: id, how: "sabotage" }} onDone={putDownChoices}>
          Sabotage {profiles[rival]?.name} −2
        </Act>
      )}
      <span class="muted">1 Influence, on their next roll.</span>
    </div>
  );
}

/** A6. An NPC's roll never waits, so a change from the table's usual option is made beforehand. */
function NextAttack({ creature }: { creature: Creature }): VNode | null {
  const arm = armsOf(creature)[usualAttack(creature).weapon];
  const { npcCombatComplication, npcCombatTriumph } = view.value.ruleset.the.rolls;
  const usual = { complication: npcCombatComplication, triumph: npcCombatTriumph };
  if (!arm) return null;
  return (
    <>
      {(["complication", "triumph"] as const).map((outcome) => (
        <div key={outcome} class="row wrap">
          <span class="muted">Next attack, on a {outcome === "triumph" ? "Triumph" : "Complication"}</span>
          <Choice
            label={`On a ${outcome}`}
            value={prefer.value[outcome] ?? usual[outcome]}
            options={(attackOptions(arm)[outcome] ?? []).map(({ id, label }) => [id, label])}
            onChange={(id) => {
              prefer.value = { ...prefer.value, [outcome]: id };
            }}
          />
        </div>
      ))}
    </>
  );
}

export function More({ creature }: { creature: Creature }): VNode {
  const [text, setText] = useState("");
  const { id } = creature;
  const other = { type: "useAction", creature: id, text, turn: turnKeyOf(creature) } as const;
  const fists = armsOf(creature).length - 1;
  return (
    <>
      <Sway creature={creature} />
      <Field label="Try something else" hint="Roll if it could fail. If it only takes time, use an Action.">
        <input
          type="text"
          maxLength={120}
          placeholder="kick over the brazier"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <div class="row wrap">
        <Act intent={{ type: "rollMundane", creature: id, task: text, facet: facet.value }} onDone={putDownChoices}>
          Mundane roll
        </Act>
        {isFighting(view.value, id) && (
          <>
            <Act intent={{ ...other, size: "major" }} onDone={putDownChoices}>
              Use the Major Action
            </Act>
            <Act intent={{ ...other, size: "minor" }} onDone={putDownChoices}>
              Use the Minor Action
            </Act>
          </>
        )}
      </div>
      {!isBodiless(creature) && (
        <div class="row wrap">
          {fists > 0 && (
            <button type="button" onClick={() => takeUp(creature, fists)}>
              Attack with {armsOf(creature)[fists]?.name}
            </button>
          )}
          <button type="button" onClick={() => toggleCard({ kind: "handle", how: "lift" })}>
            Carry a body
          </button>
          {isGm.value && scene.value && turn.value && (
            <Act
              intent={{ type: "waiveLimits", scene: scene.value, waived: !turn.value.waived }}
              pressed={turn.value.waived}
            >
              Waive the limits this turn
            </Act>
          )}
        </div>
      )}
      {!choosesForItself(view.value, id) && <NextAttack creature={creature} />}
    </>
  );
}
