import * as z from "zod";
import { whole } from "../../engine/values.ts";
import { setting } from "../ruleset/setting.ts";

export const house = z.object({
  feetPerTurn: setting(whole(5, 500).default(40), "C2", "Feet of movement a turn", "book"),
});
