import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { send, whyNot } from "../../net/state.ts";
import { fold } from "../../words/fold.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { Icon } from "../kit/Icon.tsx";
import { capOf, liveHotkeys, useKey } from "../kit/keys.ts";
import { DRAWERS, TABS } from "../kit/places.ts";
import { type Finding, features, openSection, sections } from "../kit/slots.tsx";
import "./palette.css";

const MOST_LISTED = 40;
const PLACES = { ...DRAWERS, ...TABS };

const isOpen = signal(false);

function show(): void {
  // Another dialog would stay on top of whatever is found.
  isOpen.value = !document.querySelector("dialog:modal");
}

function shut(): void {
  isOpen.value = false;
}

const keysNow = (): Finding[] =>
  [...new Map(liveHotkeys().map((hotkey) => [hotkey.key, hotkey])).values()]
    .filter(({ key }) => !/Arrow|Escape|Ctrl\+k/.test(key))
    .map(({ key, label, run }) => ({ kind: "Action", label, hotkey: capOf(key), run }));

const sectionsNow = (): Finding[] =>
  sections.value.map(({ id, label, place, about }) => ({
    kind: "Open",
    label,
    note: [PLACES[place].label !== label && PLACES[place].label, about].filter(Boolean).join(": "),
    run: () => openSection(id),
  }));

/** Lower is likelier, and -1 is no match. What can be done or opened comes before a rule that only mentions the word. */
function distanceOf({ label, note = "", text = "", kind }: Finding, query: string): number {
  const words = query.split(/\s+/);
  const holdsAll = (text: string): boolean => words.every((word) => fold(text).includes(word));
  const beginsWords = (text: string): boolean =>
    kind !== "Rule" && words.every((word) => ` ${fold(text)}`.includes(` ${word}`));
  const whole = `${kind} ${label} ${note}`;
  const ways = [
    fold(label).startsWith(query),
    beginsWords(label),
    beginsWords(whole),
    holdsAll(label),
    holdsAll(`${whole} ${text}`),
  ];
  return ways.indexOf(true);
}

function find(typed: string): Finding[] {
  const query = fold(typed).trim();
  const offered = features.value.flatMap(({ findings }) => findings?.() ?? []);
  const keys = keysNow().filter((key) => !offered.some(({ label }) => label === key.label));
  return [...sectionsNow(), ...keys, ...offered]
    .map((finding) => ({ finding, distance: distanceOf(finding, query) }))
    .filter(({ distance, finding }) => distance >= 0 && !(finding.intent && whyNot(finding.intent)))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_LISTED)
    .map(({ finding }) => finding);
}

function Finder(): VNode {
  const [query, setQuery] = useState("");
  const [chosen, setChosen] = useState(0);
  const found = find(query);
  const take = (finding: Finding | undefined): void => {
    if (!finding?.run && !finding?.intent) return;
    shut();
    if (finding.intent) void send(finding.intent);
    finding.run?.();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setChosen((chosen + step + found.length) % Math.max(1, found.length));
    else if (event.key === "Escape") shut();
    else if (event.key === "Enter" && !event.isComposing) take(found[chosen]);
    else return;
    event.preventDefault();
  };
  useEffect(() => document.getElementById(`found-${chosen}`)?.scrollIntoView({ block: "nearest" }), [chosen]);
  return (
    <Dialog title="Find" width={600} onClose={shut}>
      <input
        type="text"
        data-kept
        role="combobox"
        aria-label="Find an action, a creature, a scene or a rule"
        aria-expanded={found.length > 0}
        aria-controls="found"
        aria-activedescendant={found[chosen] && `found-${chosen}`}
        placeholder="An action, a creature, a scene or a rule…"
        autocomplete="off"
        autofocus
        value={query}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setQuery(event.currentTarget.value);
          setChosen(0);
        }}
      />
      <div id="found" class="palette" role="listbox" aria-label="Found" hidden={found.length === 0}>
        {found.map((finding, index) => (
          <button
            key={index}
            id={`found-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === chosen}
            onClick={() => take(finding)}
          >
            <small>{finding.kind}</small>{" "}
            <span class="grow">
              {finding.label} <span class="muted">{finding.note}</span>
            </span>
            {finding.hotkey && <kbd>{finding.hotkey}</kbd>}
          </button>
        ))}
      </div>
      <p class="muted" role="status">
        {found.length === 0 && "Nothing by that name. The Notes tab searches the chronicle too."}
      </p>
    </Dialog>
  );
}

export function Palette(): VNode | null {
  useKey("Ctrl+k", "Find anything", show);
  return isOpen.value ? <Finder /> : null;
}

export function FindButton({ onOpen }: { onOpen(): void }): VNode {
  const press = (): void => {
    onOpen();
    show();
  };
  return (
    <button
      type="button"
      class="rail-find"
      title="Find anything (Ctrl+K)"
      aria-keyshortcuts="Control+k"
      onClick={press}
    >
      <Icon name="gi:magnifying-glass" />
      Find
    </button>
  );
}
