import type { View } from "../../engine/game.ts";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** A campaign opens at nine in the evening, and its days turn at dawn, so that a night belongs to one day. */
const OPENING = 21 * HOUR;
const DAWN = 6 * HOUR;

export const now = (view: View): number => view.clock.the.seconds;

/** The day that a moment falls in. The campaign begins on day 0. */
export const dayOf = (seconds: number): number => Math.floor((seconds + OPENING - DAWN) / DAY);

export const today = (view: View): number => dayOf(now(view));

export const dawnOf = (day: number): number => day * DAY + DAWN - OPENING;

export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

/** The Julian Day Number of 15 October 1582. Earlier dates are Julian, as those who lived then wrote them. */
const FIRST_GREGORIAN = 2_299_161;

function dayNumberOf({ year, month, day }: CalendarDate): number {
  const years = year + 4800 - (month < 3 ? 1 : 0);
  const days = day + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + 365 * years + Math.floor(years / 4);
  const gregorian = days - Math.floor(years / 100) + Math.floor(years / 400) - 32_045;
  return gregorian >= FIRST_GREGORIAN ? gregorian : days - 32_083;
}

function dateOfNumber(number: number): CalendarDate {
  const centuries = Math.floor((4 * number + 274_277) / 146_097);
  const leapDaysDropped = number >= FIRST_GREGORIAN ? Math.floor((centuries * 3) / 4) - 38 : 0;
  const quarters = 4 * (number + 1401 + leapDaysDropped) + 3;
  const fifths = 5 * Math.floor((quarters % 1461) / 4) + 2;
  const month = ((Math.floor(fifths / 153) + 2) % 12) + 1;
  return {
    year: Math.floor(quarters / 1461) - 4716 + (month < 3 ? 1 : 0),
    month,
    day: Math.floor((fifths % 153) / 5) + 1,
  };
}

export function isRealDate(date: CalendarDate): boolean {
  const { year, month, day } = dateOfNumber(dayNumberOf(date));
  return year === date.year && month === date.month && day === date.day;
}

/** The date itself, or the last day before it that its month has. */
export const nearestRealDate = (date: CalendarDate): CalendarDate =>
  date.day <= 1 || isRealDate(date) ? date : nearestRealDate({ ...date, day: date.day - 1 });

/** The date of a campaign's day. `weekday` is 0 for Monday. */
export function dateOfDay(start: CalendarDate, day: number): CalendarDate & { weekday: number } {
  const number = dayNumberOf(start) + day;
  return { ...dateOfNumber(number), weekday: number % 7 };
}

/** What a wall calendar and a clock show at a moment: that day turns at midnight. */
export function wallClock(seconds: number): { day: number; hour: number; minute: number } {
  const total = seconds + OPENING;
  return {
    day: Math.floor(total / DAY),
    hour: Math.floor((total % DAY) / HOUR),
    minute: Math.floor((total % HOUR) / MINUTE),
  };
}

/** From a moment until a wall clock next strikes an hour, which may be at once. */
export const secondsUntil = (seconds: number, hour: number): number =>
  (hour * HOUR - ((seconds + OPENING) % DAY) + DAY) % DAY;
