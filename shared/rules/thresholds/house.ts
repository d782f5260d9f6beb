import * as z from "zod";
import { setting } from "../../engine/setting.ts";
import { whole } from "../../engine/values.ts";

export const LENGTHS = ["short", "standard", "long"] as const;
export type Length = (typeof LENGTHS)[number];

export const THRESHOLDS = ["liche", "transcendence", "ghoul", "law", "jailer"] as const;
type Threshold = (typeof THRESHOLDS)[number];
type Thresholds = Readonly<Record<Threshold, number>>;

type Numbers = z.ZodPrefault<z.ZodObject<Record<Threshold, z.ZodDefault<z.ZodInt>>>>;

const numbers = (title: string, given: Thresholds): Numbers =>
  setting(
    z
      .object({
        liche: setting(whole(1, 999).default(given.liche), "T1", "Liche: Knowledge in the Malefic Stone"),
        transcendence: setting(whole(1, 999).default(given.transcendence), "T1", "Transcendence: maximum Essence"),
        ghoul: setting(whole(1, 999).default(given.ghoul), "T2", "Ghoul: Depravity"),
        law: setting(whole(1, 999).default(given.law), "T3", "Law: unconcealed crimes"),
        jailer: setting(whole(1, 999).default(given.jailer), "T4", "Jailer: the Jailers' notice"),
      })
      .prefault({}),
    "T1",
    title,
  );

export const house = z.object({
  length: setting(z.enum(LENGTHS).default("standard"), "T1", "Length of the game"),
  short: numbers("Short game", { liche: 15, transcendence: 15, ghoul: 10, law: 4, jailer: 7 }),
  standard: numbers("Standard game", { liche: 35, transcendence: 20, ghoul: 13, law: 6, jailer: 13 }),
  long: numbers("Long game", { liche: 80, transcendence: 30, ghoul: 20, law: 10, jailer: 25 }),
  noticeForSummoning: setting(whole(0, 99).default(1), "T4", "Notice drawn by a Summoning"),
  daysMaintained: setting(whole(1, 99).default(3), "T4", "Days of maintaining a Spirit that draw 1 notice"),
  noticeForResurrection: setting(whole(0, 99).default(3), "T4", "Notice drawn by a Resurrection"),
  noticeForMagickWeek: setting(whole(0, 99).default(1), "T4", "Notice drawn by a week with any Magick in it"),
  scentPassed: setting(whole(1, 99).default(2), "J2", "Most Scent that a point of Influence moves to a Rival"),
  raiders: setting(whole(0, 20).default(1), "T3", "Raiders in the Law's raid"),
  constablesEach: setting(whole(0, 5).default(1), "T3", "Constables in the raid for each Necromancer"),
});
