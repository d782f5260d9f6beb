import type { VNode } from "preact";
import { type Creature, TRAITS } from "../../../shared/rules/creatures/records.ts";
import { Toggle } from "../kit/fields.tsx";

type Held = Creature["traits"];

const LABELS: Record<Held[number], string> = { steadfast: "Steadfast: no shove or push moves it" };

export const Traits = ({ value, onChange }: { value: Held; onChange(traits: Held): unknown }): VNode => (
  <>
    {TRAITS.map((trait) => (
      <Toggle
        key={trait}
        label={LABELS[trait]}
        value={value.includes(trait)}
        onChange={(on) => onChange(on ? [...value, trait] : value.filter((it) => it !== trait))}
      />
    ))}
  </>
);
