import { idOfName } from "../../engine/identity.ts";
import { type Upgrade, upgrade } from "../../engine/upgrade.ts";

export const upgrades: readonly Upgrade[] = [
  // In format 1 a Relationship went by its name.
  upgrade<{ missing?: { name: string }[] }>({
    format: 2,
    of: "records.warren",
    covers: ["missing.id"],
    change: ({ missing = [], ...warren }) => ({
      ...warren,
      missing: missing.map((it) => ({ ...it, id: idOfName(it.name) })),
    }),
  }),
];
