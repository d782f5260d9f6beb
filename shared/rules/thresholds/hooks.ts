import type { Hooks } from "../../engine/subject.ts";
import { tickingEffect } from "./clocks.ts";
import { heedDeeds } from "./deeds.ts";
import { endWhenNoneRemain } from "./epilogue.ts";
import { haltForFates, meetFates } from "./fates.ts";
import { FORFEIT_RULES } from "./forfeit.ts";
import { nextBeat } from "./jailers.ts";
import { heedMagick, noticeEffect, readOmens } from "./notice.ts";

export const hooks: Hooks = {
  phase: "endings",
  answers: [tickingEffect, noticeEffect, ...FORFEIT_RULES],
  react(play, event) {
    heedMagick(play, event);
    heedDeeds(play, event);
    if (event.type === "dayPassed") haltForFates(play);
  },
  settle(play, before) {
    meetFates(play);
    readOmens(play);
    endWhenNoneRemain(play, before);
  },
  cues: (game) => [nextBeat(game) ?? []].flat(),
};
