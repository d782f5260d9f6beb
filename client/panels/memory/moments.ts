import { type Entry, struckIn } from "../../../shared/engine/chronicle.ts";
import type { View } from "../../../shared/engine/game.ts";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { sentenceOf } from "../../words/index.ts";

const MOST_LINES = 12;

/** How much each kind of entry matters to the story. One that is not here is left out. */
const WEIGHTS: Partial<Record<Entry["kind"], number>> = {
  epilogue: 9,
  fateMet: 9,
  veilTorn: 9,
  cultFounded: 8,
  omen: 7,
  lawRoused: 7,
  lawCalled: 6,
  raidBegun: 7,
  clockStruck: 7,
  ghoulsTurned: 7,
  ghoulCeremony: 7,
  ghoulsLost: 7,
  weekMissed: 6,
  sacrificed: 6,
  pontiffLost: 6,
  pontiffChosen: 5,
  hungerSettled: 5,
  relationshipMissing: 5,
  marked: 5,
  necromancerJoined: 4,
  cardShown: 4,
  handoutGiven: 4,
  secretDoorFound: 3,
  divined: 4,
  mishap: 4,
  workingEnded: 3,
  spellCast: 2,
  abilityUsed: 2,
  ambushed: 3,
  crimeRecorded: 3,
  trauma: 3,
  died: 2,
  fightDecided: 4,
  fightEnded: 2,
};

function weightOf(entry: Entry): number {
  if (entry.kind === "died" && entry.actor.side === "cult") return 8;
  if (entry.kind === "sacrificed" && entry.bereaved !== null) return 8;
  if (entry.kind === "spellCast" && (entry.effect === "summon" || entry.effect === "resurrect")) return 7;
  if (entry.kind === "handled" && entry.how === "bind") return 4;
  return entry.kind === "said" && entry.actor ? 1 : (WEIGHTS[entry.kind] ?? 0);
}

export interface Recap {
  /** The scenes that were played in, in order. */
  readonly places: readonly string[];
  readonly fights: number;
  readonly rolls: number;
  readonly moments: readonly Entry[];
}

const standing = (entries: readonly Entry[]): Entry[] => {
  const struck = struckIn(entries);
  return entries.filter(({ id }) => !struck.has(id));
};

const startOf = (entries: readonly Entry[], session: number): number =>
  entries.findLastIndex((entry) => entry.kind === "sessionStarted" && entry.number === session);

export const reachesStartOf = (entries: readonly Entry[], session: number): boolean =>
  startOf(standing(entries), session) >= 0;

/** A session's weightiest moments in their order, from one viewer's chronicle. Session 0 is all before the first. */
export function recapOf(chronicle: readonly Entry[], session: number): Recap {
  const kept = standing(chronicle);
  const next = startOf(kept, session + 1);
  const entries = kept.slice(startOf(kept, session) + 1, next < 0 ? undefined : next);
  // Or the recap could name a Pontiff who is one no longer.
  const lastOfTitle = entries.findLast(({ kind }) => kind === "pontiffChosen" || kind === "pontiffLost");
  // Each repeat of a kind counts for less, so that ten sacrifices do not crowd out everything else.
  const seen = new Map<string, number>();
  const said = new Set<string | null>();
  const ranked = entries.toReversed().flatMap((entry) => {
    const repeats = seen.get(entry.kind) ?? 0;
    seen.set(entry.kind, repeats + 1);
    const weight = weightOf(entry);
    if (weight === 0 || said.has(sentenceOf(entry))) return [];
    said.add(sentenceOf(entry));
    if (entry === lastOfTitle) return { entry, rank: 8 };
    return { entry, rank: weight >= 8 ? weight : weight / (1 + repeats / 2) };
  });
  const chosen = new Set(
    ranked
      .sort((a, b) => b.rank - a.rank)
      .slice(0, MOST_LINES)
      .map(({ entry }) => entry),
  );
  return {
    places: [...new Set(entries.flatMap((entry) => (entry.kind === "sceneOpened" ? entry.name : [])))],
    fights: seen.get("fightBegan") ?? 0,
    rolls: seen.get("actionRoll") ?? 0,
    moments: entries.filter((entry) => chosen.has(entry)),
  };
}

/** Who holds the cult's titles now, and what threatens it, as far as this viewer knows. */
export function howThingsStand({ cult, warren, profiles }: View): string {
  const { founded, pontiff, starving } = cult.the;
  if (!founded) return "";
  const { childe } = warren.the;
  const nameOf = (id: CreatureId): string => profiles[id]?.name ?? "Someone unseen";
  return [
    pontiff ? `${nameOf(pontiff)} is Pontiff.` : "The cult has no Pontiff.",
    childe && `${nameOf(childe)} is the Favoured Childe.`,
    starving && "The Ghouls have gone unfed.",
  ]
    .filter(Boolean)
    .join(" ");
}
