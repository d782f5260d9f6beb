import { isGm, view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { BackToCurtain, Curtain } from "./Curtain.tsx";
import { GmPrompts, Portents } from "./Prompts.tsx";
import { Spectacles } from "./Spectacles.tsx";
import "./art/art.css";
import "./doom.css";
import "./epilogue.css";
import "./veil.css";

const VeilDrawer = lazy(async () => (await import("./VeilDrawer.tsx")).VeilDrawer);

export const feature: Feature = {
  slots: {
    status: [Portents],
    layer: [Curtain, Spectacles],
  },
  prompts: [
    { urgency: "asked", Content: GmPrompts },
    { urgency: "now", Content: BackToCurtain },
  ],
  sections: [
    {
      id: "veil",
      place: "campaign",
      label: "Jailers and Law",
      about: "the Veil, crimes, clocks, epilogue",
      order: 60,
      Content: VeilDrawer,
      when: () => isGm.value,
      calls: () => view.value.notice.the?.met === true && view.value.veil.the.phase === "whole",
    },
  ],
  findings: () => [
    { kind: "Action", label: "Unleash the Jailers", intent: { type: "unleashJailers" } },
    { kind: "Action", label: "End with an epilogue", intent: { type: "callEpilogue" } },
  ],
};
