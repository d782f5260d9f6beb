import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { areKeysHeld } from "./focus.ts";

export interface Hotkey {
  /** As in `KeyboardEvent.key`, letters in lower case, after "Ctrl+" and "Shift+" where they apply. */
  readonly key: string;
  readonly label: string;
  run(): void;
}

/** The keys that work just now, for the list behind "?". Of two alike, the later one wins. */
export const hotkeys = signal<readonly Hotkey[]>([]);

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isLetter = key.length === 1;
  const command = ctrlKey || metaKey;
  return `${command ? "Ctrl+" : ""}${shiftKey && (command || !isLetter) ? "Shift+" : ""}${isLetter ? key.toLowerCase() : key}`;
}

export function pressHotkey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.altKey || event.defaultPrevented || areKeysHeld()) return;
  // These two press whichever button has the focus.
  if ((event.key === " " || event.key === "Enter") && target.closest("button, a, summary, input")) return;
  const hotkey = hotkeys.value.findLast(({ key }) => key === nameOf(event));
  if (!hotkey) return;
  event.preventDefault();
  hotkey.run();
}

/** Binds a key while the component is on screen and `key` is given. */
export function useKey(key: string | undefined, label: string, run: () => void): void {
  const latest = useRef(run);
  latest.current = run;
  useLayoutEffect(() => {
    if (!key) return;
    const hotkey = { key, label, run: () => latest.current() };
    hotkeys.value = [...hotkeys.peek(), hotkey];
    return () => {
      hotkeys.value = hotkeys.peek().filter((it) => it !== hotkey);
    };
  }, [key, label]);
}

/** Whether this device is worked by a finger, and so has no keys to speak of. */
export const isTouching = (): boolean => matchMedia("(pointer: coarse)").matches;
