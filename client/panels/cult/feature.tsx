import { ghoulCount } from "../../../shared/rules/cult/hunger.ts";
import { isGm, view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { commanded } from "../necromancer/state.ts";
import { Altar, SacrificeButton } from "./Altar.tsx";
import { FoundingPrompt } from "./FoundingPrompt.tsx";
import { Herald } from "./Herald.tsx";
import { HungerLine } from "./Hunger.tsx";
import { Offerings } from "./Offerings.tsx";
import { Rite } from "./Rite.tsx";
import { approachAltar, foundingStep } from "./state.ts";
import { VotePrompt } from "./Vote.tsx";
import "./cult.css";

const CultTab = lazy(async () => (await import("./CultTab.tsx")).CultTab);
const Founding = lazy(
  async () => (await import("./Founding.tsx")).Founding,
  () => foundingStep.value !== null,
);

export const feature: Feature = {
  slots: {
    status: [HungerLine],
    layer: [Founding, Altar, Herald, Rite],
    creature: [SacrificeButton],
  },
  prompts: [
    { urgency: "later", Content: FoundingPrompt },
    { urgency: "later", Content: VotePrompt },
    { urgency: "soon", Content: Offerings },
  ],
  sections: [
    {
      id: "cult",
      place: "cult",
      label: "Cult",
      about: "sacrifice, Ghouls, Pontiff",
      order: 20,
      Content: CultTab,
      calls: () => isGm.value && view.value.cult.the.starving,
    },
  ],
  findings: () =>
    commanded.value.length > 0 && ghoulCount(view.value) > 0
      ? [{ kind: "Action", label: "Make a sacrifice", run: () => approachAltar(null) }]
      : [],
};
