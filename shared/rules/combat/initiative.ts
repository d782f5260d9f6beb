import { type Audience, GM_ONLY } from "../../engine/chronicle.ts";
import { sumOf } from "../../engine/dice.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import type { Creature } from "../creatures/records.ts";
import { streamFor } from "../creatures/secrecy.ts";
import { isSeen } from "../creatures/seen.ts";
import { who, witnessesOf } from "../creatures/witnesses.ts";
import type { Facet } from "../rolls/facets.ts";
import { changeInfluence } from "../rolls/influence.ts";
import { EDGE, totalOf } from "../rolls/odds.ts";
import type { Combatant, Slot } from "./records.ts";

/** C1. Higher is earlier: a Necromancer wins a tie, and whoever has not rolled comes last. */
export function rankOf(view: View, { members: [first] }: Pick<Slot, "members">): number {
  const initiative = first && view.combatants[first]?.initiative;
  if (!first || typeof initiative !== "number") return Number.NEGATIVE_INFINITY;
  return initiative + (view.creatures[first]?.nature === "necromancer" ? 0.5 : 0);
}

/** A player's own roll, which is thrown on the board. */
export function throwInitiative(play: Play, actor: Creature, facet: Facet | null): void {
  const dice = play.roll(2, 6, streamFor(play.game, actor));
  const bonus = facet ? EDGE : 0;
  if (facet) changeInfluence(play, actor.id, -1);
  play.patch("combatants", actor.id, { initiative: sumOf(dice) + bonus, influenced: facet !== null });
  play.tell({ kind: "initiativeRolled", actor: who(actor), dice, bonus });
}

/** The roll of one group, and those of it whom the party can see. */
interface Rolled {
  readonly all: readonly Creature[];
  readonly seen: readonly Creature[];
  readonly faces: number[];
}

/** One roll for each group, with no dice on the board. */
export function rollQuietly(play: Play, groups: readonly (readonly CreatureId[])[]): Rolled[] {
  const rolled = groups.map((members): Rolled => {
    const all = members.map((id) => play.get("creatures", id));
    return { all, seen: all.filter((creature) => isSeen(play.game, creature)), faces: [] };
  });
  // Secret dice leave no record of each throw, so they are all drawn at once.
  const unseen = rolled.filter(({ seen }) => seen.length === 0).length;
  const secret = unseen > 0 ? play.roll(2 * unseen, 6, "secret") : [];
  const placed: Combatant[] = [];
  for (const { all, seen, faces } of rolled) {
    for (const { face } of seen.length > 0 ? play.roll(2, 6) : secret.splice(0, 2)) faces.push(face);
    for (const { id } of all) placed.push({ ...play.get("combatants", id), initiative: totalOf(faces, 0) });
  }
  play.put("combatants", ...placed);
  return rolled;
}

/** They share an entry, in the order of the fight, which names the unseen to the GM alone. */
export function tellRolled(play: Play, witnesses: Audience, rolled: readonly Rolled[]): void {
  const rank = ({ all }: Rolled): number => rankOf(play.game, { members: all.map(({ id }) => id) });
  const ranked = rolled.toSorted((a, b) => rank(b) - rank(a));
  const tell = (known: "all" | "seen", audience: Audience): void => {
    const rolls = ranked
      .filter((group) => group[known].length > 0)
      .map(({ faces, [known]: those }) => ({ name: (those[0] as Creature).name, others: those.length - 1, faces }));
    if (rolls.length > 0) play.tell({ kind: "initiativesRolled", rolls }, audience);
  };
  tell("all", GM_ONLY);
  tell(
    "seen",
    witnesses.filter((reader) => reader !== "gm"),
  );
}

export function rollInitiatives(play: Play, scene: SceneId, groups: readonly (readonly CreatureId[])[]): void {
  if (groups.length > 0) tellRolled(play, witnessesOf(play.game, scene), rollQuietly(play, groups));
}
