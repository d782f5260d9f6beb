import { closePoll, dropUnaired, openPoll, setBroadcast, stopPoll } from "./controls.ts";
import { airWithheld } from "./exhibits.ts";
import { stirDice } from "./reels.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = { airWithheld, closePoll, dropUnaired, openPoll, setBroadcast, stirDice, stopPoll };
