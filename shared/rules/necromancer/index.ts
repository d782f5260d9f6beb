import type { Hooks } from "../../engine/command.ts";
import { followCreatures } from "./roster.ts";

export const commands = {};

export const hooks: Hooks = { settle: followCreatures };
