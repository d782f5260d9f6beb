import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hint } from "../kit/pointer.ts";

const MARGIN = 8;
const ABOVE_POINTER = 34;

export function Hint(): VNode | null {
  const element = useRef<HTMLDivElement>(null);
  const shown = hint.value;
  useLayoutEffect(() => {
    if (!shown || !element.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = element.current;
    const above = shown.at.y - height - ABOVE_POINTER;
    style.left = `${Math.max(MARGIN, Math.min(innerWidth - width - MARGIN, shown.at.x - width / 2))}px`;
    style.top = `${above < MARGIN ? shown.at.y + ABOVE_POINTER : above}px`;
  });
  return (
    shown && (
      <div ref={element} class="hint panel">
        {shown.content}
      </div>
    )
  );
}
