import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { conditionKindOf } from "../conditions/kinds.ts";
import type { Creature } from "../creatures/records.ts";
import { isSeen } from "../creatures/seen.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import type { Effect } from "../effects/effect.ts";
import { type Ability, type Sighting, type Terms, terms } from "./records.ts";

/** It shows in the use, and names nothing that may be secret. */
function isPlain(view: View, effect: Effect): boolean {
  switch (effect.kind) {
    case "condition":
    case "endCondition":
      return effect.condition === null || conditionKindOf(view, effect.condition)?.secret === false;
    case "door":
      return effect.door === null && effect.deed !== "reveal";
    case "light":
      return effect.light === null;
    default:
      return ["harm", "heal", "push", "modifier", "ward", "roll", "bring", "reveal"].includes(effect.kind);
  }
}

/** An ability as a player may read it: with no note, and none of its effects that work out of sight. */
export function openTerms(view: View, given: Terms): Terms {
  const plain = <E extends Effect>(effects: readonly E[]): E[] => effects.filter((it) => isPlain(view, it));
  const effects = plain(given.effects).map((it) =>
    it.kind === "roll" ? { ...it, failure: plain(it.failure), complication: plain(it.complication) } : it,
  );
  return terms.parse({ ...given, effects });
}

/** E3. The players who see it used learn it, as it is now. Those who knew other terms have to see it again. */
export function noteSighting(play: Play, user: Creature, used: Ability): void {
  const { game } = play;
  if (Object.keys(game.seats).length === 0 || !isSeen(game, user)) return;
  const present = witnessesOf(game, user.scene).filter((it) => it !== "gm" && it !== "watchers");
  if (present.length === 0) return;
  const seen = { ...openTerms(game, used), id: used.id, owner: used.owner };
  const { readers = [], ...known } = game.sightings[used.id] ?? {};
  const earlier = JSON.stringify(known) === JSON.stringify(seen) ? readers : [];
  if (present.some((it) => !earlier.includes(it)))
    play.put("sightings", { ...seen, readers: [...new Set([...earlier, ...present])] });
}

/** What the viewer has seen a creature, or another of its kind, do. */
export const sightingsOf = (view: View, { id, kind }: Creature): Sighting[] =>
  Object.values(view.sightings)
    .filter(({ owner }) => owner === id || owner === kind)
    .sort((a, b) => a.name.localeCompare(b.name));
