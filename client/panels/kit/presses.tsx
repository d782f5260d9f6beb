import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const DOUBLE_CLICK_MS = 300;
/** In CSS pixels: how far apart the two clicks of a double click can land. */
const SHIELD_SIZE = { mouse: 16, touch: 44 };

const CONTROLS = "button, a, summary, canvas, [type=checkbox], label:has([type=checkbox])";
/** Where each press counts, however soon it follows the last. */
const REPEATING = "[data-repeats], .composer";

const shield = signal<{ readonly x: number; readonly y: number; readonly size: number } | null>(null);
let lowering: ReturnType<typeof setTimeout> | undefined;

/** The control whose handler is running. */
let pressed: Element | null = null;
const held = new WeakSet<Element>();

function raiseShield({ target, detail, pointerType, clientX: x, clientY: y }: PointerEvent): void {
  const control = (target as Element).closest(CONTROLS);
  const isTouch = pointerType === "touch";
  // A finger taps the map once to see what would happen, and again to do it.
  if (detail === 0 || !control || control.closest(REPEATING) || (isTouch && control.closest(".table-map"))) return;
  shield.value = { x, y, size: isTouch ? SHIELD_SIZE.touch : SHIELD_SIZE.mouse };
  clearTimeout(lowering);
  lowering = setTimeout(() => {
    shield.value = null;
  }, DOUBLE_CLICK_MS);
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function admit(event: Event): void {
  const control = (event.target as Element).closest(event.type === "submit" ? "form" : "button");
  if (control && held.has(control)) stop(event);
  pressed = control?.closest(REPEATING) ? null : control;
  setTimeout(() => {
    pressed = null;
  });
}

/** Makes the button or form that is being pressed deaf until the work that it started has ended. */
export function holdPressed(work: Promise<unknown>): void {
  const control = pressed;
  if (!control) return;
  held.add(control);
  control.setAttribute("aria-busy", "true");
  const release = (): void => {
    held.delete(control);
    control.removeAttribute("aria-busy");
  };
  work.then(release, release);
}

/** Makes one press do one thing, for every control on the page. One inside `data-repeats` counts each press. */
export function guardPresses(): void {
  addEventListener("click", raiseShield, true);
  addEventListener("click", admit, true);
  addEventListener("submit", admit, true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && stop(event), true);
}

/**
 * Lies under the pointer just after a click, and so takes the second half of a double click from whatever is there by
 * then. A modal dialog makes all else inert, so each has its own.
 */
export function Shield(): VNode | null {
  const element = useRef<HTMLDivElement>(null);
  const at = shield.value;
  // After its dialog has opened, so that it is the higher of the two.
  useLayoutEffect(() => queueMicrotask(() => element.current?.togglePopover?.(true)), [at]);
  if (!at) return null;
  return (
    <div
      ref={element}
      class="shield"
      popover="manual"
      aria-hidden="true"
      style={{ left: `${at.x}px`, top: `${at.y}px`, width: `${at.size}px` }}
      onMouseDown={stop}
      onClick={stop}
    />
  );
}
