import type { Hooks } from "../../engine/subject.ts";
import { haltOnFoes, springAmbush } from "./alarms.ts";
import { cueAutopilot, settleHold, withdrawSoloOffer } from "./autopilot.ts";
import { keepPatrol, orderEffect } from "./orders.ts";

export const hooks: Hooks = {
  phase: "turns",
  answers: [orderEffect, haltOnFoes],
  react(play, event) {
    if (event.type === "encounterStarted") withdrawSoloOffer(play);
    if (event.type === "creatureRemoved") play.remove("pilots", event.creature.id);
    if (event.type === "creaturesRemoved") play.remove("orders", ...event.creatures);
    if (event.type === "walked") keepPatrol(play, event.creature, event.steps);
    if (event.type === "arrived") springAmbush(play, event.creature);
    if (event.type === "veilTorn") play.remove("pilots", ...Object.values(play.game.pilots).map(({ id }) => id));
  },
  settle: settleHold,
  cues: cueAutopilot,
};
