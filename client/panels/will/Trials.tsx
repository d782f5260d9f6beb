import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { bestAttribute, willOf } from "../../../shared/rules/will/pool.ts";
import type { Trial } from "../../../shared/rules/will/records.ts";
import { ritualCalled } from "../../../shared/rules/will/shaping.ts";
import { isGm, isSeated, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Stepper } from "../kit/fields.tsx";
import { answersFor, PageHead, Text } from "../magick/parts.tsx";
import { AttributeChoice, poolOdds } from "./Focus.tsx";

interface Props {
  readonly trial: Trial;
  readonly sorcerer: Creature;
}

function Claim({ trial, sorcerer }: Props): VNode | null {
  const ritual = ritualCalled(view.value, trial.name);
  const [will, setWill] = useState(ritual?.most ?? 0);
  const [taboo, setTaboo] = useState("");
  if (!isGm.value) return null;
  const title = `${sorcerer.name} claims ${trial.name}`;
  return (
    <section class="panel stack magick-prompt magick-petition" aria-label={title}>
      <PageHead icon="gi:candle-skull" name={title}>
        {ritual?.when ?? "The table no longer has this ritual."}
      </PageHead>
      {ritual?.method === "taboo" && <Text label="The taboo" max={200} value={taboo} onInput={setTaboo} />}
      <footer class="row wrap magick-foot">
        <Stepper label="Will given" value={will} max={20} onChange={setWill} />
        <span class="grow">Will{ritual && ritual.least < ritual.most && `, ${ritual.least} to ${ritual.most}`}</span>
        <Act intent={{ type: "dropTrial", trial: trial.id }}>Deny</Act>
        <Act class="magick-go" intent={{ type: "confirmRitual", trial: trial.id, will, taboo }}>
          {ritual?.method === "Sagacity roll" ? "Confirm and roll" : "Confirm"}
        </Act>
      </footer>
    </section>
  );
}

function Call({ trial, sorcerer }: Props): VNode {
  const will = willOf(view.value, sorcerer.id);
  const [attribute, setAttribute] = useState(bestAttribute(will));
  const roll = { type: "rollSagacity", trial: trial.id, attribute } as const;
  const title = `${sorcerer.name}'s Sagacity, at difficulty ${trial.difficulty}`;
  const withdraw = isGm.value && <Act intent={{ type: "dropTrial", trial: trial.id }}>Withdraw</Act>;
  if (!answersFor(sorcerer.id))
    return (
      <section class="panel row wrap magick-prompt magick-waiting" aria-label={title}>
        <p class="grow muted">{title}</p>
        <Act intent={roll}>Roll for them</Act>
        {withdraw}
      </section>
    );
  return (
    <section class="panel stack magick-prompt magick-petition" aria-label={title}>
      <PageHead icon="gi:spell-book" name={title}>
        {trial.name}
      </PageHead>
      <AttributeChoice will={will} value={attribute} onChange={setAttribute} />
      <footer class="row magick-foot">
        <span class="grow magick-gist">{poolOdds(will[attribute] + will.sagacity, trial.difficulty)} to succeed</span>
        {withdraw}
        <Act class="magick-go" hotkey="r" intent={roll}>
          Roll
        </Act>
      </footer>
    </section>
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
