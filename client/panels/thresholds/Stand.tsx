import type { VNode } from "preact";
import { actingJailers } from "../../../shared/rules/thresholds/stand.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { RunButton } from "./Pacing.tsx";

/** T6. The rounds that remain, and the GM's hand on the Jailers' turns. */
export function StandBanner(): VNode | null {
  const { phase, standRounds, step } = view.value.veil.the;
  if (phase !== "stand") return null;
  const round = (scene.value && view.value.turns[scene.value]?.round) || 1;
  const left = standRounds - round + 1;
  const [jailer] = isGm.value && !view.value.veilPace.the.running ? actingJailers(view.value) : [];
  return (
    <section class="doom-stand panel row wrap" aria-label="The last stand">
      <b>The last stand</b>
      {left === 1 ? "the final round" : `${counted(left, "round")} left`}
      {isGm.value && <RunButton small />}
      {jailer && (
        <Act class="small doom-next" intent={{ type: "jailerStrikes", creature: jailer.id }}>
          {jailer.name} strikes
        </Act>
      )}
      {isGm.value && (
        <Act class="small" intent={{ type: "advanceJailers", step }}>
          Time is up
        </Act>
      )}
    </section>
  );
}
