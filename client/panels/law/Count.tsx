import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lawCount } from "../../../shared/rules/law/count.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Toggle } from "../kit/fields.tsx";
import { Gauge } from "../thresholds/Gauge.tsx";
import { CaseFile } from "./CaseFile.tsx";

export function Count(): VNode {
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
      <CaseFile />
    </section>
  );
}
