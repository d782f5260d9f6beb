import type { Hooks } from "../../engine/command.ts";
import { leaveOutTheme, restoreTheme, setPaused } from "./care.ts";
import * as seating from "./seating.ts";
import { rollFree, say } from "./talk.ts";

export const commands = { ...seating, say, rollFree, setPaused, leaveOutTheme, restoreTheme };

export const hooks: Hooks = {};
