import { type CalendarDate, DAY, dateOfDay, HOUR, MINUTE, wallClock } from "../../shared/rules/time/calendar.ts";
import type { Halt } from "../../shared/rules/time/halt.ts";
import type { Difference, kinds, Measure } from "../../shared/rules/week/news.ts";
import { counted, type Wording } from "./line.ts";
import { SCORE_NAMES } from "./necromancer.ts";

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

export const MEASURE_NAMES: Record<Measure, string> = {
  ...SCORE_NAMES,
  endurance: "Endurance",
  stone: "Malefic Stone",
};

const dateInWords = ({ day, month, year }: CalendarDate): string => `${day} ${MONTHS[month - 1]} ${year}`;

/** "Monday 9 March 1349", or "Day 1" until the group has chosen a date. */
function dayInWords(start: CalendarDate | null, day: number): string {
  if (!start) return `Day ${day + 1}`;
  const date = dateOfDay(start, day);
  return `${WEEKDAYS[date.weekday]} ${dateInWords(date)}`;
}

/** "Mon 9". */
export function dayInBrief(start: CalendarDate | null, day: number): string {
  if (!start) return `Day ${day + 1}`;
  const date = dateOfDay(start, day);
  return `${WEEKDAYS[date.weekday]?.slice(0, 3)} ${date.day}`;
}

export function momentInWords(start: CalendarDate | null, seconds: number): string {
  const { day, hour, minute } = wallClock(seconds);
  return `${dayInWords(start, day)}, ${[hour, minute].map((part) => String(part).padStart(2, "0")).join(":")}`;
}

/** To the nearest of the largest unit that fits. */
export function spanInWords(seconds: number): string {
  if (seconds >= DAY) return counted(Math.round(seconds / DAY), "day");
  if (seconds >= 2 * HOUR || seconds === HOUR) return counted(Math.round(seconds / HOUR), "hour");
  return seconds >= MINUTE ? counted(Math.round(seconds / MINUTE), "minute") : counted(seconds, "second");
}

const differenceInWords = ({ name, changes }: Difference): string =>
  `${name}: ${changes.map(({ measure, from, to }) => `${MEASURE_NAMES[measure]} ${from} → ${to}`).join(", ")}.`;

export const haltInWords = ({ why, name }: Halt): string =>
  ({
    death: `${name} dies`,
    hunger: "The Ghouls' week runs out",
    ceremony: "The Ghouls answer the Ceremony",
    spiritGone: `${name} has gone back beyond the Veil`,
    disaster: `${name}'s Magick has ended in Disaster`,
    bereaved: `${name} finds a Relationship missing`,
    threshold: `${name} has met a Threshold`,
    law: "The Law Threshold is met",
    jailers: "The Jailer Threshold is met",
  })[why];

export const wording: Wording<typeof kinds> = {
  timeAdvanced: ({ from, to, start, differences, stoppedBy }) => ({
    tone: "you",
    lead: `${spanInWords(to - from)} later`,
    text: `it is ${momentInWords(start, to)}`,
    detail: [
      ...stoppedBy.map((reason) => `Time stopped: ${haltInWords(reason)}.`),
      ...differences.map(differenceInWords),
    ].join("\n"),
  }),
  plansAsked: () => ({ tone: "aside", text: "The GM asks how you will spend the week." }),
};
