import type { Hooks } from "../../engine/subject.ts";
import type { SceneId } from "../../engine/values.ts";
import { followCourse, tellOfLastStanding, weighSides } from "./course.ts";
import { decideFight, declineEnding, forgetDeclined, tellResult } from "./ending.ts";
import { dropObjective, liftObjective, setObjective, settleNames, showObjective, tickObjective } from "./objective.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: { type: "fightDecided"; scene: SceneId; won: boolean };

export const commands = { decideFight, declineEnding, liftObjective, setObjective };

export const hooks: Hooks = {
  // Who is known, and by what name, follows from who has been met.
  phase: "sight",
  react(play, event) {
    switch (event.type) {
      case "encounterStarted":
        followCourse(play, event.scene);
        return showObjective(play, event.scene);
      case "roundStarted":
        weighSides(play, event.scene);
        return tickObjective(play, event.scene, event.round);
      case "encounterEnded":
        return tellResult(play, event.scene, event.rounds, event.creatures);
      case "sceneDeleted":
        return dropObjective(play, event.scene);
    }
  },
  witness(play, before) {
    const { creatures, sight, encounters, turns, courses } = play.game;
    const hasStirred = creatures !== before.creatures || sight !== before.sight || encounters !== before.encounters;
    for (const scene of Object.keys(turns) as SceneId[]) {
      if (hasStirred || !courses[scene]) followCourse(play, scene);
      if (creatures !== before.creatures) tellOfLastStanding(play, scene, before);
      settleNames(play, scene);
      forgetDeclined(play, scene);
    }
  },
};
