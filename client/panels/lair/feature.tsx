import { isGm } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { DoorMenu } from "./DoorMenu.tsx";
import { EyesBanner } from "./Eyes.tsx";
import { InHand } from "./InHand.tsx";
import { LairActions } from "./LairActions.tsx";
import { LairDrawer } from "./LairDrawer.tsx";
import { MarkCard } from "./MarkCard.tsx";
import "./lair.css";

export const feature: Feature = {
  slots: { top: [EyesBanner], actions: [LairActions], layer: [DoorMenu, MarkCard] },
  prompts: [{ urgency: "tool", Content: InHand }],
  sections: [
    {
      id: "lair",
      place: "map",
      label: "Build",
      about: "rooms, walls, doors, light, fog, look through a player's eyes",
      order: 30,
      Content: LairDrawer,
      when: () => isGm.value,
    },
  ],
};
