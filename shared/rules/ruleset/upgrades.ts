import { type Upgrade, upgrade } from "../../engine/upgrade.ts";
import { withIds } from "./ids.ts";

/** These also run on ruleset files, in which any field may be missing. */
export const upgrades: readonly Upgrade[] = [
  // E10. A table keeps the rules that it was begun with.
  upgrade<object>({
    format: 2,
    of: "records.ruleset",
    covers: [],
    change: (rules) => ({ ...rules, effects: { byTheBook: true } }),
  }),
  // Rituals and features went by their names.
  upgrade<object>({ format: 2, of: "records.ruleset", covers: [], change: (rules) => withIds(rules) }),
];
