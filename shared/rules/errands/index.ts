import type { Hooks } from "../../engine/subject.ts";
import { morePursuits } from "../week/plans.ts";
import { beginErrand, errandsOpenTo } from "./pursuits.ts";
import { clearSettled, cueErrands, followRolls, rollErrands, settleErrand, tidyErrands } from "./settle.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = { rollErrands, settleErrand };

export const hooks: Hooks = {
  answers: [morePursuits.answer(errandsOpenTo)],
  react(play, event) {
    if (event.type === "pursued") beginErrand(play, event.creature, event.pursuit);
    if (event.type === "dayEnding") clearSettled(play);
    if (event.type === "veilTorn") play.remove("errands", ...Object.keys(play.game.errands));
    followRolls(play, event);
  },
  settle: tidyErrands,
  cues: cueErrands,
};
