import * as z from "zod";
import { setting } from "../../engine/setting.ts";
import { whole } from "../../engine/values.ts";

export const house = z.object({
  sacrificeReward: setting(whole(0, 99).default(2), "K3", "Knowledge for taking part in a sacrifice", "book"),
  relationshipReward: setting(whole(0, 99).default(5), "K3", "Knowledge for sacrificing a Relationship", "book"),
  nightsApart: setting(whole(0, 7).default(1), "K3", "Nights from one sacrifice to the next (0: no limit)"),
  pontiffBonus: setting(whole(0, 99).default(1), "K4", "The Pontiff's extra Knowledge", "book"),
  hungerDays: setting(whole(1, 365).default(7), "K6", "Days that the Ghouls wait for a sacrifice", "book"),
  ceremonyEssence: setting(whole(0, 99).default(5), "K7", "Essence that each invests in a Ghoul Ceremony", "book"),
});
