import { isGm, isSeated } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { Announcer, hasUnreadWhisper } from "./Announcer.tsx";
import { PauseButton, Paused } from "./Care.tsx";
import { Chronicle } from "./Chronicle.tsx";
import { FreeDice } from "./FreeDice.tsx";
import { Help, HelpButton } from "./Help.tsx";
import { Invite } from "./Invite.tsx";
import { Keeping } from "./Keeping.tsx";
import { Knocks } from "./Presence.tsx";
import { TableTab } from "./TableTab.tsx";
import { TabTitle } from "./TabTitle.tsx";
import { Undo } from "./Undo.tsx";
import "./table.css";

const seated = (): boolean => isSeated.value;

export const feature: Feature = {
  slots: {
    status: [Undo],
    prompts: [Knocks],
    top: [Announcer],
    rail: [HelpButton, PauseButton],
    layer: [Paused, TabTitle, Help],
    settings: [Keeping],
  },
  tabs: [
    {
      id: "chronicle",
      label: "Chronicle",
      icon: "gi:scroll-unfurled",
      order: 0,
      Content: Chronicle,
      calls: () => hasUnreadWhisper.value,
    },
    { id: "table", label: "Table", icon: "gi:round-table", order: 90, Content: TableTab, when: seated },
  ],
  drawers: [
    { id: "invite", label: "Invite", icon: "gi:envelope", order: 0, Content: Invite, when: () => isGm.value },
    { id: "dice", label: "Dice", icon: "gi:rolling-dices", order: 90, Content: FreeDice, when: seated },
  ],
};
