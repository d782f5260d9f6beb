import type { VNode } from "preact";
import { desk, isSeated, replay, scene, status } from "../../net/state.ts";

/** The neutral card that spectators get in place of the table. It never says why. */
export function Interval(): VNode | null {
  const isCurtained = desk.value.curtain || status.value.state === "closed";
  if (isSeated.value || (scene.value !== null && !(isCurtained && !replay.value))) return null;
  return (
    <div class="interval" data-whole={isCurtained && !replay.value}>
      <div class="porch-candle" aria-hidden="true" />
      <h2>An interval</h2>
      <p role="status">The table will be back shortly.</p>
    </div>
  );
}
