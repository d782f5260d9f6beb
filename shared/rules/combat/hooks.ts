import type { Game } from "../../engine/game.ts";
import type { Hooks } from "../../engine/subject.ts";
import type { SceneId } from "../../engine/values.ts";
import { placeInFight } from "../rolls/questions.ts";
import { finishFirstAid, settleLoads, settleRisen } from "./bodies.ts";
import { EFFECT_RULES } from "./effects.ts";
import { endEncounter, removeCombatants, settleEncounter } from "./encounter.ts";
import { endCountdown, settleWounds, woundsOf } from "./harm.ts";
import { headFight } from "./headings.ts";
import { landAttack } from "./landing.ts";
import { isActing, isFighting } from "./order.ts";

const isSettled = (game: Game, last: Game): boolean =>
  game.combatants === last.combatants &&
  game.rolls === last.rolls &&
  game.encounters === last.encounters &&
  game.seats === last.seats &&
  game.scenes === last.scenes &&
  game.creatures === last.creatures;

export const hooks: Hooks = {
  phase: "turns",
  answers: [
    ...EFFECT_RULES,
    placeInFight.answer((view, id) => (isActing(view, id) ? "acting" : isFighting(view, id) ? "waiting" : null)),
  ],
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
        return removeCombatants(play, [event.creature]);
      case "creaturesRemoved":
        return removeCombatants(play, event.creatures);
      case "creatureRemoved":
        return play.remove("wounds", ...woundsOf(play.game, event.creature.id).map(({ id }) => id));
    }
  },
  settle(play, before) {
    // A turn that starts here can end another life, so go on until nothing more follows.
    for (let last = before; ; ) {
      const { game } = play;
      if (isSettled(game, last)) return headFight(play, before);
      if (game.creatures !== last.creatures) {
        settleLoads(play, last);
        settleRisen(play, last);
      }
      for (const scene in game.turns) settleEncounter(play, scene as SceneId, last);
      last = game;
    }
  },
};
