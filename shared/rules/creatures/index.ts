import { removeBestiaryEntry, saveBestiaryEntry } from "./bestiary.ts";
import { clearDead } from "./clear-dead.ts";
import { lendCharacter } from "./lend.ts";
import type { GameEvent } from "./news.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = { clearDead, lendCharacter, removeBestiaryEntry, saveBestiaryEntry };
