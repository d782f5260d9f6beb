import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { IntentOf } from "../../../shared/engine/run.ts";
import { sacrificeDueAt } from "../../../shared/rules/cult/hunger.ts";
import type { Profile } from "../../../shared/rules/necromancer/records.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { MAX_ADVANCE } from "../../../shared/rules/time/advance.ts";
import { DAY, now } from "../../../shared/rules/time/calendar.ts";
import { deadlinesOf } from "../../../shared/rules/time/deadlines.ts";
import { pursuitsOf } from "../../../shared/rules/time/plans.ts";
import { isGm, view } from "../../net/state.ts";
import { counted, listed } from "../../words/line.ts";
import { momentInWords, spanInWords } from "../../words/time.ts";
import { Act } from "../kit/Act.tsx";
import { Select, Stepper } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { openDrawer } from "../kit/slots.tsx";
import { Face, Part } from "../necromancer/parts.tsx";
import { commanded } from "../necromancer/state.ts";
import { openPlanner } from "./Planner.tsx";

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
function daysOfGrace(): number {
  const due = sacrificeDueAt(view.value);
  return due === null ? 0 : Math.ceil((due - now(view.value)) / DAY) - 1;
}

function ToTheEve({ isUrged }: { isUrged?: boolean }): VNode | null {
  const amount = daysOfGrace();
  if (amount < 1) return null;
  return (
    <Act class={isUrged ? "primary" : ""} intent={{ type: "advanceTime", unit: "days", amount }}>
      {counted(amount, "day")}, to the eve of the sacrifice
    </Act>
  );
}

function Advance(): VNode {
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

function planInWords({ id }: Profile): string {
  const plan = view.value.plans[id];
  if (!plan?.ready) return view.value.clock.the.planning && playerOf(view.value, id) ? "Still planning…" : "No plans";
  if (!view.value.sheets[id]) return "Handed in";
  const keys = plan.days.flat();
  const counts = pursuitsOf(view.value, id).map(
    ({ key, name }) => [name, keys.filter((it) => it === key).length] as const,
  );
  return counts.flatMap(([name, count]) => (count > 0 ? `${name} ×${count}` : [])).join(", ") || "Rests";
}

/** The prompt that follows the plans would lie under the drawer. */
function makeRoom(): void {
  if (view.value.clock.the.planning) openDrawer.value = null;
}

export function TimeDrawer(): VNode {
  const { start, seconds, planning } = view.value.clock.the;
  const deadlines = deadlinesOf(view.value);
  const ask = isGm.value && (
    <Act class="small" pressed={planning} intent={{ type: "askForPlans", asking: !planning }} onDone={makeRoom}>
      Ask for plans
    </Act>
  );
  return (
    <>
      <p class="time-now">{momentInWords(start, seconds)}</p>
      {isGm.value && <Advance />}
      {deadlines.length > 0 && (
        <Part title="Time stops when">
          {deadlines.map(({ at, what }) => (
            <p key={what} class="row">
              <Icon name="gi:sands-of-time" /> <span class="grow">{what}</span>{" "}
              <span class="muted">in {spanInWords(at - seconds)}</span>
            </p>
          ))}
        </Part>
      )}
      <Part title="The week's plans" tools={ask}>
        {livingMembers(view.value).map((member) => (
          <div key={member.id} class="row">
            <Face of={member} size={32} />
            <p class="grow">
              {member.name} <span class="muted">{planInWords(member)}</span>
            </p>
            {commanded.value.includes(member) && (
              <button
                type="button"
                class="small"
                aria-label={`Plan ${member.name}'s week`}
                onClick={() => openPlanner(member.id)}
              >
                Plan
              </button>
            )}
          </div>
        ))}
      </Part>
    </>
  );
}

const WEEK = { type: "advanceTime", unit: "days", amount: 7 } as const;

/** Everyone can see whom the table is waiting for, and the GM moves on from here. */
export function PlansAwaited(): VNode | null {
  const { plans, clock } = view.value;
  if (!clock.the.planning) return null;
  const waited = livingMembers(view.value).filter(
    ({ id }) => playerOf(view.value, id)?.away === false && !plans[id]?.ready,
  );
  const goesHungry = sacrificeDueAt(view.value) !== null && daysOfGrace() < WEEK.amount;
  if (!isGm.value && waited.some((member) => commanded.value.includes(member))) return null;
  return (
    <section class="panel row wrap" aria-label="Plans awaited">
      <p class="grow necromancer-plea">
        {waited.length > 0
          ? `Waiting for the plans of ${listed(waited.map(({ name }) => name))}.`
          : "All plans are in."}
      </p>
      {isGm.value && (
        <>
          <ToTheEve isUrged={waited.length === 0} />
          <Act intent={WEEK}>Pass the week{goesHungry && ", Ghouls unfed"}</Act>
        </>
      )}
    </section>
  );
}
