import { answerTrigger, fireTrigger, removeTrigger, removeZone, setTrigger, setZone } from "./laying.ts";
import { searchGround } from "./search.ts";
import { useZone } from "./use.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = {
  answerTrigger,
  fireTrigger,
  removeTrigger,
  removeZone,
  searchGround,
  setTrigger,
  setZone,
  useZone,
};
