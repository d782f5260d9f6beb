import type { Hooks } from "../../engine/command.ts";
import { endSession, startSession } from "./sessions.ts";

export const commands = { startSession, endSession };

export const hooks: Hooks = {};
