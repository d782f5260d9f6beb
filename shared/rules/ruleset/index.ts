import type { Hooks } from "../../engine/command.ts";
import { loadRuleset, setRule } from "./edit.ts";

export const commands = { setRule, loadRuleset };

export const hooks: Hooks = {};
