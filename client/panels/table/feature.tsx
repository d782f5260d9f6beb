import { isGm, isSeated } from "../../net/state.ts";
import { GLOSSARY } from "../../words/glossary.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature, Finding } from "../kit/slots.tsx";
import { Announcer, hasUnreadWhisper } from "./Announcer.tsx";
import { Paused } from "./Care.tsx";
import { Chronicle } from "./Chronicle.tsx";
import { Help, HelpButton } from "./Help.tsx";
import { Invite, InviteButton } from "./Invite.tsx";
import { Knocks } from "./Presence.tsx";
import { TabTitle } from "./TabTitle.tsx";
import { Undo } from "./Undo.tsx";
import "./table.css";

const TableTab = lazy(async () => (await import("./TableTab.tsx")).TableTab);
const FreeDice = lazy(async () => (await import("./FreeDice.tsx")).FreeDice);
const Keeping = lazy(async () => (await import("./Keeping.tsx")).Keeping);

const seated = (): boolean => isSeated.value;

export const feature: Feature = {
  slots: {
    status: [Undo, HelpButton, InviteButton],
    top: [Announcer],
    layer: [Paused, TabTitle, Help],
    settings: [Keeping],
  },
  prompts: [{ urgency: "asked", Content: Knocks }],
  sections: [
    {
      id: "chronicle",
      place: "chronicle",
      label: "Chronicle",
      about: "chat, whisper",
      order: 0,
      Content: Chronicle,
      calls: () => hasUnreadWhisper.value,
    },
    {
      id: "table",
      place: "table",
      label: "Settings",
      about: "your seat, volume, ambience, ruleset, save points, export",
      order: 90,
      Content: TableTab,
      when: seated,
    },
    {
      id: "invite",
      place: "table",
      label: "Invite",
      about: "links, players, lock, remove or lend",
      order: 0,
      Content: Invite,
      when: () => isGm.value,
    },
    {
      id: "dice",
      place: "dice",
      label: "Dice",
      about: "roll, call for a roll",
      order: 90,
      Content: FreeDice,
      when: seated,
    },
  ],
  findings: () => [
    { kind: "Action", label: "Pause play", intent: { type: "setPaused", paused: true } },
    ...Object.entries(GLOSSARY).map(([label, note]): Finding => ({ kind: "Rule", label, note })),
  ],
};
