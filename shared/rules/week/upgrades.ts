import { type Upgrade, upgrade } from "../../engine/upgrade.ts";

/** How each reason ended in format 1. What stood before it was a name. */
const ENDINGS = Object.entries({
  death: " dies",
  hunger: "The Ghouls' week runs out",
  ceremony: "The Ghouls answer the Ceremony",
  spiritGone: " has gone back beyond the Veil",
  disaster: "'s Magick has ended in Disaster",
  bereaved: " finds a Relationship missing",
  threshold: " has met a Threshold",
  law: "The Law Threshold is met",
  jailers: "The Jailer Threshold is met",
});

const haltsIn = (reason: string): object[] =>
  ENDINGS.flatMap(([why, ending]) => (reason.endsWith(ending) ? { why, name: reason.slice(0, -ending.length) } : []));

export const upgrades: readonly Upgrade[] = [
  upgrade<{ stoppedBy: string[] }>({
    format: 2,
    of: "entries.timeAdvanced",
    covers: ["stoppedBy"],
    change: (old) => ({ ...old, stoppedBy: old.stoppedBy.flatMap(haltsIn) }),
  }),
];
