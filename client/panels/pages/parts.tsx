import type { ComponentChildren, VNode } from "preact";
import type { SceneId } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { Act } from "../kit/Act.tsx";
import { Select } from "../kit/fields.tsx";

export interface PartProps {
  readonly scene: SceneId;
  readonly isWriting: boolean;
}

/** One part of a page, under its heading. The page's list of contents is made from `data-part`. */
export function Part({
  title,
  short = title,
  children,
}: {
  title: string;
  short?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="stack page-part" aria-label={title} data-part={short}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export const Remove = ({ what, intent }: { what: string; intent: Intent }): VNode => (
  <Act class="quiet small" label={`Remove ${what}`} intent={intent}>
    ✕
  </Act>
);

interface AdderProps<T> {
  readonly label: string;
  readonly options: readonly (readonly [T, string])[];
  onPick(value: T): unknown;
}

/** Picking from the list adds at once. */
export function Adder<T>({ label, options, onPick }: AdderProps<T>): VNode | null {
  if (options.length === 0) return null;
  const all = [[null, `+ ${label}…`] as const, ...options];
  return (
    <Select<T | null>
      key={options.length}
      label={label}
      value={null}
      options={all}
      onChange={(it) => it !== null && onPick(it)}
    />
  );
}
