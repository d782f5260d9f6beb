import { loadRuleset, setRule } from "./edit.ts";

export { collections } from "./records.ts";

export const commands = { loadRuleset, setRule };
