import { isSeated } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { Caption } from "./Caption.tsx";
import { Audience, Reactions } from "./Crowd.tsx";
import { StirDice } from "./dice-check.ts";
import { Interval } from "./Interval.tsx";
import { OffAir } from "./OnAir.tsx";
import { AudiencePoll, PollLine } from "./Poll.tsx";
import { ReplayBar } from "./ReplayBar.tsx";
import { Premise, Story } from "./Story.tsx";
import { WatchDrawer } from "./WatchDrawer.tsx";
import "./broadcast.css";
import "./caption.css";

export const feature: Feature = {
  slots: {
    status: [Audience, PollLine, OffAir],
    top: [Premise],
    prompts: [AudiencePoll],
    bottom: [Caption, Reactions, ReplayBar],
    layer: [Interval, StirDice],
  },
  tabs: [{ id: "story", label: "Story", icon: "gi:open-book", order: -1, Content: Story, when: () => !isSeated.value }],
  drawers: [{ id: "watch", label: "Watch", icon: "gi:all-seeing-eye", order: 60, Content: WatchDrawer }],
};
