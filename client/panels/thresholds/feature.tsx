import { isGm, view } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { BackToCurtain, Curtain } from "./Curtain.tsx";
import { GmPrompts, Portents } from "./Prompts.tsx";
import { Spectacles } from "./Spectacles.tsx";
import { SeizeTile, StandActions, StandBanner } from "./Stand.tsx";
import { VeilDrawer } from "./VeilDrawer.tsx";
import "./art/art.css";
import "./doom.css";
import "./epilogue.css";
import "./veil.css";

export const feature: Feature = {
  slots: {
    status: [Portents],
    top: [StandBanner],
    actions: [SeizeTile, StandActions],
    prompts: [GmPrompts, BackToCurtain],
    layer: [Curtain, Spectacles],
  },
  drawers: [
    {
      id: "veil",
      label: "Veil",
      icon: "gi:skeleton-key",
      order: 40,
      Content: VeilDrawer,
      when: () => isGm.value,
      calls: () => view.value.notice.the?.met === true && view.value.veil.the.phase === "whole",
    },
  ],
};
