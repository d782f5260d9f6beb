import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Area } from "../../../shared/rules/effects/area.ts";
import {
  EFFECT_KINDS,
  type Effect,
  type EffectKind,
  effect as effectShape,
  MAX_EFFECTS,
} from "../../../shared/rules/effects/effect.ts";
import { view } from "../../net/state.ts";
import { areaParts } from "../../words/areas.ts";
import type { Surrounds } from "../../words/effect-parts.ts";
import { effectParts, effectTitle, PRICES } from "../../words/effects.ts";
import { Sentence } from "./Sentence.tsx";

interface Props extends Omit<Surrounds, "view"> {
  readonly value: readonly Effect[];
  onChange(effects: Effect[]): unknown;
  /** For screen readers, and for tests. */
  readonly label?: string;
  /** Those that may be added. */
  readonly kinds?: readonly EffectKind[];
}

/** A new effect starts with the only clock or handout that there is. */
function fresh(kind: EffectKind): Effect {
  const only = (records: object): string | null =>
    (Object.keys(records).length === 1 && Object.keys(records)[0]) || null;
  return effectShape.parse({ kind, clock: only(view.value.gmClocks), handout: only(view.value.handouts) });
}

/** E1. A list of effects, each a sentence with blanks. */
export function EffectsEditor({ value, onChange, label = "Effects", kinds = EFFECT_KINDS, ...around }: Props): VNode {
  const [isAdding, setAdding] = useState(false);
  const adder = useRef<HTMLButtonElement>(null);
  const finish = (effects: Effect[]): void => {
    setAdding(false);
    onChange(effects);
    adder.current?.focus();
  };
  const isFull = value.length >= MAX_EFFECTS;
  return (
    <fieldset class="effects-list" aria-label={label}>
      {value.map((effect, index) => {
        const put = (changed: object): unknown => onChange(value.with(index, changed as Effect));
        const title = effectTitle(effect.kind);
        return (
          <fieldset key={`${index} ${effect.kind}`} class="effects-row" aria-label={title}>
            <Sentence parts={effectParts(effect, { ...around, view: view.value })} onChange={put} />
            <span class="effects-tools">
              {index > 0 && (
                <button
                  type="button"
                  class="quiet small"
                  aria-label={`Do sooner: ${title}`}
                  onClick={() => finish(value.toSpliced(index, 1).toSpliced(index - 1, 0, effect))}
                >
                  ↑
                </button>
              )}
              <button
                type="button"
                class="quiet small"
                aria-label={`Remove: ${title}`}
                onClick={() => finish(value.toSpliced(index, 1))}
              >
                ✕
              </button>
            </span>
            {effect.kind === "roll" &&
              (["failure", "complication"] as const).map((price) => (
                <div key={price} class="effects-price">
                  <span class="muted">{PRICES[price]}</span>
                  <EffectsEditor
                    {...around}
                    targets="the roller"
                    label={PRICES[price]}
                    kinds={kinds.filter((kind) => kind !== "roll")}
                    value={effect[price]}
                    onChange={(effects) => put({ ...effect, [price]: effects })}
                  />
                </div>
              ))}
          </fieldset>
        );
      })}
      <button
        ref={adder}
        type="button"
        class="quiet small"
        aria-expanded={isAdding}
        aria-disabled={isFull}
        onClick={() => setAdding(!isAdding && !isFull)}
      >
        {isFull ? `A list holds ${MAX_EFFECTS} effects at most` : "+ Add an effect"}
      </button>
      {isAdding && (
        <div class="effects-kinds">
          {kinds.map((kind) => (
            <button key={kind} type="button" class="small" onClick={() => finish([...value, fresh(kind)])}>
              {effectTitle(kind)}
            </button>
          ))}
        </div>
      )}
    </fieldset>
  );
}

interface AreaProps {
  readonly value: Area;
  onChange(area: Area): unknown;
  /** What to call its source, such as "the caster". */
  readonly source?: string;
}

export const AreaEditor = ({ value, onChange, source }: AreaProps): VNode => (
  <Sentence parts={["It falls on", ...areaParts(value, source)]} onChange={onChange} />
);
