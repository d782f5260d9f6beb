import type { Hooks } from "../../engine/subject.ts";
import { flag, text } from "../../engine/told.ts";
import { advanceHaunting, cueHauntings, endHaunting, hauntingEffect, startHaunting } from "./commands.ts";
import { closeWithAnswer, hauntIn, joinFight, PURPOSE, settleHaunts, stepHaunt } from "./course.ts";
import { declineHaunting, offerHaunting, removeHaunting, setHaunting } from "./offers.ts";

export { collections } from "./records.ts";

export const kinds = { haunted: { name: text, text, begins: flag } };

export const commands = { advanceHaunting, declineHaunting, endHaunting, removeHaunting, setHaunting, startHaunting };

export const hooks: Hooks = {
  phase: "endings",
  answers: [hauntingEffect],
  react(play, event) {
    if (event.type === "omenGiven") offerHaunting(play, event.omen);
    else if (event.type === "veilTorn") play.patch("hauntingOffers", "the", { offered: [] });
    else if (event.type === "roundStarted") {
      const haunt = hauntIn(play.game, event.scene);
      if (!haunt?.hasFought) joinFight(play, event.scene);
      else if (haunt.phase === "telling") stepHaunt(play, haunt);
    } else if (event.type === "choiceMade" && event.purpose === PURPOSE && !event.chooser) {
      const haunt = hauntIn(play.game, event.scene);
      if (haunt) closeWithAnswer(play, haunt, Number(event.value));
    }
  },
  settle: settleHaunts,
  cues: cueHauntings,
};
