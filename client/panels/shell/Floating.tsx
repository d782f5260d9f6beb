import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { notice, status } from "../../net/state.ts";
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

/** Refusals and the state of the connection. As a popover it shows above any open dialog. */
export function Toast(): VNode {
  const element = useRef<HTMLDivElement>(null);
  const latest = notice.value;
  const now = status.value;
  useEffect(() => {
    element.current?.togglePopover(false);
    element.current?.togglePopover(true);
    const timer = setTimeout(() => {
      notice.value = null;
    }, 5000);
    return () => clearTimeout(timer);
  }, [latest]);
  return (
    <div ref={element} class="toasts" popover="manual" role="alert">
      {now.state !== "live" && now.state !== "closed" && <p class="toast toast-lasting">{now.reason}</p>}
      {latest && <p class="toast">{latest.text}</p>}
    </div>
  );
}
