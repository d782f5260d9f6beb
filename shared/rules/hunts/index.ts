import type { Hooks } from "../../engine/subject.ts";
import { isReturnedTo } from "../people/leaving.ts";
import { isSpokenFor } from "../people/people.ts";
import { tellNews } from "./almanac.ts";
import { dropStrayHunts, followRoll, rollHunt } from "./by-rolls.ts";
import { huntIn } from "./hunt.ts";
import { clearFinishedHunts, closeHunt, dropHuntIn, endHunt, followHunters, letSlip, openHunt } from "./in-scene.ts";
import { dealWeek, discardLead, drawLead, editLead, showLead } from "./leads.ts";
import type { GameEvent } from "./news.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = { discardLead, drawLead, editLead, endHunt, openHunt, rollHunt, showLead };

export const hooks: Hooks = {
  answers: [
    isReturnedTo.answer((view, scene) => Object.values(view.hunts).some(({ home }) => home === scene) || null),
    isSpokenFor.answer(
      (view, id) =>
        Object.values(view.leads).some(({ person }) => person === id) ||
        Object.values(view.hunts).some(({ quarry, cast }) => quarry === id || cast.includes(id)) ||
        null,
    ),
  ],
  react(play, event) {
    switch (event.type) {
      case "rollResolved":
        return followRoll(play, event);
      case "dayPassed":
        return tellNews(play, event.day);
      case "arrived":
        return letSlip(play, event.creature);
      case "creaturesSent":
        return followHunters(play, event.creatures);
      case "encounterEnded":
      case "sceneEnded": {
        const hunt = huntIn(play.game, event.scene);
        const fought = event.type === "encounterEnded" && event.rounds > 0;
        if (hunt && (fought || event.type === "sceneEnded")) closeHunt(play, hunt, fought);
        return;
      }
      case "sceneCleared":
        for (const { id, home } of Object.values(play.game.hunts))
          if (home === event.scene) play.patch("hunts", id, { home: event.home });
        return;
      case "sceneDeleted":
        return dropHuntIn(play, event.scene);
      case "personRemoved":
        for (const { id, person } of Object.values(play.game.leads))
          if (person === event.person) play.remove("leads", id);
        for (const { id, quarry } of Object.values(play.game.hunts))
          if (quarry === event.person) play.remove("hunts", id);
        return;
      case "veilTorn":
        return play.remove("hunts", ...Object.keys(play.game.hunts));
    }
  },
  settle(play, before) {
    dropStrayHunts(play, before);
    clearFinishedHunts(play);
    const { clock, cult, ruleset } = play.game;
    if (clock !== before.clock || cult !== before.cult || ruleset !== before.ruleset) dealWeek(play);
  },
};
