import type { Hooks } from "../../engine/subject.ts";
import { MAX_INFLUENCE } from "./facets.ts";
import { changeInfluence, payRefund } from "./influence.ts";
import { removeModifiers } from "./modifiers.ts";

export const hooks: Hooks = {
  phase: "turns",
  react(play, event) {
    if (event.type === "turnEnded") for (const creature of event.creatures) payRefund(play, creature);
    if (event.type === "leftFight") payRefund(play, event.creature);
    if (event.type === "sessionStarted")
      for (const { id } of Object.values(play.game.sheets)) changeInfluence(play, id, MAX_INFLUENCE);
    if (event.type === "veilTorn") for (const roll of Object.values(play.game.rolls)) play.remove("rolls", roll.id);
    if (event.type === "died" || event.type === "leftPlay") removeModifiers(play, event.creature);
    if (event.type === "creatureRemoved") removeModifiers(play, event.creature.id);
  },
  settle(play, before) {
    if (play.game.creatures === before.creatures) return;
    for (const roll of Object.values(play.game.rolls)) {
      const state = play.game.creatures[roll.actor]?.state ?? "gone";
      if (state === "gone" || (state === "dead" && before.creatures[roll.actor]?.state !== "dead"))
        play.remove("rolls", roll.id);
    }
  },
};
