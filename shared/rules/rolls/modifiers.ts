import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { isPlayed } from "../creatures/secrecy.ts";
import { isSeen } from "../creatures/seen.ts";
import type { Facet } from "./facets.ts";
import { EDGE } from "./odds.ts";
import { type Attempted, placeInFight, standingBonuses } from "./questions.ts";
import type { Bonus, Modifier, Roll, RollKind } from "./records.ts";

type NewModifier = Pick<Modifier, "creature" | "source" | "value"> & Partial<Omit<Modifier, "id">>;

type Sort = Pick<Roll, "secret" | "kind">;

/** By default it is open, and the creature's next Action roll of any kind uses it up. */
export function addModifier(play: Play, given: NewModifier): string {
  const id = play.newId("mod");
  play.put("modifiers", { id, name: "", scope: "any", uses: 1, from: null, secret: false, ...given });
  return id;
}

const inOrder = memo((modifiers: View["modifiers"]) =>
  Object.values(modifiers).sort((a, b) => a.id.localeCompare(b.id)),
);

export const modifiersOn = (view: View, creature: CreatureId): Modifier[] =>
  inOrder(view.modifiers).filter((modifier) => modifier.creature === creature);

/** Takes off all of a creature's modifiers, or those from one source. */
export function removeModifiers(play: Play, creature: CreatureId, source?: Bonus["source"]): void {
  const gone = modifiersOn(play.game, creature).filter(
    (modifier) => source === undefined || modifier.source === source,
  );
  play.remove("modifiers", ...gone.map(({ id }) => id));
}

/** The GM keeps a secret roll from everyone. Secret Magick is the caster's own doing, and is kept from the rest. */
export const isGmsAlone = ({ secret, kind }: Sort): boolean => secret && kind !== "magick";

/** What a secret roll left behind would show in an open one, and what a player can see would vanish in a secret one. */
function suits(view: View, { creature, secret, from }: Modifier, roll: Sort): boolean {
  if (secret) return from === null ? isGmsAlone(roll) : !roll.secret;
  const bearer = view.creatures[creature];
  return !roll.secret || !(isPlayed(view, creature) || (bearer && isSeen(view, bearer)));
}

/** M1: combat modifiers apply to a spell in a fight. */
const applying = (view: View, creature: CreatureId, kind: RollKind, secret: boolean): Modifier[] =>
  modifiersOn(view, creature)
    .filter((modifier) => suits(view, modifier, { kind, secret }))
    .filter(
      ({ scope }) =>
        scope === "any" ||
        scope === kind ||
        (scope === "combat" && kind === "magick" && placeInFight.ask(view, creature) !== null),
    );

export const influenceBonus = (facet: Facet | null): Bonus[] =>
  facet ? [{ source: "influence", name: "", value: EDGE }] : [];

const asBonuses = (modifiers: readonly Modifier[], facet: Facet | null): Bonus[] => [
  ...modifiers.map(({ source, name, value }) => ({ source, name, value })),
  ...influenceBonus(facet),
];

/** All that a creature's next open roll of this kind would add, as far as the viewer knows. */
export const bonusesFor = (
  view: View,
  creature: CreatureId,
  kind: RollKind,
  facet: Facet | null = null,
  about: Pick<Attempted, "target" | "deed"> = {},
): Bonus[] => [
  ...standingBonuses.all(view, { ...about, actor: creature, kind }).flat(),
  ...asBonuses(applying(view, creature, kind, false), facet),
];

/** Returns all that they add to the roll. */
export function useModifiers(play: Play, roll: Roll): Bonus[] {
  const used = applying(play.game, roll.actor, roll.kind, roll.secret);
  for (const { id, uses } of used) {
    if (uses > 1) play.patch("modifiers", id, { uses: uses - 1 });
    else play.remove("modifiers", id);
  }
  return [...standingBonuses.all(play.game, roll).flat(), ...asBonuses(used, roll.facet)];
}
