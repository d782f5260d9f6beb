import type { VNode } from "preact";
import { isPolled } from "../../../shared/rules/choices/open.ts";
import { isSeated, replay, view } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { ChoiceCard } from "./ChoiceCard.tsx";

/** A spectator who is asked gets the ballot in its place. */
function OpenChoices(): VNode {
  const all = Object.values(view.value.openChoices);
  const isAsked = !isSeated.value && !replay.value && view.value.broadcast.the.poll?.about;
  return (
    <>
      {all
        .filter((it) => !(isAsked && isPolled(view.value, it)))
        .map((choice) => (
          <ChoiceCard key={choice.id} choice={choice} />
        ))}
    </>
  );
}

/** A stream has room for one, and the audience's poll comes first. */
function OnStream(): VNode | null {
  const all = Object.values(view.value.openChoices);
  const choice = all.find(({ verdict }) => verdict !== null) ?? all[0];
  return choice && !view.value.broadcast.the.poll ? <ChoiceCard choice={choice} /> : null;
}

export const feature: Feature = {
  slots: { overlay: [OnStream] },
  prompts: [{ urgency: "now", Content: OpenChoices }],
};
