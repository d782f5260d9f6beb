import type { Hooks } from "../../engine/command.ts";
import { layMap } from "./lay-map.ts";

export const commands = { layMap };

export const hooks: Hooks = {};
