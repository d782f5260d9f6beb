import { bestiaryOf } from "../../../shared/rules/creatures/bestiary.ts";
import { isGm, view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { AutopilotStatus, AutopilotToggle, SoloOffer } from "./Autopilot.tsx";
import { editing } from "./draft.ts";
import { Group } from "./Group.tsx";
import { takeInHand } from "./hand.ts";
import { Placing } from "./Placing.tsx";
import { Suggestion } from "./Suggestion.tsx";
import "./pack.css";

const Bestiary = lazy(async () => (await import("./Bestiary.tsx")).Bestiary);
const Forecast = lazy(async () => (await import("./Forecast.tsx")).Forecast);
const KindForm = lazy(
  async () => (await import("./KindForm.tsx")).KindForm,
  () => editing.value,
);

export const feature: Feature = {
  slots: {
    fight: [Forecast],
    status: [AutopilotStatus],
    creature: [AutopilotToggle],
    layer: [KindForm],
  },
  prompts: [
    { urgency: "later", Content: SoloOffer },
    { urgency: "tool", Content: Placing },
    { urgency: "tool", Content: Group },
    { urgency: "turn", Content: Suggestion },
  ],
  sections: [
    {
      id: "bestiary",
      place: "fight",
      label: "Bestiary",
      about: "place creatures, autopilot",
      order: 20,
      Content: Bestiary,
      when: () => isGm.value,
    },
  ],
  findings: () =>
    isGm.value
      ? bestiaryOf(view.value).map(({ id, name }) => ({
          kind: "Action",
          label: `Place: ${name}`,
          run: () => takeInHand(id),
        }))
      : [],
};
