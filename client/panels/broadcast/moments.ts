import { type Entry, struckIn } from "../../../shared/engine/chronicle.ts";
import type { Icon } from "../../../shared/engine/values.ts";
import { isVictory } from "../../../shared/rules/objectives/records.ts";
import { LOOK_ICONS } from "../../words/abilities.ts";
import { lineOf } from "../../words/index.ts";

export interface Moment {
  readonly entry: Entry;
  readonly icon: Icon;
  readonly text: string;
}

function deedOf(entry: Entry): string {
  const line = lineOf(entry);
  return [line?.lead, line?.text].filter(Boolean).join(" ");
}

function momentOf(entry: Entry): Omit<Moment, "entry"> | null {
  switch (entry.kind) {
    case "fightBegan":
      return { icon: "gi:crossed-swords", text: "A fight begins" };
    case "objectiveSet":
      return { icon: "gi:eye-target", text: deedOf(entry) };
    case "tideTurned":
    case "standsAlone":
      return { icon: "gi:heart-beats", text: deedOf(entry) };
    case "fightDecided":
      return { icon: isVictory(entry.reason) ? "gi:laurels" : "gi:broken-skull", text: deedOf(entry) };
    case "actionRoll":
      return entry.outcome === "triumph" ? { icon: "gi:laurels", text: `A Triumph: ${deedOf(entry)}` } : null;
    case "abilityUsed":
      return entry.stage === "wound" ? null : { icon: LOOK_ICONS[entry.look], text: deedOf(entry) };
    case "ambushed":
      return { icon: "gi:backstab", text: deedOf(entry) };
    case "trauma":
      return { icon: "gi:broken-skull", text: `${entry.actor.name} falls` };
    case "died":
      return { icon: "gi:tombstone", text: `${entry.actor.name} dies` };
    case "veilTorn":
      return { icon: "gi:skeleton-key", text: "The Veil tears, and the Jailers come" };
    case "sacrificed":
    case "weekMissed":
      return { icon: "gi:sacrificial-dagger", text: deedOf(entry) };
    case "pontiffChosen":
      return { icon: "gi:crown", text: deedOf(entry) };
    case "haunted":
      return entry.begins ? { icon: "gi:spectre", text: deedOf(entry) } : null;
    case "omen":
    case "fateMet":
    case "raidBegun":
      return { icon: "gi:candle-skull", text: deedOf(entry) };
    default:
      return null;
  }
}

/** The entries worth telling a newcomer of, or jumping to in a replay. */
export function momentsIn(entries: readonly Entry[]): Moment[] {
  const struck = struckIn(entries);
  const moments = entries.flatMap((entry) => {
    const moment = struck.has(entry.id) ? null : momentOf(entry);
    return moment ? { entry, ...moment } : [];
  });
  return moments.filter(
    ({ text, entry }, index) => text !== moments[index - 1]?.text || entry.at !== moments[index - 1]?.entry.at,
  );
}
