import type { Hooks } from "../../engine/command.ts";
import { closePoll, dropUnaired, noteDarkness, openPoll, setBroadcast } from "./controls.ts";
import { endReel, startReel, stirDice } from "./reels.ts";

export const commands = { setBroadcast, dropUnaired, openPoll, closePoll, stirDice };

export const hooks: Hooks = {
  react(play, event): void {
    if (event.type === "sessionStarted") startReel(play, event.number);
    if (event.type === "sessionEnded") endReel(play);
  },
  settle: noteDarkness,
};
