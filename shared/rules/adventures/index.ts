import { placeAdventure } from "./lay.ts";

export const commands = { placeAdventure };
