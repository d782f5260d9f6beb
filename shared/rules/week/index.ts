import { advanceTime } from "./advance.ts";
import { askForPlans, handInPlan } from "./plans.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";
export { upgrades } from "./upgrades.ts";

export const commands = { advanceTime, askForPlans, handInPlan };
