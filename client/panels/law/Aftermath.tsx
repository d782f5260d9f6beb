import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Aftermath as Offered } from "../../../shared/rules/law/records.ts";
import { opened, traceText } from "../../words/law.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { nameOf } from "../necromancer/state.ts";

export function Aftermath({ offered }: { offered: Offered }): VNode {
  const { id: question, traces, after, place, concealed, victim } = offered;
  const [spared, setSpared] = useState<readonly number[]>([]);
  const chosen = traces.map((_, index) => index).filter((index) => !spared.includes(index));
  if (traces.length === 0)
    return (
      <section class="panel row wrap veil-ask" aria-label="The Law">
        <p>
          Will the Law hear of <b>{victim}</b>?
        </p>
        <Act intent={{ type: "answerForSacrifice", question, noticed: false }}>No, it was covered up</Act>
        <Act class="danger" intent={{ type: "answerForSacrifice", question, noticed: true }}>
          Yes, count a crime
        </Act>
      </section>
    );
  return (
    <section class="panel stack law-card" aria-label="The Law">
      <h2>What will the Law hear of?</h2>
      <p class="muted">
        After the {after}
        {place && ` · ${place}`}
        {concealed && " · known only to those who were there"}
      </p>
      {traces.map((trace, index) => (
        <label key={index} class="row law-line">
          <input
            type="checkbox"
            checked={chosen.includes(index)}
            onChange={() =>
              setSpared(chosen.includes(index) ? [...spared, index] : spared.filter((it) => it !== index))
            }
          />
          <span class="grow">
            {opened(traceText(trace))}
            {trace.unnoticed && <small class="muted"> The hunters never saw them.</small>}
          </span>
          {trace.points && <small class="muted">points at {nameOf(trace.points)}</small>}
        </label>
      ))}
      <div class="row wrap law-answers">
        <Act intent={{ type: "countCrimes", question, traces: [] }}>Nothing: it was covered up</Act>
        {chosen.length > 0 && (
          <Act class="danger" intent={{ type: "countCrimes", question, traces: chosen }}>
            Count {chosen.length === 1 ? "a crime" : counted(chosen.length, "crime")}
          </Act>
        )}
      </div>
    </section>
  );
}
