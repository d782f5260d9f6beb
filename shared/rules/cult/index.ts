import type { Hooks } from "../../engine/command.ts";
import { settleCensus } from "./census.ts";
import { checkHunger, settleHunger } from "./hunger.ts";
import { grantTitle, settleTitles, voteForPontiff } from "./titles.ts";

export const commands = { settleHunger, voteForPontiff, grantTitle };

export const hooks: Hooks = {
  react(play, event) {
    if (event.type === "timePassed") checkHunger(play);
  },
  settle(play, before) {
    settleCensus(play, before);
    settleTitles(play, before);
  },
};
