import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isShown } from "./shown.ts";
import { isPhone, openTab } from "./slots.tsx";

const TYPING = "input:not([type=checkbox]), textarea, select";
const LONGEST_TRAIL = 6;

const openDialog = (): HTMLElement | null => document.querySelector("dialog:modal");

/** Whether the keys belong to a field, or to a dialog, which keeps them even when the focus has fallen out of it. */
export const areKeysHeld = (): boolean => openDialog() !== null || document.activeElement?.matches(TYPING) === true;

/** For the `onKeyDown` of a row of buttons. Returns the button that an arrow key has moved the focus to. */
export function stepByArrows(event: KeyboardEvent): HTMLElement | undefined {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step || event.shiftKey) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const next = buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length);
  next?.focus();
  return next;
}

/** For the `onWheel` of a row that is wider than its panel. */
export const scrollSideways = ({ currentTarget, deltaY }: WheelEvent): void =>
  (currentTarget as HTMLElement).scrollBy(deltaY, 0);

/** Brings the focus to what has just come up, unless someone is typing. */
export function attend(element: HTMLElement | null): void {
  if (areKeysHeld() || element?.contains(document.activeElement)) return;
  // On a phone the side panel would cover it.
  if (isPhone()) openTab.value = null;
  element?.focus({ preventScroll: true });
}

/** Give the element a `tabIndex` of -1. One in the queue of prompts gets the focus when its turn comes. */
export function useAttention<E extends HTMLElement>(isWanted = true): RefObject<E> {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    if (isWanted && !element.current?.closest(".hud-prompt")) attend(element.current);
  }, [isWanted]);
  return element as RefObject<E>;
}

/**
 * When what has the focus leaves the page, the focus goes back the way that it came, or else to `home`.
 * Buttons that were clicked are passed over, since Space and Enter would then press them in place of a hotkey.
 */
export function useKeptFocus(home: () => HTMLElement | null): void {
  useEffect(() => {
    let last: HTMLElement | null = null;
    let trail: HTMLElement[] = [];
    const note = ({ target }: FocusEvent): void => {
      last = target as HTMLElement;
      if (last.matches(`:focus-visible:not(${TYPING})`)) trail = [...trail.slice(-LONGEST_TRAIL), last];
    };
    const forget = (): void => {
      trail = [];
    };
    const changes = new MutationObserver(() => {
      if (!last || last.isConnected || document.activeElement !== document.body) return;
      trail = trail.filter(isShown);
      last = null;
      (openDialog() ?? trail.pop() ?? home())?.focus({ preventScroll: true });
    });
    changes.observe(document.body, { childList: true, subtree: true });
    addEventListener("focusin", note);
    addEventListener("pointerdown", forget);
    return () => {
      changes.disconnect();
      removeEventListener("focusin", note);
      removeEventListener("pointerdown", forget);
    };
  }, []);
}
