import { computed, signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import type { Roll } from "../../../shared/rules/rolls/records.ts";
import { DRAWERS, type PlaceId } from "./places.ts";

/** The places on the page that any subject can add to, and what each hands to its components. */
export interface Slots {
  /** The whole window, under the board's canvas. */
  backdrop: object;
  board: object;
  /** Short lines under the title, top left. */
  status: object;
  top: object;
  bottom: object;
  /** `Tile`s of the action bar. */
  actions: { creature: CreatureId };
  /** Parts of a creature's menu. */
  creature: { creature: CreatureId };
  /** On a portrait in the order of a fight, and on a stage. */
  mark: { creature: CreatureId };
  sheet: { creature: CreatureId };
  cult: object;
  /** Parts of the Cult tab that come straight after its captives. */
  hunting: object;
  /** Parts of the GM's page of Thresholds. */
  dooms: object;
  /** Lines on the card of a roll that waits to be thrown. */
  roll: { roll: Roll };
  /** Parts of the Encounter section. */
  fight: object;
  /** Parts of the Settings section, for what a viewer sets once. */
  settings: object;
  /** Under the initiative on a stream's transparent overlay. */
  overlay: object;
  /** Over everything. Clicks pass through, except on a `.panel`. */
  layer: object;
}

/** A page of one of the drawers or tabs. */
export interface Section {
  readonly id: string;
  readonly place: PlaceId;
  readonly label: string;
  /** What is done there, in the words that someone would look for it by. */
  readonly about?: string;
  readonly order: number;
  readonly Content: ComponentType;
  /** May read signals. */
  when?(): boolean;
  /** Whether something in it waits for this viewer. May read signals. */
  calls?(): boolean;
}

/**
 * - `tool`: the viewer has just taken it in hand.
 * - `now`: the table waits for the answer.
 * - `turn`: an offer that passes with the turn.
 * - `soon`: news, or a wait for someone else.
 * - `asked`: a question that can wait. This and the next are only counted while there is a fight.
 * - `later`: a suggestion, or a chore.
 */
export const URGENCIES = ["tool", "now", "turn", "soon", "asked", "later"] as const;
export type Urgency = (typeof URGENCIES)[number];

/** Draws nothing, or a card for each matter, named by its heading or `aria-label`. A card's `data-urgency` overrides. */
export interface PromptSource {
  readonly urgency: Urgency;
  readonly Content: ComponentType;
}

/** Something that Ctrl+K finds. With neither `intent` nor `run`, its note is the answer. */
export interface Finding {
  readonly kind: "Action" | "Open" | "Creature" | "Scene" | "Page" | "Rule";
  readonly label: string;
  readonly note?: string;
  /** Not shown, but searched when nothing else matches. */
  readonly text?: string;
  readonly hotkey?: string;
  /** It is left out while the rules would refuse this. */
  readonly intent?: Intent;
  run?(): void;
}

/** What one subject adds to the page. */
export interface Feature {
  readonly slots?: { readonly [Name in keyof Slots]?: readonly ComponentType<Slots[Name]>[] };
  readonly sections?: readonly Section[];
  readonly prompts?: readonly PromptSource[];
  /** Its sections, and the keys that work just now, are found without this. May read signals. */
  findings?(): readonly Finding[];
}

export const features = signal<readonly Feature[]>([]);

/** Those that this viewer has. */
export const sections = computed((): Section[] =>
  features.value
    .flatMap((feature) => feature.sections ?? [])
    .filter((section) => section.when?.() ?? true)
    .sort((a, b) => a.order - b.order),
);

/** The id of a section. On a phone the side panel is shut while this is null; on a wider screen it then shows the first. */
export const openTab = signal<string | null>(null);
/** The id of a section. */
export const openDrawer = signal<string | null>(null);

export const isPhone = (): boolean => matchMedia("(max-width: 800px), (max-height: 500px)").matches;

export function openSection(id: string): void {
  const place = sections.value.find((section) => section.id === id)?.place;
  if (place) (place in DRAWERS ? openDrawer : openTab).value = id;
}

export function shutDrawer(): void {
  openDrawer.value = null;
}

export function Slot<Name extends keyof Slots>({ name, ...props }: { name: Name } & Slots[Name]): VNode {
  const parts = features.value.flatMap((feature) => (feature.slots?.[name] ?? []) as ComponentType<object>[]);
  return (
    <>
      {parts.map((Part) => (
        <Part key={Part} {...props} />
      ))}
    </>
  );
}
