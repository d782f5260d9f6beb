import { isGm } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { AutopilotStatus, AutopilotToggle, SoloOffer } from "./Autopilot.tsx";
import { Bestiary } from "./Bestiary.tsx";
import { Forecast } from "./Forecast.tsx";
import { Group } from "./Group.tsx";
import { KindForm } from "./KindForm.tsx";
import { Placing } from "./Placing.tsx";
import { Suggestion } from "./Suggestion.tsx";
import "./pack.css";

export const feature: Feature = {
  slots: {
    fight: [Forecast],
    status: [AutopilotStatus],
    prompts: [SoloOffer, Placing, Group, Suggestion],
    creature: [AutopilotToggle],
    layer: [KindForm],
  },
  drawers: [
    { id: "bestiary", label: "Bestiary", icon: "gi:werewolf", order: 20, Content: Bestiary, when: () => isGm.value },
  ],
};
