import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CreatureId, SceneId } from "../../../shared/engine/values.ts";
import { attackOptions } from "../../../shared/rules/combat/attack.ts";
import { byName, creaturesIn, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import { makeWeapon } from "../../../shared/rules/creatures/weapons.ts";
import { MUNDANE_OPTIONS } from "../../../shared/rules/rolls/mundane.ts";
import { oddsAt } from "../../../shared/rules/rolls/odds.ts";
import type { RollOption } from "../../../shared/rules/rolls/records.ts";
import { choosesForItself } from "../../../shared/rules/rolls/roll.ts";
import { send, view } from "../../net/state.ts";
import { chanceText } from "../../words/odds.ts";
import { optionName } from "../../words/options.ts";
import { OUTCOME_NAMES } from "../../words/rolls.ts";
import { Act } from "../kit/Act.tsx";
import { Choice, Field, Stepper, Toggle } from "../kit/fields.tsx";
import { selection } from "../kit/pointer.ts";
import { OddsBar } from "./OddsBar.tsx";

const named = (options: readonly RollOption[] = []): [string, string][] => options.map((it) => [it.id, optionName(it)]);

/** Offers the scene's Necromancers, and any other creature that is selected. */
export function CallRoll({ here, onDone }: { here: SceneId; onDone(): void }): VNode {
  const now = view.value;
  const [chosen, setChosen] = useState<readonly CreatureId[]>(selection.peek());
  const [task, setTask] = useState("");
  const [stakes, setStakes] = useState("");
  const [modifier, setModifier] = useState(0);
  const [secret, setSecret] = useState(false);
  const { npcMundaneComplication, npcMundaneTriumph } = now.ruleset.the.rolls;
  const [prefer, setPrefer] = useState({ complication: npcMundaneComplication, triumph: npcMundaneTriumph });
  const offered = creaturesIn(now, here)
    .filter((it) => isInPlay(it) && (it.id in now.profiles || selection.value.includes(it.id)))
    .sort(byName);
  const creatures = offered.map(({ id }) => id).filter((id) => chosen.includes(id) || offered.length === 1);
  const toggle = (id: CreatureId): void =>
    setChosen(chosen.includes(id) ? chosen.filter((it) => it !== id) : [...chosen, id]);
  if (offered.length === 0) return <p class="muted">Select a creature to roll for it.</p>;
  return (
    <>
      <fieldset class="row wrap" aria-label="Who rolls">
        {offered.map(({ id, name }) => (
          <button key={id} type="button" class="small" aria-pressed={creatures.includes(id)} onClick={() => toggle(id)}>
            {name}
          </button>
        ))}
      </fieldset>
      <Field label="They try to">
        <input
          type="text"
          maxLength={120}
          placeholder="pick the morgue's lock"
          value={task}
          onInput={(event) => setTask(event.currentTarget.value)}
        />
      </Field>
      <Field label="At stake">
        <input
          type="text"
          maxLength={300}
          placeholder="the watchman hears"
          value={stakes}
          onInput={(event) => setStakes(event.currentTarget.value)}
        />
      </Field>
      <div class="row">
        <Stepper label="penalty or bonus" value={modifier} min={-12} max={12} onChange={setModifier} />
        <div class="grow">
          <OddsBar odds={oddsAt(modifier)} />
          <p class="muted">{chanceText(oddsAt(modifier))}</p>
        </div>
      </div>
      {creatures.some((id) => !choosesForItself(now, id)) &&
        (["complication", "triumph"] as const).map((outcome) => (
          <div key={outcome} class="field">
            <span>An NPC's {OUTCOME_NAMES[outcome]}</span>
            <Choice<string>
              label={`An NPC's ${OUTCOME_NAMES[outcome]}`}
              value={prefer[outcome]}
              options={named(MUNDANE_OPTIONS[outcome])}
              onChange={(id) => setPrefer({ ...prefer, [outcome]: id })}
            />
          </div>
        ))}
      <div class="row">
        <span class="grow">
          <Toggle label="In secret" value={secret} onChange={setSecret} />
        </span>
        {creatures.length === 0 ? (
          <span class="muted">Pick who rolls.</span>
        ) : (
          <Act
            class="primary"
            intent={{ type: "callRoll", creatures, task, stakes, modifier, secret, prefer }}
            onDone={onDone}
          >
            {secret ? "Roll in secret" : "Call the roll"}
          </Act>
        )}
      </div>
    </>
  );
}

const ATTACK_OPTIONS = attackOptions(makeWeapon("Any", "light", { ranged: true }));
const NPC_OPTIONS = [
  ["npcCombatComplication", "Complication in combat", ATTACK_OPTIONS.complication],
  ["npcCombatTriumph", "Triumph in combat", ATTACK_OPTIONS.triumph],
  ["npcMundaneComplication", "Mundane Complication", MUNDANE_OPTIONS.complication],
  ["npcMundaneTriumph", "Mundane Triumph", MUNDANE_OPTIONS.triumph],
] as const;

/** A6. The table's usual options. */
export function NpcOptions(): VNode {
  return (
    <div class="stack">
      {NPC_OPTIONS.map(([name, label, options]) => (
        <div key={name} class="field">
          <span>{label}</span>
          <Choice<string>
            label={label}
            value={view.value.ruleset.the.rolls[name]}
            options={named(options)}
            onChange={(value) => send({ type: "setRule", path: ["rolls", name], value })}
          />
        </div>
      ))}
    </div>
  );
}
