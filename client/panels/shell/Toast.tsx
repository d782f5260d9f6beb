import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { notice, slowCommands, status } from "../../net/state.ts";
import { announce } from "../kit/announce.ts";
import { openDialog } from "../kit/focus.ts";
import { insets } from "../play/frame.ts";

const NOTICE_MS = 5000;
/** A drop that mends sooner is not worth a word. */
const BRIEF_DROP_MS = 800;

function LinkTrouble(): VNode | null {
  const now = status.value;
  const reason = now.state === "live" || now.state === "closed" ? null : now.reason;
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    if (reason) {
      const timer = setTimeout(() => setLasted(true), BRIEF_DROP_MS);
      return () => clearTimeout(timer);
    }
    if (hasLasted) announce("Connected again.");
    setLasted(false);
  }, [reason === null]);
  const isHolding = slowCommands.value > 0;
  if (!reason || !hasLasted) return isHolding ? <p class="toast">Sending…</p> : null;
  return (
    <p class="toast toast-lasting">
      {reason}
      {isHolding && now.state === "connecting" && " Your move is kept, and will be sent."}
    </p>
  );
}

/** Refusals and the state of the connection. As a popover it shows above any open dialog, but is not read out there. */
export function Toast(): VNode {
  const element = useRef<HTMLDivElement>(null);
  const latest = notice.value;
  useEffect(() => {
    element.current?.togglePopover?.(false);
    element.current?.togglePopover?.(true);
    if (latest && openDialog()) announce(latest.text);
    const timer = setTimeout(() => {
      notice.value = null;
    }, NOTICE_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  return (
    <div ref={element} class="toasts" popover="manual" role="alert" style={{ "--free-top": `${insets.value.top}px` }}>
      <LinkTrouble />
      {latest && <p class="toast">{latest.text}</p>}
    </div>
  );
}
