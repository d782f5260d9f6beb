import { type Upgrade, upgrade } from "../../engine/upgrade.ts";

// Format 1 stored the English that these tables turn back into codes.

const SOURCES = new Map(
  Object.entries({
    ...{ Influence: "influence", Insight: "insight", Setback: "setback", Dread: "dread", Flurry: "flurry" },
    ...{ "foe's Misstep": "misstep", "lowered Defense": "exposed" },
  }),
);

const DEEDS = new Map(
  Object.entries({
    ...{ "gives first aid to": "firstAid", tends: "tend", "tries to subdue": "subdue", "reaches for": "seize" },
    ...{ "strikes at": "strike", "claws at": "claw", "shoots at": "shoot" },
    ...{ withers: "wither", mends: "mend", "lays Dread on": "dread", wards: "ward", raises: "servant" },
    ...{ "seeks a Divination": "divination", "enchants an item": "enchant", "seeks the Astral Realm": "astral" },
    ...{ "calls a Spirit": "summon", "calls life back into": "resurrect" },
    ...{ "works Alchemy": "alchemy", "works the Malefic Stone": "stone" },
  }),
);

const OPTIONS = new Map(
  Object.entries({
    ...{ Failure: "failure", Setback: "setback", "Twist of Fate": "twist", Insight: "insight" },
    ...{ Miss: "miss", "Ammo Depletion": "ammo", Misstep: "misstep", "Well Struck": "wellStruck" },
    ...{ Miscast: "miscast", Depraved: "depraved", "Full Depravity": "bear" },
    ...{ "Pure Magick": "pure", "Whim of the Astral Currents": "whim" },
  }),
);

interface OldBonus {
  readonly label: string;
  readonly value: number;
}
interface OldDeed {
  readonly deed: string;
  readonly bonuses: readonly OldBonus[];
}
interface OldRoll extends OldDeed {
  readonly kind: string;
  readonly options: Record<string, { id: string; label: string; succeeds: boolean }[]>;
}

function sourced({ label, ...rest }: OldBonus): object {
  const [, how, name = ""] = /^(Aid|Sabotage) (?:from|by) (.*)$/s.exec(label) ?? [];
  return { ...rest, name, source: how?.toLowerCase() ?? SOURCES.get(label) ?? (rest.value < 0 ? "penalty" : "bonus") };
}

function doingOf(words: string, kind: string): object {
  const task = kind === "mundane" && /^(?:tries to (.*)|makes a Mundane roll)$/s.exec(words);
  if (task) return { deed: "task", about: task[1] ?? "", onSelf: false };
  const verb = words.replace(/ (?:themselves|their own wounds)$/, "");
  const about = /^casts “(.*)”(?: on)?$/s.exec(verb)?.[1];
  return { deed: about === undefined ? DEEDS.get(verb) : "invented", about: about ?? "", onSelf: verb !== words };
}

const coded = (old: OldDeed, kind: string): object => ({
  ...old,
  ...doingOf(old.deed, kind),
  bonuses: old.bonuses.map(sourced),
});

/** Any other label was a mishap's name, whose place in the ruleset was not stored. */
function optionOf(label: string | null): object {
  const option = label && OPTIONS.get(label);
  return label === null || option ? { option, optionName: "" } : { option: "mishap", optionName: label };
}

const DEED_FIELDS = ["deed", "about", "onSelf", "bonuses.label", "bonuses.source", "bonuses.name"];

export const upgrades: readonly Upgrade[] = [
  upgrade({ format: 2, of: "records.modifiers", covers: ["label", "source", "name"], change: sourced }),
  upgrade<OldRoll>({
    format: 2,
    of: "records.rolls",
    covers: [...DEED_FIELDS, "options.label", "options.hint", "options.name"],
    change(roll) {
      const options = Object.entries(roll.options).map(([outcome, offered]) => [
        outcome,
        offered.map(({ id, label, succeeds }) => ({ id, name: id.startsWith("mishap") ? label : "", succeeds })),
      ]);
      return { ...coded(roll, roll.kind), options: Object.fromEntries(options) };
    },
  }),
  upgrade<OldDeed>({
    format: 2,
    of: "entries.rollCalled",
    covers: DEED_FIELDS,
    change: (old) => coded(old, "mundane"),
  }),
  upgrade<OldDeed & { rollKind: string; option: string | null }>({
    format: 2,
    of: "entries.actionRoll",
    covers: [...DEED_FIELDS, "option", "optionName"],
    change: (old) => ({ ...coded(old, old.rollKind), ...optionOf(old.option) }),
  }),
  upgrade<{ option: string }>({
    format: 2,
    of: "entries.optionChosen",
    covers: ["option", "optionName"],
    change: (old) => ({ ...old, ...optionOf(old.option) }),
  }),
];
