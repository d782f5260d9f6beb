import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { BestiaryEntry } from "../../../shared/rules/creatures/records.ts";
import { isGm } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Stepper, Toggle } from "../kit/fields.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { pickUp } from "../kit/pointer.ts";
import { useArrows } from "../lair/keyboard.ts";
import { hasMap } from "../play/frame.ts";
import { editing } from "./draft.ts";
import {
  afterPlacing,
  canPoint,
  count,
  hidden,
  kindInHand,
  nudge,
  placeInWords,
  placement,
  showPlacement,
} from "./hand.ts";

function Banner({ entry }: { entry: BestiaryEntry }): VNode {
  useArrows("Place further", nudge);
  useEffect(showPlacement, [count.value]);
  return (
    <section class="panel stack pack-strip" aria-label="Placing">
      <div class="row">
        <Portrait of={entry} size={38} />
        <div class="pack-strip-text">
          <b>{entry.name}</b>
          {hasMap.value && (
            <p class="muted" role="status">
              {canPoint.value ? "Pick a place." : `${placeInWords()}. The arrow keys move it.`}
            </p>
          )}
        </div>
        <button
          type="button"
          class="quiet small"
          onClick={() => {
            editing.value = entry;
          }}
        >
          Edit
        </button>
        <button type="button" class="small" onClick={() => pickUp(null)}>
          {hasMap.value ? "Done" : "Cancel"}
        </button>
      </div>
      <div class="row pack-spread">
        <Stepper
          label="how many"
          value={count.value}
          min={1}
          max={50}
          onChange={(value) => {
            count.value = value;
          }}
        />
        <Toggle
          label="Hidden"
          value={hidden.value}
          onChange={(value) => {
            hidden.value = value;
          }}
        />
        <Act class={canPoint.value ? "small" : "primary"} intent={placement()} hotkey="Enter" onDone={afterPlacing}>
          {hasMap.value ? "Place" : "Bring on"}
        </Act>
      </div>
    </section>
  );
}

export const Placing = (): VNode | null =>
  isGm.value && kindInHand.value ? <Banner entry={kindInHand.value} /> : null;
