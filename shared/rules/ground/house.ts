import * as z from "zod";
import { setting } from "../../engine/setting.ts";
import { whole } from "../../engine/values.ts";
import { feet } from "../effects/effect.ts";

export const house = z.object({
  slowFactor: setting(whole(1, 8).default(2), "E5", "Times the usual feet that a step into slow ground takes"),
  coverPenalty: setting(whole(0, 12).default(2), "E5", "Taken off a ranged attack on someone in cover"),
  searchFeet: setting(feet(5).default(15), "E5", "Feet within which a search finds hidden zones"),
});
