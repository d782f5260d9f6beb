import { isGm } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { DoorMenu, LairActions } from "./Doors.tsx";
import { Editor } from "./Editor.tsx";
import { EyesBanner } from "./Eyes.tsx";
import { InHand, MarkCard } from "./InHand.tsx";
import "./lair.css";

export const feature: Feature = {
  slots: { prompts: [EyesBanner, InHand], actions: [LairActions], layer: [DoorMenu, MarkCard] },
  drawers: [{ id: "lair", label: "Lair", icon: "gi:dungeon-gate", order: 30, Content: Editor, when: () => isGm.value }],
};
