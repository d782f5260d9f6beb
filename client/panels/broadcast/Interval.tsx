import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { desk, isSeated, replay, scene, status } from "../../net/state.ts";

/** A spectator has the card in place of the whole table. Closing the table leaves their last view behind it. */
export const isCurtained = computed(
  () => !isSeated.value && !replay.value && (desk.value.curtain || status.value.state === "closed"),
);

/** The neutral card that spectators get in place of the table. It never says who is away, or why. */
export function Interval(): VNode | null {
  if (isSeated.value || (scene.value !== null && !isCurtained.value)) return null;
  return (
    <div class="interval" data-whole={isCurtained.value}>
      <div class="entry-layout-candle" aria-hidden="true" />
      <h2>An interval</h2>
      <p role="status">
        {!isCurtained.value && "The story goes on out of your sight. "}The table will be back shortly.
      </p>
    </div>
  );
}
