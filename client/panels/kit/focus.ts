import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const TYPING = "input:not([type=checkbox]), textarea, select";
const LONGEST_TRAIL = 6;

/** Whether the keys belong to a field or a dialog while this has the focus. */
export const holdsKeys = (element: Element | null): boolean => element?.closest(`${TYPING}, dialog`) != null;

/** Brings the focus to what has just come up, unless someone is typing. Give the element a `tabIndex` of -1. */
export function useAttention<E extends HTMLElement>(isWanted = true): RefObject<E> {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (isWanted && !holdsKeys(focused) && !element.current?.contains(focused))
      element.current?.focus({ preventScroll: true });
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
      trail = trail.filter((it) => it.isConnected && it.checkVisibility());
      last = null;
      (trail.pop() ?? home())?.focus({ preventScroll: true });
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
