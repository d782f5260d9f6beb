import type { Hooks } from "../../engine/subject.ts";
import { forbids } from "../combat/actions.ts";
import { creaturesIn } from "../creatures/condition.ts";
import { MINUTE } from "../time/calendar.ts";
import { expose } from "./defense.ts";
import { endFlurry, endSpan, forgetSorcerer } from "./expiry.ts";
import { whyNoFlurry } from "./flurry.ts";

export const hooks: Hooks = {
  answers: [forbids.answer(whyNoFlurry)],
  react(play, event) {
    switch (event.type) {
      case "turnStarted":
        for (const id of event.creatures) expose(play, id, -1);
        return;
      case "turnEnded":
        for (const id of event.creatures) endFlurry(play, id);
        return;
      case "leftFight":
        return endFlurry(play, event.creature);
      case "timePassed":
        // Outside a fight there are no turns to wear a lowered Defense off.
        if (event.to - event.from < MINUTE) return;
        for (const { id } of Object.values(play.game.wills)) expose(play, id, -Number.MAX_SAFE_INTEGER);
        return;
      case "sceneEnded":
      case "encounterEnded":
        return endSpan(
          play,
          "scene",
          creaturesIn(play.game, event.scene).map(({ id }) => id),
        );
      case "creaturesSent":
        return endSpan(play, "scene", event.creatures);
      case "nightRested":
        return endSpan(play, "scene");
      case "sessionEnded":
        return endSpan(play, "session");
      case "veilTorn":
        return play.remove("trials", ...Object.keys(play.game.trials));
      case "leftPlay":
        return forgetSorcerer(play, event.creature);
      case "creatureRemoved":
        return forgetSorcerer(play, event.creature.id);
    }
  },
};
