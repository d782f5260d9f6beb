import type { Hooks } from "../../engine/subject.ts";
import { cuePoll, noteArrivals, noteDarkness } from "./controls.ts";
import { noteShowings } from "./exhibits.ts";
import { endRecording, followSession, record } from "./reels.ts";

export const hooks: Hooks = {
  phase: "sight",
  react(play, event): void {
    if (event.type === "sessionStarted") record(play, event.number);
    if (event.type === "sessionEnded") endRecording(play, event.number);
  },
  cues: cuePoll,
  witness(play, before): void {
    noteDarkness(play, before);
    noteArrivals(play, before);
    noteShowings(play, before);
  },
  rewound(play, before): void {
    if (play.game.gameSession !== before.gameSession) followSession(play);
    noteShowings(play, before);
  },
};
