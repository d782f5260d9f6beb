import type { VNode } from "preact";
import { isByTheBook } from "../../../shared/rules/effects/house.ts";
import { lawCount } from "../../../shared/rules/law/count.ts";
import { filedIn, isKnownTo, pointsFor } from "../../../shared/rules/law/evidence.ts";
import { countFor, investigatorName } from "../../../shared/rules/law/inquiry.ts";
import { type Evidence, STEPS } from "../../../shared/rules/law/records.ts";
import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { isGm, send, view } from "../../net/state.ts";
import { opened, traceText } from "../../words/law.ts";
import { inSentence, listed } from "../../words/line.ts";
import { dayInBrief } from "../../words/time.ts";
import { Part } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Select } from "../kit/fields.tsx";
import { Face } from "../necromancer/Face.tsx";
import { commanded, nameOf } from "../necromancer/state.ts";
import { openPlanner } from "../time/state.ts";
import { Investigator } from "./Visits.tsx";

function knowersOf({ open, insiders, hushed }: Evidence): string {
  if (hushed) return "Bought off, until a search.";
  if (open) return "The whole cult knows.";
  if (!isGm.value) return "Not all of the cult know.";
  return insiders.length > 0 ? `Known to ${listed(insiders.map(({ id }) => nameOf(id)))}.` : "None of the cult knows.";
}

function Handling({ evidence }: { evidence: Evidence }): VNode {
  const { id, points, hushed } = evidence;
  const members = roster(view.value).map((it) => [it.id, it.name] as const);
  const isUnwarned = points && !hushed && !(isKnownTo(evidence, points) && pointsFor(evidence, points) === points);
  return (
    <div class="row wrap law-handling">
      <Select
        label="It points at"
        value={points}
        options={[[null, "Nobody"], ...members]}
        onChange={(at) => send({ type: "pointEvidence", evidence: id, at })}
      />
      {isUnwarned && (
        <Act class="small" label={`Warn ${nameOf(points)}`} intent={{ type: "warnOfEvidence", evidence: id }}>
          Warn
        </Act>
      )}
      {!hushed && (
        <Act class="small" intent={{ type: "buyOffEvidence", evidence: id }}>
          Buy off
        </Act>
      )}
      <Act class="small" intent={{ type: "strikeCrime", evidence: id }}>
        Destroy
      </Act>
    </div>
  );
}

function Exhibit({ evidence }: { evidence: Evidence }): VNode {
  const { points, place, day, framedBy, hushed } = evidence;
  const suspect = points && view.value.profiles[points];
  const name = opened(traceText(evidence));
  return (
    <li class="law-exhibit" data-hushed={hushed || undefined} aria-label={name}>
      <div class="row">
        {suspect && <Face of={suspect} size={36} />}
        <p class="grow">
          <b>{name}</b>
          <small class="muted">
            {[dayInBrief(view.value.clock.the.start, day), inSentence(place)].filter(Boolean).join(", ")}.{" "}
            {!isGm.value && `Points at ${suspect ? suspect.name : "nobody yet"}. `}
            {knowersOf(evidence)}
          </small>
          {framedBy && (
            <small class="law-framed">
              Turned on {nameOf(points)} by {nameOf(framedBy)}.
            </small>
          )}
        </p>
      </div>
      {isGm.value && <Handling evidence={evidence} />}
    </li>
  );
}

/** The GM's whole file. */
export function CaseFile(): VNode | null {
  const filed = filedIn(view.value);
  if (isByTheBook(view.value)) return null;
  const count = lawCount(view.value);
  return (
    <section class="stack" aria-label="The case file">
      <div class="row">
        <Investigator size={44} />
        <p class="grow">
          <b>
            {view.value.law.the.investigator ? `${investigatorName(view.value)}'s file` : "Nobody has the case yet"}
          </b>
          <small class="law-steps">
            {STEPS.map((step) => (
              <span key={step} data-met={count >= countFor(view.value, step) || undefined}>
                {opened(step)} at {countFor(view.value, step)}
              </span>
            ))}
          </small>
        </p>
      </div>
      <ul class="stack">
        {filed.map((it) => (
          <Exhibit key={it.id} evidence={it} />
        ))}
      </ul>
    </section>
  );
}

/** As much of it as a player's Necromancer knows. */
export function KnownEvidence(): VNode | null {
  const [member] = commanded.value;
  if (isByTheBook(view.value)) return null;
  const cover = member && (
    <button type="button" class="small" onClick={() => openPlanner(member.id)}>
      Plan a cover-up
    </button>
  );
  return (
    <Part title="What the Law has" tools={cover}>
      <ul class="stack">
        {filedIn(view.value).map((it) => (
          <Exhibit key={it.id} evidence={it} />
        ))}
      </ul>
    </Part>
  );
}
