import type { Hooks } from "../../engine/subject.ts";
import { isHeldByCult } from "../scenes/direct.ts";
import { mournGhouls, settleCensus } from "./census.ts";
import { awaitGhouls } from "./ceremony.ts";
import { checkHunger, endGrievance } from "./hunger.ts";
import { isCaptive } from "./sacrifice.ts";
import { settleTitles } from "./titles.ts";

export const hooks: Hooks = {
  answers: [isHeldByCult.answer((view, it) => view.warren.the.ghouls.includes(it.id) || isCaptive(it))],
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
  witness(play, before) {
    mournGhouls(play, before);
    const mourned = play.game;
    endGrievance(play);
    settleTitles(play, mourned);
  },
};
