import type { Intent } from "../../../shared/game.ts";
import { isGm, scene } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { EndingOffer } from "./EndingOffer.tsx";
import { ObjectiveLine } from "./ObjectiveLine.tsx";
import { Result } from "./Result.tsx";
import { writeObjective } from "./writing.ts";

const ObjectiveForm = lazy(async () => (await import("./ObjectiveForm.tsx")).ObjectiveForm);

export const feature: Feature = {
  slots: { top: [ObjectiveLine], fight: [ObjectiveForm], layer: [Result] },
  prompts: [{ urgency: "now", Content: EndingOffer }],
  findings: () => {
    const here = scene.value;
    if (!here || !isGm.value) return [];
    const ending = (won: boolean): Intent => ({ type: "decideFight", scene: here, won });
    return [
      { kind: "Action", label: "Give the fight an objective", run: () => writeObjective(here) },
      { kind: "Action", label: "Declare a victory", intent: ending(true) },
      { kind: "Action", label: "Declare a defeat", intent: ending(false) },
    ];
  },
};
