import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { chronicle, isGm, isSeated, lookingAt, view } from "../../net/state.ts";
import { sentenceOf } from "../../words/index.ts";
import { Cover } from "../kit/Cover.tsx";
import { Flag } from "../kit/Flag.tsx";
import { Icon } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { lazy } from "../kit/lazy.tsx";
import { board, pickUp } from "../kit/pointer.ts";
import { openDrawer } from "../kit/slots.tsx";
import { PauseButton } from "../table/Care.tsx";
import { Undo } from "../table/Undo.tsx";
import { Come, Hunt, Seizure, Torn } from "./Beats.tsx";
import { Pacing } from "./Pacing.tsx";

const Epilogue = lazy(async () => (await import("./Epilogue.tsx")).Epilogue);

/** The beat during which this viewer went back to the table. The next one brings them to the event again. */
const leftAt = signal<number | null>(null);

const veil = computed(() => view.value.veil.the);
const isStaged = computed(() => veil.value.phase !== "whole" && veil.value.phase !== "stand");

function Beat(): VNode | null {
  const { phase, quarry } = veil.value;
  if (phase === "torn") return <Torn />;
  if (phase === "come") return <Come />;
  if (phase === "epilogue") return <Epilogue />;
  if (!quarry) return null;
  if (phase === "hunt") return <Hunt quarry={quarry} />;
  const { maps, spotlight } = view.value;
  return <Seizure quarry={quarry} waits={Boolean(board.value && spotlight.the.scene && maps[spotlight.the.scene])} />;
}

/** The chronicle is out of sight, so talk shows here. */
function Subtitle(): VNode | null {
  const last = chronicle.value.at(-1);
  return last?.kind === "said" ? <p class="doom-subtitle">{sentenceOf(last)}</p> : null;
}

function Drawn(): VNode {
  const { phase, step } = veil.value;
  const leave = (): void => {
    leftAt.value = step;
  };
  useKey("Escape", "Look at the table", leave);
  useEffect(() => {
    pickUp(null);
    lookingAt.value = null;
    openDrawer.value = null;
    // Later, so that the board has measured the panels that come back.
    return () => void setTimeout(() => board.value?.follow(), 200);
  }, []);
  return (
    <section
      class="doom doom-curtain"
      data-phase={phase}
      aria-label={veil.value.unleashed ? "The Jailers" : "The end"}
      data-attends
      tabIndex={-1}
    >
      <Flag name="curtain" />
      <Beat key={step} />
      <Subtitle />
      <div class="doom-bar row wrap">
        <button type="button" class="quiet" onClick={leave}>
          Look at the table
        </button>
        {isSeated.value && <PauseButton />}
        <Undo />
        <span class="grow" />
        {isGm.value && <Pacing />}
      </div>
    </section>
  );
}

/** T5. The Jailer event and the epilogue, over the whole window. All of it follows from the table's state. */
export const Curtain = (): VNode | null =>
  isStaged.value && leftAt.value !== veil.value.step ? (
    <Cover>
      <Drawn />
    </Cover>
  ) : null;

export function BackToCurtain(): VNode | null {
  if (!isStaged.value || leftAt.value !== veil.value.step) return null;
  const back = (): void => {
    leftAt.value = null;
  };
  return (
    <button type="button" class="doom-next" onClick={back}>
      <Icon name="gi:skeleton-key" />
      Back to {veil.value.phase === "epilogue" ? "the epilogue" : "the Jailers"}
    </button>
  );
}
