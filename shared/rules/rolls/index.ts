import { settleRoll, spendInfluence, throwCalledRoll, withdrawRoll } from "./answer.ts";
import { callRoll, passModifier, removeModifier, rollMundane, setModifier } from "./call.ts";
import type { GameEvent } from "./news.ts";
import { sway } from "./sway.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";
export { upgrades } from "./upgrades.ts";

export declare const event: GameEvent;

export const commands = {
  callRoll,
  passModifier,
  removeModifier,
  rollMundane,
  setModifier,
  settleRoll,
  spendInfluence,
  sway,
  throwCalledRoll,
  withdrawRoll,
};
