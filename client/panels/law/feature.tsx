import type { VNode } from "preact";
import type { Roll } from "../../../shared/rules/rolls/records.ts";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { isGm, view } from "../../net/state.ts";
import { errandText } from "../../words/errands.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { LawStatus } from "./Status.tsx";

const decides = (): boolean => isGm.value && !runsItself(view.value);

const Count = lazy(async () => (await import("./Count.tsx")).Count);
const LawPrompts = lazy(async () => (await import("./Visits.tsx")).LawPrompts, decides);
const Twists = lazy(async () => (await import("./Twists.tsx")).Twists, decides);
const WeekList = lazy(
  async () => (await import("./Week.tsx")).WeekList,
  () => Object.keys(view.value.errands).length > 0,
);
const KnownEvidence = lazy(
  async () => (await import("./CaseFile.tsx")).KnownEvidence,
  () => !isGm.value && Object.keys(view.value.evidence).length > 0,
);

/** Onlookers are not told which plan a roll is for. */
function PlanRolled({ roll }: { roll: Roll }): VNode | null {
  const errand = view.value.errands[String(roll.payload.errand)];
  return errand ? <p class="rolls-stakes">Your plan: {errandText(errand)}</p> : null;
}

export const feature: Feature = {
  slots: { status: [LawStatus], dooms: [Count], cult: [KnownEvidence], roll: [PlanRolled] },
  prompts: [
    { urgency: "asked", Content: WeekList },
    { urgency: "asked", Content: LawPrompts },
    { urgency: "later", Content: Twists },
  ],
  findings: () => [
    { kind: "Action", label: "Record a crime", intent: { type: "recordCrime", what: "", secret: false } },
  ],
};
