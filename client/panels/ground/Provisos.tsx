import type { VNode } from "preact";
import { MAX_PROVISOS, type Proviso } from "../../../shared/rules/ground/records.ts";
import { type Place, provisoParts } from "../../words/ground.ts";
import { Sentence } from "../effects/Sentence.tsx";

interface Props {
  readonly value: Proviso[];
  readonly place: Place;
  onChange(only: Proviso[]): void;
}

/** The earlier answers that a trigger hangs on. It shows nothing at a table with no prepared choice. */
export function Provisos({ value, place: { view }, onChange }: Props): VNode {
  const [choice] = Object.keys(view.choices);
  return (
    <>
      {value.map((it, index) => (
        <div key={index} class="row">
          <div class="grow">
            <Sentence parts={provisoParts(it, view)} onChange={(next) => onChange(value.with(index, next))} />
          </div>
          <button
            type="button"
            class="quiet small"
            aria-label={`Remove condition ${index + 1}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            ✕
          </button>
        </div>
      ))}
      {choice && value.length < MAX_PROVISOS && (
        <button
          type="button"
          class="quiet small"
          onClick={() => onChange([...value, { choice, option: 0, not: false }])}
        >
          + Only after an earlier answer
        </button>
      )}
    </>
  );
}
