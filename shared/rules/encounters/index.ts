import { dropEncounter } from "./drop.ts";

export const commands = { dropEncounter };
