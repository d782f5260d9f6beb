import type { Upgrade } from "../../engine/upgrade.ts";

/** These also run on ruleset files, in which any field may be missing. */
export const upgrades: readonly Upgrade[] = [];
