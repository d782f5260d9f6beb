import { isGm } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import { heldTool } from "../kit/pointer.ts";
import type { Feature } from "../kit/slots.tsx";
import { DoorMenu } from "./DoorMenu.tsx";
import { EyesBanner } from "./Eyes.tsx";
import { LairActions } from "./LairActions.tsx";
import { MarkCard } from "./MarkCard.tsx";
import "./lair.css";

const LairDrawer = lazy(async () => (await import("./LairDrawer.tsx")).LairDrawer);
const InHand = lazy(
  async () => (await import("./InHand.tsx")).InHand,
  () => heldTool.value,
);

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
