import * as z from "zod";
import { setting } from "../../engine/setting.ts";
import { whole } from "../../engine/values.ts";

export const house = z.object({
  feetPerTurn: setting(whole(5, 500).default(40), "C2", "Feet of movement a turn", "book"),
  rangeFeet: setting(whole(5, 2000).default(60), "C3", "Reach of a ranged weapon, in feet"),
  heavyRangeFeet: setting(whole(5, 2000).default(120), "C3", "Reach of a heavy ranged weapon, in feet"),
  sightFeet: setting(whole(10, 150).default(150), "C2", "How far anyone sees, in feet"),
  dimSightFeet: setting(whole(10, 150).default(60), "C2", "How far the living see in dim light, in feet"),
  carryingPercent: setting(whole(10, 100).default(50), "C12", "Speed while carrying a body, in percent"),
  jailerFeet: setting(whole(5, 500).default(30), "T6", "Feet that a Jailer moves a turn"),
});
