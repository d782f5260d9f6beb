import type { GameEvent } from "./news.ts";
import { removeAbility, saveAbility } from "./repertoire.ts";
import { useAbility } from "./use.ts";
import { endWindUp } from "./wind-ups.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = { endWindUp, removeAbility, saveAbility, useAbility };
