import { isGm, view } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { Altar, SacrificeButton } from "./Altar.tsx";
import { CultTab } from "./CultTab.tsx";
import { Founding } from "./Founding.tsx";
import { FoundingPrompt } from "./FoundingPrompt.tsx";
import { Herald } from "./Herald.tsx";
import { HungerLine } from "./Hunger.tsx";
import { Offerings } from "./Offerings.tsx";
import { VotePrompt } from "./Vote.tsx";
import "./cult.css";

export const feature: Feature = {
  slots: {
    status: [HungerLine],
    prompts: [FoundingPrompt, VotePrompt, Offerings],
    layer: [Founding, Altar, Herald],
    creature: [SacrificeButton],
  },
  tabs: [
    {
      id: "cult",
      label: "Cult",
      icon: "gi:cultist",
      order: 20,
      Content: CultTab,
      calls: () => isGm.value && view.value.cult.the.starving,
    },
  ],
};
