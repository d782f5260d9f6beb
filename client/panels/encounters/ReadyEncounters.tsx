import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { READY_ENCOUNTERS } from "../../../shared/content/encounters/index.ts";
import type { ReadyEncounter } from "../../../shared/content/encounters/parts.ts";
import { MAX_PARTY, USUAL_PARTY } from "../../../shared/rules/encounters/script.ts";
import { everyoneOf } from "../../../shared/rules/scenes/travel.ts";
import { lookingAt, notify, view } from "../../net/state.ts";
import { GOAL_NAMES } from "../../words/goal-form.ts";
import { Act } from "../kit/Act.tsx";
import { Stepper } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { openSection } from "../kit/slots.tsx";
import "./encounters.css";

function Details({ script, party }: Pick<ReadyEncounter, "script"> & { party: number }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), []);
  const known = view.value.scenes;
  const open = (): void => {
    const made = Object.values(view.value.scenes).find(({ id, name }) => !(id in known) && name === script.name);
    lookingAt.value = made?.id ?? null;
    openSection("scenes");
    notify(`Only you can see ${script.name}. Send the party there, then start the fight.`);
  };
  return (
    <div ref={element} class="stack">
      {script.advice.map((text) => (
        <p key={text} class="encounters-advice">
          {text}
        </p>
      ))}
      <Act class="primary" intent={{ type: "dropEncounter", script, party }} onDone={open}>
        Drop it in as a new scene
      </Act>
    </div>
  );
}

export function ReadyEncounters(): VNode {
  const [chosen, setChosen] = useState<string | null>(null);
  const [given, setGiven] = useState<number | null>(null);
  const living = everyoneOf(view.value).filter(({ state }) => state !== "dead").length;
  const party = given ?? Math.min(MAX_PARTY, living || USUAL_PARTY);
  return (
    <>
      <div class="row">
        <span class="grow">Sized for a party of</span>
        <Stepper label="Party size" min={1} max={MAX_PARTY} value={party} onChange={setGiven} />
      </div>
      <ul class="stack">
        {READY_ENCOUNTERS.map(({ icon, pitch, script }) => (
          <li key={script.name} class="card encounters-card">
            <button
              type="button"
              class="quiet"
              aria-expanded={chosen === script.name}
              onClick={() => setChosen(chosen === script.name ? null : script.name)}
            >
              <Icon name={icon} />
              <span class="grow">
                <b>{script.name}</b> <small class="encounters-goal">{GOAL_NAMES[script.goal.kind]}</small>
                <small class="muted">{pitch}</small>
              </span>
            </button>
            {chosen === script.name && <Details script={script} party={party} />}
          </li>
        ))}
      </ul>
    </>
  );
}
