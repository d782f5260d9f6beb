import { declineSoloFight, flyAutopilot, resumeAutopilot, setAutopilot, startSoloFight } from "./autopilot.ts";
import { attackTogether, walkTogether } from "./group.ts";
import { layMap } from "./lay-map.ts";
import { setOrder } from "./orders.ts";
import { takeSuggestedTurn } from "./turn.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = {
  attackTogether,
  declineSoloFight,
  flyAutopilot,
  layMap,
  resumeAutopilot,
  setAutopilot,
  setOrder,
  startSoloFight,
  takeSuggestedTurn,
  walkTogether,
};
