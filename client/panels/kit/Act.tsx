import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Intent } from "../../../shared/game.ts";
import { notify, send, whyNot } from "../../net/state.ts";
import { useKey } from "./keys.ts";

interface Props {
  readonly intent: Intent;
  readonly children: ComponentChildren;
  readonly class?: string;
  /** Its name for screen readers, the tooltip and the list of keys, where the children are not enough. */
  readonly label?: string;
  readonly hotkey?: string;
  readonly pressed?: boolean;
  /** Each press counts, as on a stepper. */
  readonly repeats?: boolean;
  onDone?(): void;
}

/** A button that sends one command. When the rules would refuse it, it is dimmed and says why. */
export function Act({ intent, children, label, hotkey, pressed, repeats, onDone, ...rest }: Props): VNode {
  const [isBusy, setBusy] = useState(false);
  const element = useRef<HTMLButtonElement>(null);
  const reason = whyNot(intent);
  const press = async (): Promise<void> => {
    if (isBusy) return;
    if (reason) return notify(reason);
    setBusy(!repeats);
    const isDone = await send(intent);
    setBusy(false);
    if (isDone) onDone?.();
  };
  useKey(hotkey, label ?? String(children), press, element);
  return (
    <button
      ref={element}
      type="button"
      data-repeats={repeats}
      class={rest.class}
      title={reason ?? label}
      aria-label={label}
      aria-disabled={reason !== null}
      aria-busy={isBusy}
      aria-pressed={pressed}
      aria-keyshortcuts={hotkey}
      onClick={press}
    >
      {children}
    </button>
  );
}
