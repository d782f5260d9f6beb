import type { VNode } from "preact";
import type { Direction } from "../../../shared/engine/history.ts";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { desk, isGm, notify, send, view } from "../../net/state.ts";
import { useKey } from "../kit/keys.ts";

const WAYS = {
  undo: { verb: "Undo", done: "Undid", arrow: "↶", key: "Ctrl+z" },
  redo: { verb: "Redo", done: "Redid", arrow: "↷", key: "Ctrl+Shift+z" },
} as const;

function Step({ direction }: { direction: Direction }): VNode | null {
  const { verb, done, arrow, key } = WAYS[direction];
  const step = desk.value[direction];
  const take = async (): Promise<void> => {
    if (!step) notify(`There is nothing to ${direction}.`);
    else if (await send({ type: direction, step: step.seq })) notify(`${done} ${step.label}.`);
  };
  useKey(key, verb, take);
  if (!step) return null;
  return (
    <button
      type="button"
      class="small"
      title={`${verb} ${step.label} (${key})`}
      aria-label={`${verb} ${step.label}`}
      onClick={take}
    >
      <span>
        {arrow} {verb} {direction === "undo" && step.label}
      </span>
    </button>
  );
}

function NoUndo(): null {
  const explain = (): void =>
    notify(runsItself(view.value) ? "With no GM, what is done stays done." : "Only the GM can undo. Ask them.");
  useKey(WAYS.undo.key, "Ask about undoing", explain);
  return null;
}

export function Undo(): VNode {
  if (!isGm.value) return <NoUndo />;
  return (
    <div class="undo row">
      <Step direction="undo" />
      <Step direction="redo" />
    </div>
  );
}
