import { loadRuleset, setRule } from "./edit.ts";

export { collections } from "./records.ts";
export { upgrades } from "./upgrades.ts";

export const commands = { loadRuleset, setRule };
