import type { VNode } from "preact";
import { isByTheBook } from "../../../shared/rules/effects/house.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { Slot } from "../kit/slots.tsx";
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

export function VeilDrawer(): VNode {
  return (
    <div class="veil-drawer stack">
      <Jailers />
      <Slot name="dooms" />
      {isByTheBook(view.value) && (
        <p class="muted">
          This table plays by the book. For hauntings, leads and a case file, turn that off in the ruleset, under
          Effects.
        </p>
      )}
      <Clocks />
      <section class="row veil-pair">
        <RulesetButton />
        <Act intent={{ type: "callEpilogue" }}>End with an epilogue</Act>
      </section>
    </div>
  );
}
