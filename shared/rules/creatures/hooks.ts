import type { Hooks } from "../../engine/subject.ts";
import { meetStrangers } from "./strangers.ts";

export const hooks: Hooks = {
  react(play, event): void {
    if (event.type === "creaturesRemoved") play.remove("strangers", ...event.creatures);
  },
  witness: meetStrangers,
};
