import { isSeated, replay, view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { Audience, Reactions } from "./Crowd.tsx";
import { StirDice } from "./dice-check.ts";
import { Interval } from "./Interval.tsx";
import { OffAir } from "./OnAir.tsx";
import { AudiencePoll, PollLine } from "./Poll.tsx";
import "./broadcast.css";
import "./caption.css";

const ReplayBar = lazy(
  async () => (await import("./ReplayBar.tsx")).ReplayBar,
  () => replay.value || new URLSearchParams(location.search).has("at"),
);
const Caption = lazy(
  async () => (await import("./Caption.tsx")).Caption,
  () => !isSeated.value,
);
const Story = lazy(async () => (await import("./Story.tsx")).Story);
const Premise = lazy(
  async () => (await import("./Story.tsx")).Premise,
  () => !isSeated.value,
);
const WatchDrawer = lazy(async () => (await import("./WatchDrawer.tsx")).WatchDrawer);

export const feature: Feature = {
  slots: {
    status: [Audience, PollLine, OffAir],
    top: [Premise],
    bottom: [Caption, Reactions, ReplayBar],
    overlay: [AudiencePoll],
    layer: [Interval, StirDice],
  },
  prompts: [{ urgency: "soon", Content: AudiencePoll }],
  sections: [
    { id: "story", place: "chronicle", label: "Story", order: -1, Content: Story, when: () => !isSeated.value },
    {
      id: "watch",
      place: "table",
      label: "Audience and replays",
      about: "spectators, stream, delay, curtain, poll, OBS, watch",
      order: 60,
      Content: WatchDrawer,
    },
  ],
  findings: () => {
    const { curtain } = view.value.broadcast.the;
    return [
      {
        kind: "Action",
        label: `${curtain ? "Lift" : "Draw"} the curtain`,
        intent: { type: "setBroadcast", curtain: !curtain },
      },
    ];
  },
};
