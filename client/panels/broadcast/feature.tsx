import type { VNode } from "preact";
import { isGm, isSeated } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { Caption } from "./Caption.tsx";
import { Controls, OffAir } from "./Controls.tsx";
import { Audience, MuteCrowd, OpenPoll, Reactions } from "./Crowd.tsx";
import { StirDice } from "./dice-check.ts";
import { Interval } from "./Interval.tsx";
import { ReplayBar } from "./ReplayBar.tsx";
import { Sessions } from "./Sessions.tsx";
import { Story } from "./Story.tsx";
import "./broadcast.css";

function Watch(): VNode {
  return (
    <>
      {isGm.value && <Controls />}
      <Sessions />
      <MuteCrowd />
    </>
  );
}

export const feature: Feature = {
  slots: {
    status: [Audience, OffAir],
    prompts: [OpenPoll],
    bottom: [Caption, Reactions, ReplayBar],
    layer: [Interval, StirDice],
  },
  tabs: [{ id: "story", label: "Story", icon: "gi:open-book", order: -1, Content: Story, when: () => !isSeated.value }],
  drawers: [{ id: "watch", label: "Watch", icon: "gi:all-seeing-eye", order: 60, Content: Watch }],
};
