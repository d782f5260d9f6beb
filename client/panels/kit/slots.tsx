import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import type { CreatureId, Icon } from "../../../shared/engine/values.ts";

/** The places on the page that any subject can add to, and what each hands to its components. */
export interface Slots {
  /** The whole window, under the board's canvas. */
  backdrop: object;
  board: object;
  /** Short lines under the title, top left. */
  status: object;
  top: object;
  /** Cards that ask for an answer, above the action bar. */
  prompts: object;
  bottom: object;
  /** Buttons in the action bar. */
  actions: { creature: CreatureId };
  /** Sections of a creature's menu. */
  creature: { creature: CreatureId };
  sheet: { creature: CreatureId };
  cult: object;
  /** Sections of the Fight drawer. */
  fight: object;
  /** Sections of the Table tab, for what a viewer sets once. */
  settings: object;
  /** Buttons in the rail on the left, under the drawers'. */
  rail: object;
  /** Over everything. Clicks pass through, except on a `.panel`. */
  layer: object;
}

/** A tab of the side panel, or a drawer that opens from the rail. */
export interface Section {
  readonly id: string;
  readonly label: string;
  readonly icon: Icon;
  readonly order: number;
  readonly Content: ComponentType;
  /** May read signals. */
  when?(): boolean;
  /** Whether something in it waits for this viewer. May read signals. */
  calls?(): boolean;
}

/** What one subject adds to the page. */
export interface Feature {
  readonly slots?: { readonly [Name in keyof Slots]?: readonly ComponentType<Slots[Name]>[] };
  readonly tabs?: readonly Section[];
  readonly drawers?: readonly Section[];
}

export const features = signal<readonly Feature[]>([]);
/** On a phone the side panel is shut while this is null; on a wider screen it then shows the chronicle. */
export const openTab = signal<string | null>(null);
export const openDrawer = signal<string | null>(null);

export const isPhone = (): boolean => matchMedia("(max-width: 800px)").matches;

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

export const sectionsOf = (kind: "tabs" | "drawers"): Section[] =>
  features.value
    .flatMap((feature) => feature[kind] ?? [])
    .filter((section) => section.when?.() ?? true)
    .sort((a, b) => a.order - b.order);
