import type { Hooks } from "../../engine/command.ts";

export const commands = {};

export const hooks: Hooks = {};
