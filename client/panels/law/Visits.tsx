import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { offeredIn } from "../../../shared/rules/law/aftermath.ts";
import { countedIn } from "../../../shared/rules/law/evidence.ts";
import { investigatorName, stepDue } from "../../../shared/rules/law/inquiry.ts";
import { raidOf } from "../../../shared/rules/law/raid.ts";
import type { Step, Visit } from "../../../shared/rules/law/records.ts";
import { wantedIn } from "../../../shared/rules/law/visit.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { scene, view } from "../../net/state.ts";
import { opened, questionAbout, traceText } from "../../words/law.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Select } from "../kit/fields.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { nameOf } from "../necromancer/state.ts";
import { Aftermath } from "./Aftermath.tsx";
import "./law.css";

export function Investigator({ size }: { size: number }): VNode | null {
  const person = view.value.people[view.value.law.the.investigator ?? ""];
  return person ? <Portrait of={{ ...person, icon: "gi:magnifying-glass", side: "outsiders" }} size={size} /> : null;
}

function Against({ suspect }: { suspect: CreatureId | null }): VNode | null {
  const against = countedIn(view.value).filter(({ points }) => points === suspect);
  return against.length > 0 ? <p class="muted">{opened(against.map(traceText).join("; "))}.</p> : null;
}

function RaidHere({ isUrged }: { isUrged: boolean }): VNode {
  return (
    <>
      <Act intent={{ type: "waiveRaid" }}>Play it another way</Act>
      {scene.value && (
        <Act class={isUrged ? "primary" : ""} intent={{ type: "placeRaid", scene: scene.value }}>
          Raid this scene
        </Act>
      )}
    </>
  );
}

function Due({ step }: { step: Step }): VNode {
  const [picked, setPicked] = useState<CreatureId | null>(null);
  const suspect = picked ?? wantedIn(view.value);
  const deed = { questions: "has questions", search: "has a warrant", raid: "is ready to move" }[step];
  const members = livingMembers(view.value).map(({ id, name }) => [id, name] as const);
  return (
    <section class="panel stack law-card" aria-label={step === "raid" ? "The Law Threshold is met" : "The Law calls"}>
      <div class="row">
        <Investigator size={56} />
        <div class="stack grow law-tight">
          <h2>
            {investigatorName(view.value)} {deed}
          </h2>
          {step === "raid" ? (
            <p class="muted">With {counted(raidOf(view.value).length, "armed outsider")}.</p>
          ) : (
            <Against suspect={suspect} />
          )}
        </div>
      </div>
      <div class="row wrap law-answers">
        {step === "raid" ? <RaidHere isUrged={false} /> : <Act intent={{ type: "skipVisit", step }}>Let it go</Act>}
        {suspect && <Select label="Suspect" value={suspect} options={members} onChange={setPicked} />}
        <Act class="primary" intent={{ type: "openVisit", step, suspect: suspect ?? undefined }}>
          {{ questions: "Call on", search: "Search", raid: "Raid" }[step]} {nameOf(suspect)}
          {step !== "questions" && "'s house"}
        </Act>
      </div>
    </section>
  );
}

function UnderWay({ visit: { step, suspect, rolled } }: { visit: Visit }): VNode {
  const against = countedIn(view.value).filter(({ points }) => !rolled && points === suspect);
  const questions = new Map(against.map((it) => [it.sort, questionAbout(it, it.place)]));
  return (
    <section class="panel row wrap law-visit" aria-label="The Law's visit" data-urgency={rolled ? "later" : undefined}>
      <p class="grow">
        <b>
          {{ questions: "Questions for", search: "The search of", raid: "The raid on" }[step]} {nameOf(suspect)}
          {step !== "questions" && "'s house"}
        </b>
        {[...questions.values()].slice(-2).map((question) => (
          <i key={question}>“{question}”</i>
        ))}
      </p>
      {!rolled && (
        <Act class="primary" intent={{ type: "callVisitRoll" }}>
          Call the roll
        </Act>
      )}
      <Act intent={{ type: "endVisit" }}>End it, and go back</Act>
      <Act class="quiet" intent={{ type: "endVisit", stay: true }}>
        Stay here
      </Act>
    </section>
  );
}

export function LawPrompts(): VNode {
  const { visit, raidOffered } = view.value.law.the;
  const [offered] = offeredIn(view.value);
  const step = stepDue(view.value);
  return (
    <>
      {offered && <Aftermath key={offered.id} offered={offered} />}
      {visit ? <UnderWay visit={visit} /> : step && <Due key={step} step={step} />}
      {raidOffered && !step && (
        <section class="panel row wrap veil-ask" aria-label="The Law Threshold is met">
          <p>
            <b>The Law is ready to move,</b> with {counted(raidOf(view.value).length, "armed outsider")}.
          </p>
          <RaidHere isUrged />
        </section>
      )}
    </>
  );
}
