import type { Hooks } from "../../engine/subject.ts";
import { cueAutopilot, settleHold, withdrawSoloOffer } from "./autopilot.ts";

export const hooks: Hooks = {
  phase: "turns",
  react(play, event) {
    if (event.type === "encounterStarted") withdrawSoloOffer(play);
    if (event.type === "creatureRemoved") play.remove("pilots", event.creature.id);
    if (event.type === "veilTorn") play.remove("pilots", ...Object.values(play.game.pilots).map(({ id }) => id));
  },
  settle: settleHold,
  cues: cueAutopilot,
};
