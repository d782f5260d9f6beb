import * as z from "zod";
import { setting } from "../../engine/setting.ts";
import { whole } from "../../engine/values.ts";

export const house = z.object({
  endurance: setting(whole(1, 99).default(10), "N1", "Starting Endurance", "book"),
  essence: setting(whole(0, 99).default(10), "N1", "Starting Essence", "book"),
  knowledge: setting(whole(0, 99).default(0), "N1", "Starting Knowledge", "ruling"),
  essencePrice: setting(whole(1, 99).default(5), "N2", "Knowledge for 1 maximum Essence", "book"),
  purgePrice: setting(whole(1, 99).default(2), "N2", "Knowledge to remove 1 Depravity", "book"),
  visitRelief: setting(whole(0, 99).default(1), "N3", "Depravity that a day with a Relationship removes", "book"),
  markAt: setting(whole(1, 99).default(7), "N4", "Depravity that leaves a mark", "book"),
  agendaReward: setting(whole(0, 99).default(5), "N5", "Knowledge for an Agenda", "book"),
  grimoireReward: setting(whole(0, 99).default(5), "N5", "Knowledge for a Grimoire", "book"),
  nightHeals: setting(whole(0, 99).default(1), "C11", "Endurance that a night's rest heals", "book"),
  tendingHeals: setting(whole(0, 99).default(1), "C11", "Endurance that a healer adds", "book"),
});
