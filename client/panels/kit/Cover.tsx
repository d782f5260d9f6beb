import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { coveringCard, openDialog } from "./focus.ts";
import { KeyAnchor } from "./keys.ts";

/** Goes around whatever hides the table. While it is up, only the keys of what is inside it work. */
export function Cover({ children }: { children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  // Even from a field, which is now out of sight.
  useLayoutEffect(() => {
    if (!openDialog()) coveringCard()?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={element} data-covers>
      <KeyAnchor.Provider value={element}>{children}</KeyAnchor.Provider>
    </div>
  );
}
