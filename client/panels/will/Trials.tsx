import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { bestAttribute, willOf } from "../../../shared/rules/will/pool.ts";
import type { Trial } from "../../../shared/rules/will/records.ts";
import { ritualCalled } from "../../../shared/rules/will/shaping.ts";
import { isGm, isSeated, view } from "../../net/state.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Act } from "../kit/Act.tsx";
import { Stepper } from "../kit/fields.tsx";
import { PromptCard, Waiting } from "../magick/parts.tsx";
import { answersFor } from "../necromancer/state.ts";
import { AttributeChoice, poolOdds } from "./Focus.tsx";

interface Props {
  readonly trial: Trial;
  readonly sorcerer: Creature;
}

function Claim({ trial, sorcerer }: Props): VNode | null {
  const ritual = ritualCalled(view.value, trial.ritual);
  const [will, setWill] = useState(ritual?.most ?? 0);
  const [taboo, setTaboo] = useState("");
  if (!isGm.value) return null;
  const title = `${sorcerer.name} claims ${trial.name}`;
  return (
    <PromptCard icon="gi:candle-skull" title={title} text={ritual?.when ?? "The table no longer has this ritual."}>
      {ritual?.method === "taboo" && <LiveText label="The taboo" max={200} value={taboo} onInput={setTaboo} />}
      <footer class="row wrap magick-foot">
        <Stepper label="Will given" value={will} max={20} onChange={setWill} />
        <span class="grow">Will{ritual && ritual.least < ritual.most && `, ${ritual.least} to ${ritual.most}`}</span>
        <Act intent={{ type: "dropTrial", trial: trial.id }}>Deny</Act>
        <Act class="magick-go" intent={{ type: "confirmRitual", trial: trial.id, will, taboo }}>
          {ritual?.method === "Sagacity roll" ? "Confirm and roll" : "Confirm"}
        </Act>
      </footer>
    </PromptCard>
  );
}

function Call({ trial, sorcerer }: Props): VNode {
  const will = willOf(view.value, sorcerer.id);
  const [attribute, setAttribute] = useState(bestAttribute(will));
  const roll = { type: "rollSagacity", trial: trial.id, attribute } as const;
  const title = `${sorcerer.name}'s Sagacity`;
  const terms = `Difficulty ${trial.difficulty}. ${trial.name}`;
  const withdraw = isGm.value && <Act intent={{ type: "dropTrial", trial: trial.id }}>Withdraw</Act>;
  if (!answersFor(sorcerer.id))
    return (
      <Waiting text={`${title}. ${terms}`}>
        <Act intent={roll}>Roll for them</Act>
        {withdraw}
      </Waiting>
    );
  return (
    <PromptCard icon="gi:spell-book" title={title} text={terms}>
      <AttributeChoice will={will} value={attribute} onChange={setAttribute} />
      <footer class="row magick-foot">
        <span class="grow magick-gist">{poolOdds(will[attribute] + will.sagacity, trial.difficulty)} to succeed</span>
        {withdraw}
        <Act class="magick-go" hotkey="r" intent={roll}>
          Roll
        </Act>
      </footer>
    </PromptCard>
  );
}

/** W6 and W7. */
export function Trials(): VNode {
  const { trials, creatures, ruleset } = view.value;
  const waiting = isSeated.value && ruleset.the.will.enabled ? Object.values(trials) : [];
  return (
    <>
      {waiting
        .sort((a, b) => a.id.localeCompare(b.id))
        .map((trial) => {
          const sorcerer = creatures[trial.creature];
          const Prompt = trial.kind === "ritual" ? Claim : Call;
          return sorcerer && <Prompt key={trial.id} trial={trial} sorcerer={sorcerer} />;
        })}
    </>
  );
}
