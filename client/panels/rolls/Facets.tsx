import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { FACETS, type Facet } from "../../../shared/rules/rolls/facets.ts";
import { influenceOf } from "../../../shared/rules/rolls/influence.ts";
import { view } from "../../net/state.ts";
import { FACET_NAMES } from "../../words/necromancer.ts";
import { Explained } from "../kit/Explained.tsx";

interface Props {
  readonly creature: CreatureId;
  readonly lead?: string;
  readonly chosen?: Facet | null;
  onPick(facet: Facet): unknown;
}

/** A2. The three Facets that a point of Influence can be spent on. */
export function Facets({ creature, lead, chosen, onPick }: Props): VNode | null {
  const facets = view.value.profiles[creature]?.facets;
  if (!facets) return null;
  if (influenceOf(view.value, creature) === 0) return <p class="muted">No Influence is left.</p>;
  return (
    <fieldset class="rolls-facets" aria-label={lead ?? "Facets"}>
      {lead && (
        <p class="muted">
          <Explained text={lead} />
        </p>
      )}
      {FACETS.map((facet) => (
        <button
          key={facet}
          type="button"
          title={facets[facet]}
          aria-pressed={chosen === undefined ? undefined : chosen === facet}
          onClick={() => onPick(facet)}
        >
          <b>{FACET_NAMES[facet]}</b> <small class="clamped">{facets[facet]}</small>
        </button>
      ))}
    </fieldset>
  );
}
