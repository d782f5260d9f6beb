import { idOfName } from "../../engine/identity.ts";
import { type Upgrade, upgrade } from "../../engine/upgrade.ts";

/** In format 1 a ritual went by its name. */
export const upgrades: readonly Upgrade[] = [
  upgrade<{ rituals: { name: string }[] }>({
    format: 2,
    of: "records.wills",
    covers: ["rituals.id"],
    change: (will) => ({ ...will, rituals: will.rituals.map((it) => ({ ...it, id: idOfName(it.name) })) }),
  }),
  upgrade<{ kind: string; name: string }>({
    format: 2,
    of: "records.trials",
    covers: [],
    change: (trial) => ({ ...trial, ritual: trial.kind === "ritual" ? idOfName(trial.name) : "" }),
  }),
];
