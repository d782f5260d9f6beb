import { signal } from "@preact/signals";
import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { areKeysHeld } from "./focus.ts";

type Anchor = RefObject<HTMLElement | null>;

export interface Hotkey {
  /** As in `KeyboardEvent.key`, letters in lower case, after "Ctrl+" and "Shift+" where they apply. */
  readonly key: string;
  readonly label: string;
  /** The part of the page that it acts on. With none, that is the table. */
  readonly anchor: Anchor | null;
  run(): void;
}

/** The part of the page that the keys of the components inside act on. */
export const KeyAnchor = createContext<Anchor | null>(null);

const bound = signal<readonly Hotkey[]>([]);

/** Keys that go on while they are held down. */
const REPEATING = /Arrow|^(Home|End|Page\w+|\+|-)$/;

/** The keys whose part of the page is in sight. Of two alike, the later one wins. */
export function liveHotkeys(): Hotkey[] {
  const cover = [...document.querySelectorAll("[data-covers]")].at(-1);
  return bound.value.filter(({ anchor }) => {
    const element = anchor?.current ?? null;
    return !element?.closest("[data-waits-its-turn]") && (!cover || cover.contains(element));
  });
}

/** What a key has printed on it, then what stands in its place on a Latin keyboard with digits unshifted. */
function namesOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string[] {
  const isPrinted = key.length === 1;
  const command = ctrlKey || metaKey;
  const held = `${command ? "Ctrl+" : ""}${shiftKey && (command || !isPrinted) ? "Shift+" : ""}`;
  const letter = /^[ -~]$|../.test(key) ? undefined : /^Key(.)$/.exec(code)?.[1];
  const digit = shiftKey ? undefined : /^Digit(.)$/.exec(code)?.[1];
  const slash = code === "Slash" ? (shiftKey ? "?" : "/") : undefined;
  const names = [key, letter, digit, slash].flatMap((name) => name ?? []);
  return names.map((name) => held + (name.length === 1 ? name.toLowerCase() : name));
}

/** The button that has the focus only because it was clicked. */
let clicked: Element | null = null;

function pressHotkey(event: KeyboardEvent): void {
  const control = (event.target as HTMLElement).closest("button, a, summary, input");
  const isIdleSpace = event.key === " " && control !== null && control === clicked;
  if (event.altKey || event.defaultPrevented) return;
  if (isIdleSpace) event.preventDefault();
  // These two press a button that the keyboard has led to.
  else if (control && (event.key === " " || event.key === "Enter")) return;
  const isTyping = areKeysHeld();
  const live = liveHotkeys().filter(({ key }) => !isTyping || key === "Ctrl+k");
  const [hotkey] = namesOf(event).flatMap((name) => live.findLast(({ key }) => key === name) ?? []);
  if (!hotkey) return;
  event.preventDefault();
  if (!event.repeat || REPEATING.test(hotkey.key)) hotkey.run();
}

/** Returns a function that stops. */
export function listenForKeys(): () => void {
  const stopping = new AbortController();
  const { signal: until } = stopping;
  const noteClick = ({ target, detail }: MouseEvent): void => {
    if (detail > 0) clicked = (target as Element).closest("button") ?? clicked;
  };
  const noteTab = ({ key }: KeyboardEvent): void => {
    if (key === "Tab" || key.startsWith("Arrow")) clicked = null;
  };
  addEventListener("click", noteClick, { signal: until, capture: true });
  addEventListener("keydown", noteTab, { signal: until, capture: true });
  addEventListener("keydown", pressHotkey, { signal: until });
  return () => stopping.abort();
}

/** Binds a key while the component is in sight and `key` is given. */
export function useKey(key: string | undefined, label: string, run: () => void, own?: Anchor): void {
  const latest = useRef(run);
  const around = useContext(KeyAnchor);
  latest.current = run;
  useLayoutEffect(() => {
    if (!key) return;
    const hotkey = { key, label, anchor: own ?? around, run: () => latest.current() };
    bound.value = [...bound.peek(), hotkey];
    return () => {
      bound.value = bound.peek().filter((it) => it !== hotkey);
    };
  }, [key, label]);
}

/** A key as it is printed on its cap. */
export const capOf = (key: string): string =>
  key === " " ? "Space" : key.replace("Arrow", "").replace(/\b[a-z]$/, (letter) => letter.toUpperCase());

/** Whether this device is worked by a finger, and so has no keys to speak of. */
export const isTouching = (): boolean => matchMedia("(pointer: coarse)").matches;
