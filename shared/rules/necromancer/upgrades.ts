import { identified } from "../../engine/identity.ts";
import { type Upgrade, upgrade } from "../../engine/upgrade.ts";
import type { CreatureId } from "../../engine/values.ts";
import { kinOf } from "../people/kin.ts";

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
  upgrade<{ id: CreatureId; relationships: { name: string; member: string | null }[] }>({
    format: 2,
    of: "records.sheets",
    covers: [],
    change(sheet, add) {
      const relationships = identified(sheet.relationships);
      for (const row of relationships) if (!row.member) add("people", kinOf(sheet.id, row));
      return { ...sheet, relationships };
    },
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
