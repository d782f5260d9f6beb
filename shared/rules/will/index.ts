import { castByWill } from "./cast.ts";
import { focusWill, wakeShadowHands } from "./focus.ts";
import { breakTaboo, claimRitual, confirmRitual, editRitual, learnRitual } from "./shaping.ts";
import { editWill, swapAttributes } from "./sheet.ts";
import { callSagacity, dropTrial, rollSagacity } from "./trials.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";
export { upgrades } from "./upgrades.ts";

export const commands = {
  breakTaboo,
  callSagacity,
  castByWill,
  claimRitual,
  confirmRitual,
  dropTrial,
  editRitual,
  editWill,
  focusWill,
  learnRitual,
  rollSagacity,
  swapAttributes,
  wakeShadowHands,
};
