import { loadRuleset, setRule } from "./edit.ts";
import { loadBestiary } from "./menagerie.ts";

export { collections } from "./records.ts";
export { upgrades } from "./upgrades.ts";

export const commands = { loadBestiary, loadRuleset, setRule };
