import type { Hooks } from "../../engine/command.ts";
import { landAttack } from "./attack.ts";
import { finishFirstAid, settleLoads, settleRisen } from "./bodies.ts";
import { endEncounter, removeCombatant, settleEncounter } from "./encounter.ts";
import { endCountdown, settleWounds, woundsOf } from "./harm.ts";

export const hooks: Hooks = {
  react(play, event) {
    switch (event.type) {
      case "rollResolved":
        landAttack(play, event);
        return finishFirstAid(play, event);
      case "timePassed":
        return settleWounds(play);
      case "veilTorn":
        for (const { id } of Object.values(play.game.turns)) endEncounter(play, id);
        return;
      case "leftPlay":
        endCountdown(play, event.creature);
        return removeCombatant(play, event.creature);
      case "creatureRemoved":
        play.remove("wounds", ...woundsOf(play.game, event.creature.id).map(({ id }) => id));
        return removeCombatant(play, event.creature.id);
    }
  },
  settle(play, before) {
    // A turn that starts here can end another life, so go on until nothing more follows.
    for (let last = before; ; ) {
      const { game } = play;
      const inputs = ["creatures", "seats", "scenes", "encounters", "combatants", "rolls"] as const;
      if (inputs.every((name) => game[name] === last[name])) return;
      if (game.creatures !== last.creatures) {
        settleLoads(play, last);
        settleRisen(play, last);
      }
      for (const { id } of Object.values(game.turns)) settleEncounter(play, id, last);
      last = game;
    }
  },
};
