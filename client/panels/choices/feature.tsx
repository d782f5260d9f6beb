import type { VNode } from "preact";
import { isSeated, view } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { ChoiceCard } from "./ChoiceCard.tsx";

/** A spectator who is asked gets the ballot in its place. */
function OpenChoices(): VNode {
  const { openChoices, broadcast } = view.value;
  const shown = Object.values(openChoices).filter(({ id }) => isSeated.value || broadcast.the.poll?.about !== id);
  return (
    <>
      {shown.map((choice) => (
        <ChoiceCard key={choice.id} choice={choice} />
      ))}
    </>
  );
}

export const feature: Feature = { prompts: [{ urgency: "now", Content: OpenChoices }] };
