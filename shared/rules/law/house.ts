import * as z from "zod";
import { setting } from "../../engine/setting.ts";
import { whole } from "../../engine/values.ts";

export const house = z.object({
  perCrime: setting(whole(1, 20).default(3), "H3", "Bodies, or witnesses, that make one crime"),
  searchers: setting(whole(0, 10).default(2), "H3", "Constables who come to a search"),
  bribe: setting(whole(0, 6).default(2), "H3", "Bonus to buy evidence off"),
  mostForDays: setting(whole(0, 6).default(2), "H4", "Greatest bonus for a plan, at +1 for each day after the first"),
  agendaDays: setting(whole(1, 365).default(10), "H4", "Days well spent that achieve an Agenda"),
  grimoireDays: setting(whole(1, 365).default(14), "H4", "Days well spent that find a Grimoire"),
});
