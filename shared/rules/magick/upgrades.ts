import { type Upgrade, upgrade } from "../../engine/upgrade.ts";

// Format 1 stored the English that is turned back into codes here.

const STORED = {
  Wither: "wither",
  Mend: "mend",
  Dread: "dread",
  Ward: "ward",
  "Raise Servant": "servant",
  Divination: "divination",
};
const MADE_NAME = new RegExp(`^(Potion|Charm) of (${Object.keys(STORED).join("|")})$`);
const SOURCES = new Map([
  ["By the GM's word", "gm"],
  ["Ghoul Ceremony", "ceremony"],
]);

interface Named {
  readonly name: string;
}
interface OldHold extends Named {
  readonly until: string;
  readonly effect: string | null;
}

/** Null for a name that a person gave. */
function itemCalled(name: string): { kind: string; effect: string } | null {
  const [, sort, effect] = MADE_NAME.exec(name) ?? [];
  return sort
    ? { kind: sort === "Potion" ? "potion" : "enchanted", effect: STORED[effect as keyof typeof STORED] }
    : null;
}

const ownName = (name: string): string => (itemCalled(name) ? "" : name);

function sourceOf({ name, until, effect }: OldHold): object {
  if (until === "scene") return { source: "shadowHands", name: "" };
  if (until === "day") return { source: "upkeep", name: name.replace(/^Maintaining /, "") };
  if (effect === "ward") return { source: "spell", name: name.replace(/^Ward on /, "") };
  if (effect) return { source: "spell", name: effect === "servant" || effect === "enchant" ? ownName(name) : "" };
  const source = until === "rest" && SOURCES.get(name);
  // A mishap's hold cannot be told from an invented spell's. Both go by their own names.
  return source ? { source, name: "" } : { source: "spell", name };
}

export const upgrades: readonly Upgrade[] = [
  upgrade<{ holds: OldHold[]; items: Named[] }>({
    format: 2,
    of: "records.arts",
    covers: ["holds.source", "holds.name", "items.name"],
    change: (art) => ({
      ...art,
      holds: art.holds.map((hold) => ({ ...hold, ...sourceOf(hold) })),
      items: art.items.map((item) => ({ ...item, name: ownName(item.name) })),
    }),
  }),
  upgrade<{ kind: string }>({
    format: 2,
    of: "records.petitions",
    covers: ["name"],
    change: (old) => (old.kind === "question" ? { ...old, name: "" } : old),
  }),
  upgrade<Named>({
    format: 2,
    of: "entries.itemGiven",
    covers: ["name", "item"],
    change: (old) => ({ ...old, name: ownName(old.name), item: itemCalled(old.name) }),
  }),
  upgrade<{ work: string; result: string | number | null }>({
    format: 2,
    of: "entries.workingEnded",
    covers: ["result", "effect"],
    change(old) {
      if (old.result === null || old.work === "stone" || old.work === "homunculus") return { ...old, effect: null };
      return { ...old, result: "", effect: itemCalled(String(old.result))?.effect ?? null };
    },
  }),
];
