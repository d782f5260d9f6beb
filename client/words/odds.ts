import { chanceOf, type Odds } from "../../shared/rules/rolls/odds.ts";

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

const pricedOf = ({ complication }: Odds): string[] => (complication > 0 ? [percent(complication / 36)] : []);

export const disasterChance = ({ disaster }: Odds): string => `${percent(disaster / 36)} Disaster`;

/** Whoever rolls a Complication may choose to succeed all the same, and pay for it. */
export const chanceText = (odds: Odds): string =>
  [
    `${percent(chanceOf(odds))} Success or better`,
    ...pricedOf(odds).map((chance) => `${chance} can succeed at a price`),
    disasterChance(odds),
  ].join(" · ");

/** "58% hit, 39% more at a price", or only the first where a Complication will be a Miss. */
export const hitChances = (odds: Odds, mayPay: boolean): string =>
  [`${percent(chanceOf(odds))} hit`, ...(mayPay ? pricedOf(odds) : []).map((it) => `${it} more at a price`)].join(", ");
