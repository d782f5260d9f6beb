import type { VNode } from "preact";
import { sacrificeDueAt } from "../../../shared/rules/cult/hunger.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { PLANNED_DAYS } from "../../../shared/rules/week/records.ts";
import { isGm, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { commanded } from "../necromancer/state.ts";
import { daysOfGrace, Pass, ToTheEve } from "./Advance.tsx";
import { openPlanner } from "./state.ts";

export function PlanPrompt(): VNode | null {
  const member = commanded.value.find(({ id }) => !view.value.plans[id]?.ready);
  if (isGm.value || !view.value.clock.the.planning || !member) return null;
  return (
    <Prompt label="Plans for the week">
      <div class="row wrap">
        <h2 class="grow form-plea">How does {member.name} spend the week?</h2>
        <button type="button" class="primary" onClick={() => openPlanner(member.id)}>
          Plan the week
        </button>
        <Act intent={{ type: "handInPlan", creature: member.id, days: Array.from({ length: PLANNED_DAYS }, () => []) }}>
          Just rest
        </Act>
      </div>
    </Prompt>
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
    <section class="panel row wrap" aria-label="Plans awaited" data-urgency={isGm.value ? "soon" : undefined}>
      <p class="grow form-plea">
        {waited.length > 0
          ? `Waiting for the plans of ${listed(waited.map(({ name }) => name))}.`
          : "All plans are in."}
      </p>
      {isGm.value && (
        <>
          <ToTheEve isUrged={waited.length === 0} />
          <Pass intent={WEEK}>Pass the week{goesHungry && ", Ghouls unfed"}</Pass>
        </>
      )}
    </section>
  );
}
