import type { VNode } from "preact";
import { errandsIn, isUnsettled } from "../../../shared/rules/errands/pursuits.ts";
import type { Errand } from "../../../shared/rules/errands/records.ts";
import { bonusFor } from "../../../shared/rules/errands/settle.ts";
import { isGm, view } from "../../net/state.ts";
import { errandText, resultText } from "../../words/errands.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Heading } from "../kit/Dialog.tsx";
import { kept } from "../kit/drafts.ts";
import { Face } from "../necromancer/Face.tsx";
import { nameOf } from "../necromancer/state.ts";
import "./law.css";

/** The settled lines that this viewer has shut. */
const read = kept<readonly string[]>("errands read", []);

function Settling({ errand }: { errand: Errand }): VNode {
  const settle = { type: "settleErrand", errand: errand.id } as const;
  const bonus = bonusFor(view.value, errand);
  return (
    <div class="row wrap law-handling">
      <Act class="small" intent={{ ...settle, how: "roll" }}>
        Roll{bonus > 0 && ` +${bonus}`}
      </Act>
      <Act class="small" label="Roll in secret" intent={{ ...settle, how: "secret" }}>
        In secret
      </Act>
      <Act class="small" intent={{ ...settle, how: "done" }}>
        Works
      </Act>
      <Act class="small" intent={{ ...settle, how: "failed" }}>
        Fails
      </Act>
    </div>
  );
}

function Line({ errand }: { errand: Errand }): VNode {
  const { by, kind, days, state, queued } = errand;
  const member = view.value.profiles[by];
  const isAsked = isGm.value && state === "waiting" && !queued;
  const agenda = isAsked && kind === "agenda" && view.value.sheets[by]?.agenda;
  return (
    <li class="row wrap law-line" data-state={state} aria-label={`${nameOf(by)}: ${errandText(errand)}`}>
      {member && <Face of={member} size={32} />}
      <p class="grow">
        {isGm.value && <b>{nameOf(by)}: </b>}
        {errandText(errand)} <span class="muted">· {counted(days, "day")}</span>
        {agenda && <small class="muted">{agenda}</small>}
        {!isAsked && (
          <small class="law-result">
            {resultText(queued && state === "waiting" ? { ...errand, state: "rolling" } : errand)}
          </small>
        )}
      </p>
      {isAsked && <Settling errand={errand} />}
    </li>
  );
}

const GmHeading = ({ canRoll }: { canRoll: boolean }): VNode => (
  <div class="row">
    <h2 class="grow">The week's plans</h2>
    {canRoll && (
      <Act class="primary" intent={{ type: "rollErrands" }}>
        Roll them all
      </Act>
    )}
  </div>
);

/** The GM's list, and each player's summary of their own part of it. */
export function WeekList(): VNode | null {
  const all = errandsIn(view.value);
  const open = all.filter(isUnsettled);
  const hasNews = all.some((it) => !isUnsettled(it) && !read.value.includes(it.id));
  if (isGm.value ? open.length === 0 : !hasNews) return null;
  const shut = (): void => {
    read.value = all.flatMap((it) => (isUnsettled(it) ? [] : it.id));
  };
  return (
    <section class="panel stack law-card law-week" aria-label={isGm.value ? "The week's plans" : "Your week"}>
      {isGm.value ? (
        <GmHeading canRoll={open.some(({ state, queued }) => state === "waiting" && !queued)} />
      ) : (
        <Heading title="Your week" onClose={shut} />
      )}
      <ul class="stack law-tight">
        {all.map((errand) => (
          <Line key={errand.id} errand={errand} />
        ))}
      </ul>
    </section>
  );
}
