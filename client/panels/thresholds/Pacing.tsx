import type { VNode } from "preact";
import { isUnheardOf } from "../../../shared/rules/creatures/secrecy.ts";
import { quarryOf } from "../../../shared/rules/thresholds/beats.ts";
import { MAX_STAND_ROUNDS } from "../../../shared/rules/thresholds/records.ts";
import { view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { times } from "./art/scatter.ts";

function nextStep(): string {
  const { phase, quarry } = view.value.veil.the;
  if (phase === "torn") return "Let them in";
  if (phase === "hunt") return `Seize ${quarry?.name}`;
  const next = quarryOf(view.value).find((it) => !isUnheardOf(view.value, it));
  return next ? `Hunt ${next.name}` : "Tell the epilogue";
}

export function RunButton({ small }: { small?: boolean }): VNode {
  const { running } = view.value.veilPace.the;
  return (
    <Act class={small ? "small" : undefined} intent={{ type: "paceJailers", running: !running }} pressed={running}>
      <Icon name="gi:fast-forward-button" />
      Let it run
    </Act>
  );
}

/** The GM's hand on the Jailer event. */
export function Pacing(): VNode {
  const { phase, step, mayStand } = view.value.veil.the;
  if (phase === "epilogue") return <Act intent={{ type: "playOn" }}>Close it and play on</Act>;
  return (
    <>
      {mayStand && (
        <fieldset class="row doom-rounds" aria-label="Grant a last stand">
          Last stand, rounds
          {times(MAX_STAND_ROUNDS, (index) => (
            <Act
              class="small"
              label={`Grant a last stand of ${counted(index + 1, "round")}`}
              intent={{ type: "grantLastStand", rounds: index + 1 }}
            >
              {index + 1}
            </Act>
          ))}
        </fieldset>
      )}
      <RunButton />
      <Act class="doom-next" hotkey=" " label={nextStep()} intent={{ type: "advanceJailers", step }}>
        {nextStep()}
      </Act>
    </>
  );
}
