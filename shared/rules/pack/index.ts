import type { Hooks } from "../../engine/command.ts";
import {
  cueAutopilot,
  declineSoloFight,
  flyAutopilot,
  resumeAutopilot,
  setAutopilot,
  settleHold,
  startSoloFight,
  withdrawSoloOffer,
} from "./autopilot.ts";
import { attackTogether, walkTogether } from "./group.ts";
import { layMap } from "./lay-map.ts";
import { takeSuggestedTurn } from "./turn.ts";

export const commands = {
  ...{ layMap, attackTogether, walkTogether, takeSuggestedTurn },
  ...{ setAutopilot, flyAutopilot, resumeAutopilot, startSoloFight, declineSoloFight },
};

export const hooks: Hooks = {
  react(play, event) {
    if (event.type === "encounterStarted") withdrawSoloOffer(play);
    if (event.type === "creatureRemoved") play.remove("pilots", event.creature.id);
    if (event.type === "veilTorn") play.remove("pilots", ...Object.values(play.game.pilots).map(({ id }) => id));
  },
  settle: settleHold,
  cue: cueAutopilot,
};
