import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { conditionsOn } from "../../../shared/rules/conditions/bearing.ts";
import { conditionKindsOf } from "../../../shared/rules/conditions/kinds.ts";
import { isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Lasting } from "../../../shared/rules/effects/effect.ts";
import { isGm, view } from "../../net/state.ts";
import { conditionEnd, termsText } from "../../words/conditions.ts";
import { lastingParts } from "../../words/effect-parts.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { openConditions } from "./state.ts";

const Sentence = lazy(async () => (await import("../effects/Sentence.tsx")).Sentence);

/** The end that the GM last chose. */
const lasting = signal<Lasting>({ lasts: "word", count: 1 });

function Giving({ creature }: { creature: CreatureId }): VNode {
  const borne = conditionsOn(view.value, creature);
  const setLasting = (end: Lasting): void => {
    lasting.value = end;
  };
  return (
    <>
      <fieldset class="conditions-kinds" aria-label="Conditions">
        {conditionKindsOf(view.value).map((kind) => {
          const had = borne.find((it) => it.kind === kind.id);
          const give = { type: "setCondition" as const, creatures: [creature], condition: kind.id, ...lasting.value };
          return (
            <Act
              key={kind.id}
              pressed={had !== undefined}
              intent={had ? { type: "endCondition", condition: had.id } : give}
            >
              <Icon name={kind.icon} />
              {kind.name}
            </Act>
          );
        })}
      </fieldset>
      <div class="row muted">
        <Sentence parts={lastingParts(lasting.value)} onChange={setLasting} />
        <span class="grow" />
        <button type="button" class="quiet small" aria-label="Edit the conditions" onClick={openConditions}>
          Edit…
        </button>
      </div>
    </>
  );
}

/** E2, in a creature's menu: what it has and what that does, and for the GM one click to give or end each. */
export function Conditions({ creature }: { creature: CreatureId }): VNode | null {
  const now = view.value;
  const bearer = now.creatures[creature];
  if (!bearer || !isInPlay(bearer) || bearer.nature === "jailer") return null;
  return (
    <>
      {isGm.value && <Giving creature={creature} />}
      {conditionsOn(now, creature).map((it) => (
        <div key={it.id} class="row conditions-borne">
          <p class="grow muted">
            <b>{it.name}</b>
            {it.lasts !== "word" && ` ${conditionEnd(now, it)}`}: {termsText(it)}
          </p>
          {isGm.value && (
            <Act class="quiet small" label={`End ${it.name}`} intent={{ type: "endCondition", condition: it.id }}>
              ✕
            </Act>
          )}
        </div>
      ))}
    </>
  );
}
