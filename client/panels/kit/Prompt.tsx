import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { useAttention } from "./focus.ts";
import type { Urgency } from "./slots.tsx";

interface Props {
  readonly label: string;
  readonly class?: string;
  /** In place of that of its source. */
  readonly urgency?: Urgency;
  readonly children: ComponentChildren;
}

/** Only a button with a key of its own, so that a stray Enter does no more than a stray letter could. */
function answerOnEnter(event: KeyboardEvent): void {
  const card = event.currentTarget as HTMLElement;
  const answer = card.querySelector<HTMLElement>(".primary[aria-keyshortcuts]");
  if (event.key !== "Enter" || event.target !== card || !answer) return;
  event.preventDefault();
  answer.click();
}

/** A card that waits for this viewer. It takes the focus, so a screen reader reads it and Tab leads to its answers. */
export function Prompt({ label, urgency, children, ...rest }: Props): VNode {
  const id = useId();
  return (
    <section
      ref={useAttention()}
      class={`panel ${rest.class ?? ""}`}
      aria-label={label}
      aria-describedby={id}
      data-attends
      data-urgency={urgency}
      tabIndex={-1}
      onKeyDown={answerOnEnter}
    >
      <div id={id} class="stack">
        {children}
      </div>
    </section>
  );
}
