import type { VNode } from "preact";
import { isSeated, view } from "../../net/state.ts";
import { momentInWords } from "../../words/time.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature, Finding } from "../kit/slots.tsx";
import { SPANS } from "./Advance.tsx";
import { PlanPrompt, PlansAwaited } from "./Prompts.tsx";
import { Summary } from "./Summary.tsx";
import { planningFor } from "./state.ts";
import "./time.css";

const TimeDrawer = lazy(async () => (await import("./TimeDrawer.tsx")).TimeDrawer);
const Planner = lazy(
  async () => (await import("./Planner.tsx")).Planner,
  () => planningFor.value,
);

function DateLine(): VNode {
  const { clock, cult } = view.value;
  return (
    <p class="time-line">
      {[cult.the.locus, momentInWords(clock.the.start, clock.the.seconds)].filter(Boolean).join(", ")}
    </p>
  );
}

export const feature: Feature = {
  slots: { status: [DateLine], layer: [Planner] },
  prompts: [
    { urgency: "later", Content: Summary },
    { urgency: "later", Content: PlanPrompt },
    { urgency: "later", Content: PlansAwaited },
  ],
  sections: [
    {
      id: "time",
      place: "campaign",
      label: "Time",
      about: "pass time, the week's plans",
      order: 50,
      Content: TimeDrawer,
      when: () => isSeated.value,
    },
  ],
  findings: () => [
    ...SPANS.map(
      ([name, , unit, amount]): Finding => ({
        kind: "Action",
        label: `Pass ${name.toLowerCase()}`,
        intent: { type: "advanceTime", unit, amount },
      }),
    ),
    { kind: "Action", label: "Ask for the week's plans", intent: { type: "askForPlans" } },
  ],
};
