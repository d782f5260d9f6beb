import { endCondition, setCondition } from "./give.ts";
import { removeCondition, saveCondition } from "./kinds.ts";
import type { GameEvent } from "./news.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = { endCondition, removeCondition, saveCondition, setCondition };
