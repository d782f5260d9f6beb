import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Facet } from "./facets.ts";
import { EDGE } from "./odds.ts";
import { placeInFight } from "./questions.ts";
import type { Bonus, Modifier, RollKind } from "./records.ts";

type NewModifier = Pick<Modifier, "creature" | "source" | "value"> & Partial<Omit<Modifier, "id">>;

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

/** M1: combat modifiers apply to a spell in a fight. */
const applying = (view: View, creature: CreatureId, kind: RollKind): Modifier[] =>
  modifiersOn(view, creature).filter(
    ({ scope }) =>
      scope === "any" ||
      scope === kind ||
      (scope === "combat" && kind === "magick" && placeInFight.ask(view, creature) !== null),
  );

export const influenceBonus = (facet: Facet | null): Bonus[] =>
  facet ? [{ source: "influence", name: "", value: EDGE }] : [];

/** All that a creature's next roll of this kind would add, as far as the viewer knows. */
export function bonusesFor(view: View, creature: CreatureId, kind: RollKind, facet: Facet | null = null): Bonus[] {
  return [
    ...applying(view, creature, kind).map(({ source, name, value }) => ({ source, name, value })),
    ...influenceBonus(facet),
  ];
}

export function useModifiers(play: Play, creature: CreatureId, kind: RollKind): void {
  for (const { id, uses } of applying(play.game, creature, kind)) {
    if (uses > 1) play.patch("modifiers", id, { uses: uses - 1 });
    else play.remove("modifiers", id);
  }
}
