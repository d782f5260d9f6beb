import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { IntentOf } from "../../../shared/engine/run.ts";
import { sacrificeDueAt } from "../../../shared/rules/cult/hunger.ts";
import { MAX_ADVANCE } from "../../../shared/rules/time/advance.ts";
import { DAY, now } from "../../../shared/rules/time/calendar.ts";
import { view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Select, Stepper } from "../kit/fields.tsx";

type Unit = IntentOf<"advanceTime">["unit"];

const SPANS: readonly [string, Unit, number][] = [
  ["1 minute", "minutes", 1],
  ["10 minutes", "minutes", 10],
  ["An hour", "minutes", 60],
  ["A night", "nights", 1],
  ["A day", "days", 1],
  ["A week", "days", 7],
];

/** The whole days that can pass with the Ghouls' week still running. */
export function daysOfGrace(): number {
  const due = sacrificeDueAt(view.value);
  return due === null ? 0 : Math.ceil((due - now(view.value)) / DAY) - 1;
}

export function ToTheEve({ isUrged }: { isUrged?: boolean }): VNode | null {
  const amount = daysOfGrace();
  if (amount < 1) return null;
  return (
    <Act class={isUrged ? "primary" : ""} intent={{ type: "advanceTime", unit: "days", amount }}>
      {counted(amount, "day")}, to the eve of the sacrifice
    </Act>
  );
}

export function Advance(): VNode {
  const [amount, setAmount] = useState(3);
  const [unit, setUnit] = useState<Unit>("days");
  return (
    <>
      <div class="time-spans">
        {SPANS.map(([name, spanUnit, count]) => (
          <Act key={name} intent={{ type: "advanceTime", unit: spanUnit, amount: count }}>
            {name}
          </Act>
        ))}
      </div>
      <ToTheEve />
      <div class="row">
        <Stepper label="Time to pass" value={amount} min={1} max={MAX_ADVANCE.minutes} onChange={setAmount} />
        <Select<Unit>
          label="Unit"
          value={unit}
          options={[
            ["minutes", "minutes"],
            ["days", "days"],
          ]}
          onChange={setUnit}
        />
        <Act class="grow" intent={{ type: "advanceTime", unit, amount }}>
          Pass
        </Act>
      </div>
    </>
  );
}
