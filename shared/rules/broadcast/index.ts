import { closePoll, dropUnaired, openPoll, setBroadcast, stopPoll } from "./controls.ts";
import { airWithheld } from "./exhibits.ts";
import type { GameEvent } from "./news.ts";
import { stirDice } from "./reels.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = { airWithheld, closePoll, dropUnaired, openPoll, setBroadcast, stirDice, stopPoll };
