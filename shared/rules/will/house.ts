import * as z from "zod";
import { setting } from "../../engine/setting.ts";
import { whole } from "../../engine/values.ts";
import { RITUALS, ritual } from "./rituals.ts";

export const house = z.object({
  enabled: setting(z.boolean().default(false), "W1", "Will casting"),
  focusDifficulty: setting(whole(0, 20).default(3), "W1", "Difficulty of Focus Will", "book"),
  focusesPerScene: setting(whole(1, 20).default(1), "W1", "Focuses in a scene, outside combat"),
  bestAttribute: setting(whole(1, 10).default(4), "W1", "Best Attribute at the start"),
  middleAttribute: setting(whole(1, 10).default(3), "W1", "Middle Attribute at the start"),
  worstAttribute: setting(whole(1, 10).default(2), "W1", "Worst Attribute at the start"),
  sagacity: setting(whole(0, 10).default(3), "W1", "Sagacity at the start"),
  mostDots: setting(whole(1, 10).default(5), "W1", "Highest Attribute or Sagacity"),
  mostWill: setting(whole(1, 99).default(10), "W2", "Most Will held", "book"),
  firstCircle: setting(whole(1, 99).default(4), "W3", "Most Will in a spell of the first circle"),
  secondCircle: setting(whole(1, 99).default(7), "W3", "Most Will in a spell of the second circle"),
  flurryDice: setting(whole(0, 10).default(3), "W4", "Flurry: dice lost from the Focus"),
  flurryPenalty: setting(whole(0, 10).default(2), "W4", "Flurry: penalty on a 2d6 roll"),
  flurryDefense: setting(whole(0, 10).default(1), "W4", "Flurry: Defense lost"),
  flurryCast: setting(z.boolean().default(true), "W4", "A flurry may pair Focus Will with a spell"),
  rituals: setting(z.array(ritual).max(40).default(RITUALS), "W8", "Shaping rituals", "book"),
});
