import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { KeyAnchor } from "./keys.ts";

/** Goes around whatever hides the table. While it is up, only the keys of what is inside it work. */
export function Cover({ children }: { children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  return (
    <div ref={element} data-covers>
      <KeyAnchor.Provider value={element}>{children}</KeyAnchor.Provider>
    </div>
  );
}
