import type { VNode } from "preact";
import { times } from "./art/scatter.ts";

const MOST_CELLS = 30;

interface Props {
  readonly label: string;
  readonly count: number;
  readonly threshold: number;
  readonly tone: "veil" | "law";
}

/** A count on its way to a Threshold: a cell for each point, or a plain bar where they would be too many. */
export function Gauge({ label, count, threshold, tone }: Props): VNode {
  const cells = Math.min(threshold, MOST_CELLS);
  const lit = Math.floor((count * cells) / threshold);
  return (
    <span class="veil-gauge" data-tone={tone} role="img" aria-label={`${label}: ${count} of ${threshold}`}>
      <span data-solid={threshold > MOST_CELLS || undefined}>
        {times(cells, (index) => (
          <i data-lit={index < lit || undefined} />
        ))}
      </span>
      <b>
        {count} of {threshold}
      </b>
    </span>
  );
}
