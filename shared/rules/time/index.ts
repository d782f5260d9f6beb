import type { GameEvent } from "./news.ts";

export { collections } from "./records.ts";

export declare const event: GameEvent;
