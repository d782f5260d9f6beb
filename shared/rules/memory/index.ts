import type { Hooks } from "../../engine/command.ts";
import { discardCard, showCard, writeCard } from "./cards.ts";
import { burnNote, writeNote } from "./notes.ts";
import { endSession, startSession } from "./sessions.ts";

export const commands = { startSession, endSession, writeCard, showCard, discardCard, writeNote, burnNote };

export const hooks: Hooks = {};
