import type { VNode } from "preact";
import { isSeated, view } from "../../net/state.ts";
import { momentInWords } from "../../words/time.ts";
import type { Feature } from "../kit/slots.tsx";
import { Planner } from "./Planner.tsx";
import { PlanPrompt, PlansAwaited } from "./Prompts.tsx";
import { Summary } from "./Summary.tsx";
import { TimeDrawer } from "./TimeDrawer.tsx";
import "./time.css";

function DateLine(): VNode {
  const { clock, cult } = view.value;
  return (
    <p class="time-line">
      {[cult.the.locus, momentInWords(clock.the.start, clock.the.seconds)].filter(Boolean).join(", ")}
    </p>
  );
}

export const feature: Feature = {
  slots: { status: [DateLine], prompts: [Summary, PlanPrompt, PlansAwaited], layer: [Planner] },
  drawers: [
    { id: "time", label: "Time", icon: "gi:sands-of-time", order: 50, Content: TimeDrawer, when: () => isSeated.value },
  ],
};
