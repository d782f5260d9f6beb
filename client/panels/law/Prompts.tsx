import type { VNode } from "preact";
import { raidOf } from "../../../shared/rules/law/count.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";

export function LawStatus(): VNode | null {
  const { crimes } = view.value.law.the;
  if (crimes === 0) return null;
  return (
    <p>
      <Icon name="gi:magnifying-glass" /> The Law: {crimes} of {thresholdsOf(view.value).law}
    </p>
  );
}

export function LawPrompts(): VNode | null {
  if (!isGm.value) return null;
  const { law } = view.value;
  const [asked] = law.the.questions;
  return (
    <>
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
