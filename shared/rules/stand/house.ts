import * as z from "zod";
import { setting } from "../../engine/setting.ts";
import { whole } from "../../engine/values.ts";
import { feet } from "../effects/effect.ts";

export const house = z.object({
  initiative: setting(whole(0, 99).default(13), "T6", "A Jailer's initiative"),
  gripBonus: setting(whole(-12, 12).default(0), "J4", "Added to a Jailer's roll to grip"),
  bailiffBonus: setting(whole(-12, 12).default(2), "J3", "What the Bailiff adds to that"),
  darkPenalty: setting(whole(0, 12).default(1), "J3", "The Turnkey's penalty on its quarry's next roll"),
  darkFeet: setting(feet(5).default(20), "J3", "Feet within which the Turnkey locks doors and puts out lights"),
  barsEvery: setting(whole(1, 9).default(2), "J3", "Rounds from one raising of the Warden's bars to the next"),
  barsTurns: setting(whole(1, 9).default(1), "J3", "Turns of its quarry that the bars last"),
  tallyQuarry: setting(whole(0, 99).default(2), "J3", "Knowledge that the Tallyman drains from its quarry"),
  tally: setting(whole(0, 99).default(1), "J3", "Knowledge that it drains from any other Necromancer near it"),
  tallyFeet: setting(feet(5).default(10), "J3", "Feet within which the Tallyman drains it"),
  breakPrice: setting(whole(0, 99).default(2), "J4", "Knowledge that breaks a grip on a Complication"),
  awayTurns: setting(whole(1, 9).default(1), "J5", "Turns that a Jailer loses when it is thrown someone"),
});
export type House = z.infer<typeof house>;
