import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { lawCount } from "../../../shared/rules/thresholds/law.ts";
import { view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Toggle } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { RulesetButton } from "../ruleset/opening.tsx";
import { Clocks } from "./Clocks.tsx";
import { Gauge } from "./Gauge.tsx";

function Jailers(): VNode {
  const { count = 0, met = false } = view.value.notice.the ?? {};
  const house = view.value.ruleset.the.thresholds;
  return (
    <section class="stack">
      <h3>The Jailers' notice · secret</h3>
      <div class="row">
        <Gauge label="The Jailers' notice" count={count} threshold={thresholdsOf(view.value).jailer} tone="veil" />
        <Act repeats class="small" label="Lower the Jailers' notice" intent={{ type: "adjustNotice", by: -1 }}>
          −
        </Act>
        <Act repeats class="small" label="Raise the Jailers' notice" intent={{ type: "adjustNotice", by: 1 }}>
          +
        </Act>
      </div>
      <p class="muted">Spells cast here count by themselves. Record those made off the table:</p>
      <div class="row veil-pair">
        <Act intent={{ type: "recordTrespass", deed: "summoning" }}>Summoning +{house.noticeForSummoning}</Act>
        <Act intent={{ type: "recordTrespass", deed: "resurrection" }}>Resurrection +{house.noticeForResurrection}</Act>
      </div>
      <Act class={met ? "doom-next" : "veil-early"} intent={{ type: "unleashJailers" }}>
        <Icon name="gi:skeleton-key" />
        Unleash the Jailers{met ? "" : " early"}
      </Act>
    </section>
  );
}

function Law(): VNode {
  const [what, setWhat] = useState("");
  const [secret, setSecret] = useState(false);
  const { secretCrimes } = view.value.law.the;
  return (
    <section class="stack">
      <h3>The Law{secretCrimes > 0 && ` · ${secretCrimes} in secret`}</h3>
      <div class="row">
        <Gauge label="The Law" count={lawCount(view.value)} threshold={thresholdsOf(view.value).law} tone="law" />
        <Act class="small" label="Strike out a crime" intent={{ type: "strikeCrime" }}>
          −
        </Act>
        <Act
          class="small"
          label="Record a crime"
          intent={{ type: "recordCrime", what, secret }}
          onDone={() => setWhat("")}
        >
          +
        </Act>
      </div>
      <div class="row">
        <input
          class="grow"
          type="text"
          aria-label="What the next crime was"
          placeholder="What was it? (optional)"
          maxLength={120}
          value={what}
          onInput={(event) => setWhat(event.currentTarget.value)}
        />
        <Toggle label="Secret" value={secret} onChange={setSecret} />
      </div>
    </section>
  );
}

export function VeilDrawer(): VNode {
  return (
    <div class="veil-drawer stack">
      <Jailers />
      <Law />
      <Clocks />
      <section class="row veil-pair">
        <RulesetButton />
        <Act intent={{ type: "callEpilogue" }}>End with an epilogue</Act>
      </section>
    </div>
  );
}
