import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { raidOf } from "../../../shared/rules/thresholds/law.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { OMEN_WORDS } from "../../words/doom.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { openDrawer } from "../kit/slots.tsx";
import { clocksIn } from "./Clocks.tsx";

/** What everyone may know of the dooms that hang over the cult. */
export function Portents(): VNode {
  const { veil, law } = view.value;
  const omen = veil.the.phase === "whole" ? OMEN_WORDS[veil.the.omen - 1] : undefined;
  return (
    <>
      {omen && (
        <p class="veil-portent" title={omen.sign}>
          <Icon name="gi:skeleton-key" /> {omen.state}
        </p>
      )}
      {law.the.crimes > 0 && (
        <p>
          <Icon name="gi:magnifying-glass" /> The Law: {law.the.crimes} of {thresholdsOf(view.value).law}
        </p>
      )}
      {clocksIn(view.value)
        .filter(({ open }) => open)
        .map(({ id, name, count, threshold }) => (
          <p key={id}>
            <Icon name="gi:sands-of-time" /> {name}: {count} of {threshold}
          </p>
        ))}
    </>
  );
}

function Unleash(): VNode | null {
  const [isPutOff, setPutOff] = useState(false);
  if (isPutOff || openDrawer.value === "veil") return null;
  return (
    <section class="panel row wrap veil-ready" aria-label="The Jailer Threshold is met">
      <p class="grow">
        <b>The Jailer Threshold is met.</b> Only you know.
      </p>
      <button type="button" class="quiet" onClick={() => setPutOff(true)}>
        Not yet
      </button>
      <Act class="doom-next" intent={{ type: "unleashJailers" }}>
        Tear the Veil
      </Act>
    </section>
  );
}

export function GmPrompts(): VNode | null {
  if (!isGm.value) return null;
  const { notice, veil, law } = view.value;
  const [asked] = law.the.questions;
  return (
    <>
      {notice.the?.met && veil.the.phase === "whole" && <Unleash />}
      {asked && (
        <section key={asked.id} class="panel row wrap veil-ask" aria-label="The Law">
          <p>
            Will the Law hear of <b>{asked.victim}</b>?
          </p>
          <Act intent={{ type: "answerForSacrifice", question: asked.id, noticed: false }}>No, it was covered up</Act>
          <Act class="danger" intent={{ type: "answerForSacrifice", question: asked.id, noticed: true }}>
            Yes, count a crime
          </Act>
        </section>
      )}
      {law.the.raidOffered && scene.value && (
        <section class="panel row wrap veil-ask" aria-label="The Law Threshold is met">
          <p>
            <b>The Law is ready to move,</b> with {counted(raidOf(view.value).length, "armed outsider")}.
          </p>
          <Act intent={{ type: "waiveRaid" }}>Play it another way</Act>
          <Act class="primary" intent={{ type: "placeRaid", scene: scene.value }}>
            Raid this scene
          </Act>
        </section>
      )}
    </>
  );
}
