import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import type { IntentOf } from "../../../shared/game.ts";
import { sacrificeDueAt } from "../../../shared/rules/cult/hunger.ts";
import { DAY, now } from "../../../shared/rules/time/calendar.ts";
import { MAX_ADVANCE } from "../../../shared/rules/week/advance.ts";
import { plan, view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Select, Stepper } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";

type Unit = IntentOf<"advanceTime">["unit"];

export const SPANS: readonly [string, IconName, Unit, number][] = [
  ["1 minute", "gi:sands-of-time", "minutes", 1],
  ["10 minutes", "gi:candle-holder", "minutes", 10],
  ["An hour", "gi:ringing-bell", "minutes", 60],
  ["A night", "gi:night-sleep", "nights", 1],
  ["A day", "gi:sun", "days", 1],
  ["A week", "gi:calendar", "days", 7],
];

/** The last stretch of time that this page asked for, which an interruption may have cut short. */
const asked = signal({ from: 0, to: 0 });

interface PassProps {
  readonly intent: IntentOf<"advanceTime">;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Pass(props: PassProps): VNode {
  const [from, planned] = [now(view.value), plan(props.intent)];
  const note = (): void => {
    if (planned.ok) asked.value = { from, to: planned.value.end };
  };
  return <Act {...props} onDone={note} />;
}

/** Takes up an advance again where it was stopped. */
export function PassTheRest({ from, to }: { from: number; to: number }): VNode | null {
  const amount = from === asked.value.from ? Math.floor((asked.value.to - to) / DAY) : 0;
  return amount < 1 ? null : (
    <Pass intent={{ type: "advanceTime", unit: "days", amount }}>Go on for {counted(amount, "more day")}</Pass>
  );
}

/** The whole days that can pass with the Ghouls' week still running. */
export function daysOfGrace(): number {
  const due = sacrificeDueAt(view.value);
  return due === null ? 0 : Math.ceil((due - now(view.value)) / DAY) - 1;
}

export function ToTheEve({ isUrged }: { isUrged?: boolean }): VNode | null {
  const amount = daysOfGrace();
  if (amount < 1) return null;
  return (
    <Pass class={isUrged ? "primary" : ""} intent={{ type: "advanceTime", unit: "days", amount }}>
      {counted(amount, "day")}, to the eve of the sacrifice
    </Pass>
  );
}

export function Advance(): VNode {
  const [amount, setAmount] = useState(3);
  const [unit, setUnit] = useState<Unit>("days");
  return (
    <>
      <div class="form-tiles time-spans">
        {SPANS.map(([name, icon, spanUnit, count]) => (
          <Pass key={name} intent={{ type: "advanceTime", unit: spanUnit, amount: count }}>
            <Icon name={icon} />
            {name}
          </Pass>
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
        <Pass class="grow" intent={{ type: "advanceTime", unit, amount }}>
          Pass
        </Pass>
      </div>
    </>
  );
}
