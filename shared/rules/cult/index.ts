import type { Hooks } from "../../engine/command.ts";
import { settleCensus } from "./census.ts";
import { awaitGhouls, holdGhoulCeremony } from "./ceremony.ts";
import { describeCult, foundCult } from "./found.ts";
import { adoptGhouls, callGhouls, dismissGhouls, turnOnPontiff } from "./ghouls.ts";
import { checkHunger, settleHunger } from "./hunger.ts";
import { addCaptive, answerOffering, offerSacrifice } from "./offer.ts";
import { grantTitle, settleTitles, voteForPontiff } from "./titles.ts";

export const commands = {
  describeCult,
  foundCult,
  voteForPontiff,
  grantTitle,
  offerSacrifice,
  answerOffering,
  addCaptive,
  settleHunger,
  turnOnPontiff,
  callGhouls,
  adoptGhouls,
  dismissGhouls,
  holdGhoulCeremony,
};

export const hooks: Hooks = {
  react(play, event) {
    if (event.type === "timePassed") {
      awaitGhouls(play);
      checkHunger(play);
    }
    if (event.type === "leftPlay") play.remove("offerings", event.creature);
    if (event.type === "creatureRemoved") play.remove("offerings", event.creature.id);
    if (event.type === "veilTorn") {
      play.remove("offerings", ...Object.values(play.game.offerings).map(({ id }) => id));
      play.patch("cult", "the", { votes: [] });
    }
  },
  settle(play, before) {
    settleCensus(play, before);
    settleTitles(play, before);
  },
};
