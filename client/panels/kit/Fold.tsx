import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  readonly class?: string;
  /** A `<summary>`. */
  readonly summary: VNode;
  readonly children: ComponentChildren;
}

/** A `<details>` whose content costs nothing while it is shut. */
export function Fold({ summary, children, ...rest }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details {...rest} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      {summary}
      {isOpen && children}
    </details>
  );
}
