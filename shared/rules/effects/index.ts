import type { Hooks } from "../../engine/subject.ts";
import { callRolls, dropStrayPrices, payPrice } from "./called-roll.ts";
import { RULES } from "./rules.ts";

export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const hooks: Hooks = {
  phase: "turns",
  answers: [...RULES, callRolls],
  react: payPrice,
  settle: dropStrayPrices,
};
