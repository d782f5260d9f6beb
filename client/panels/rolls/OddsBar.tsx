import type { VNode } from "preact";
import type { Odds } from "../../../shared/rules/rolls/odds.ts";
import { OUTCOMES } from "../../../shared/rules/rolls/records.ts";
import { OUTCOME_NAMES } from "../../words/rolls.ts";

/** From Disaster on the left to Triumph on the right, each as wide as its chance. */
export function OddsBar({ odds }: { odds: Odds }): VNode {
  const label = OUTCOMES.map((outcome) => `${OUTCOME_NAMES[outcome]} ${odds[outcome]} in 36`).join(", ");
  return (
    <span class="rolls-odds" role="img" aria-label={label} title={label}>
      {OUTCOMES.map(
        (outcome) => odds[outcome] > 0 && <i key={outcome} data-outcome={outcome} style={{ flex: odds[outcome] }} />,
      )}
    </span>
  );
}
