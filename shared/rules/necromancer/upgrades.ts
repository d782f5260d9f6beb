import { identified } from "../../engine/identity.ts";
import { type Upgrade, upgrade } from "../../engine/upgrade.ts";

/** The English that format 1 stored. Any other cause was a mishap's name. */
const CAUSES = new Map(
  Object.entries({
    "a spell": "spell",
    Alchemy: "alchemy",
    "a Disaster": "disaster",
    "maintaining a Spirit": "upkeep",
    "a bargain with the dead": "bargain",
    "a sacrifice": "sacrifice",
    "an Agenda achieved": "agenda",
    "a day in living company": "company",
    "what the GM saw fit": "gm",
    "more Essence": "essence",
    "a cleansing": "cleansing",
    "their studies": "studies",
  }),
);

export const upgrades: readonly Upgrade[] = [
  upgrade<{ relationships: { name: string }[] }>({
    format: 2,
    of: "records.sheets",
    covers: [],
    change: (sheet) => ({ ...sheet, relationships: identified(sheet.relationships) }),
  }),
  upgrade<{ cause: string }>({
    format: 2,
    of: "entries.scoreChanged",
    covers: ["cause", "about"],
    change(old) {
      const [cause, title] = [CAUSES.get(old.cause), /^reading (.+)$/s.exec(old.cause)?.[1]];
      if (cause) return { ...old, cause, about: "" };
      return { ...old, cause: title ? "grimoire" : "mishap", about: title ?? old.cause };
    },
  }),
];
