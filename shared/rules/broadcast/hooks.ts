import type { Hooks } from "../../engine/subject.ts";
import { noteDarkness } from "./controls.ts";
import { endReel, startReel } from "./reels.ts";

export const hooks: Hooks = {
  phase: "sight",
  react(play, event): void {
    if (event.type === "sessionStarted") startReel(play, event.number);
    if (event.type === "sessionEnded") endReel(play);
  },
  settle: noteDarkness,
};
