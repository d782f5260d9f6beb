import { closePoll, dropUnaired, openPoll, setBroadcast } from "./controls.ts";
import { stirDice } from "./reels.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export const commands = { closePoll, dropUnaired, openPoll, setBroadcast, stirDice };
