import type { HTMLAttributes, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isShown } from "./shown.ts";
import { isPhone, openTab } from "./slots.tsx";

const TYPING = "input:not([type=checkbox]), textarea, select";
const LONGEST_TRAIL = 6;

/** Of several, the one on top, which has the focus. */
export const openDialog = (): HTMLElement | null =>
  document.activeElement?.closest("dialog:modal") ?? document.querySelector("dialog:modal");

/** What waits for the viewer in a `Cover` that lies over the table. */
export const coveringCard = (): HTMLElement | null =>
  [...document.querySelectorAll<HTMLElement>("[data-covers] [data-attends]")].at(-1) ?? null;

const partOf = (element: Element | null): Element | null => element?.closest("dialog, .hud > *") ?? null;

/** Whether the keys belong to a field, or to a dialog, which keeps them even when the focus has fallen out of it. */
export const areKeysHeld = (): boolean => openDialog() !== null || document.activeElement?.matches(TYPING) === true;

const buttonsOf = (holder: Element | null): HTMLElement[] => [
  ...(holder?.querySelectorAll<HTMLElement>(":scope > button") ?? []),
];

/** For the `onKeyDown` of a row or grid of buttons. Returns the button that an arrow key has moved the focus to. */
export function stepByArrows(event: KeyboardEvent, columns = 1): HTMLElement | undefined {
  const step = { ArrowLeft: -1, ArrowUp: -columns, ArrowRight: 1, ArrowDown: columns }[event.key];
  const buttons = buttonsOf(event.currentTarget as Element);
  const at = buttons.indexOf(event.target as HTMLElement);
  if (!step || event.shiftKey || at < 0) return;
  event.preventDefault();
  const next = buttons.at((at + step) % buttons.length);
  next?.focus();
  return next;
}

/** Props for a grid of buttons that is one stop for Tab, and is walked by the arrow keys. */
export function useButtonGrid(label: string, columns: number): HTMLAttributes<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  const keepOneStop = (): void => {
    const buttons = buttonsOf(ref.current);
    const stop = buttons.find((it) => it === document.activeElement) ?? buttons.find((it) => it.tabIndex === 0);
    for (const it of buttons) it.tabIndex = it === (stop ?? buttons[0]) ? 0 : -1;
  };
  useLayoutEffect(keepOneStop);
  return {
    ref,
    role: "toolbar",
    "aria-label": label,
    onFocusIn: keepOneStop,
    onKeyDown: (event) => stepByArrows(event, columns),
  };
}

/** For the `onWheel` of a row that is wider than its panel. */
export const scrollSideways = ({ currentTarget, deltaY }: WheelEvent): void =>
  (currentTarget as HTMLElement).scrollBy(deltaY, 0);

/** Brings the focus to what has just come up, unless someone is typing or it is covered. Returns whether it has it. */
export function attend(element: HTMLElement | null): boolean {
  if (element?.contains(document.activeElement)) return true;
  if (areKeysHeld() || coveringCard()?.contains(element) === false) return false;
  // On a phone the side panel would cover it.
  if (isPhone()) openTab.value = null;
  element?.focus({ preventScroll: true });
  return document.activeElement === element;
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
 * So is all that Tab went by in other parts of the page.
 */
export function useKeptFocus(home: () => HTMLElement | null): void {
  useEffect(() => {
    let last: HTMLElement | null = null;
    let trail: HTMLElement[] = [];
    let isTabbing = false;
    const noteKey = ({ key, type }: KeyboardEvent): void => {
      isTabbing = key === "Tab" && type === "keydown";
    };
    const note = ({ target }: FocusEvent): void => {
      if (isTabbing && partOf(last) !== partOf(target as Element)) trail = [];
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
    const stopping = new AbortController();
    const options = { signal: stopping.signal, capture: true };
    addEventListener("focusin", note, options);
    addEventListener("pointerdown", forget, options);
    addEventListener("keydown", noteKey, options);
    addEventListener("keyup", noteKey, options);
    return () => {
      changes.disconnect();
      stopping.abort();
    };
  }, []);
}
