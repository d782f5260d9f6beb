import { COLLECTION_NAMES, emptyGame, type Game, type View } from "../../../engine/game.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { SceneId } from "../../../engine/values.ts";
import { areFoes, byName, creaturesIn, isAble, isBodiless } from "../../creatures/condition.ts";
import type { Creature } from "../../creatures/records.ts";

/** One scene cut out of a game, with nobody at the table to wait for. */
export interface Stage {
  readonly game: Game;
  readonly scene: SceneId;
  readonly cult: readonly Creature[];
  readonly foes: readonly Creature[];
}

const only = <T extends { id: string }>(records: readonly T[]): Record<string, T> =>
  Object.fromEntries(records.map((record) => [record.id, record]));

/** Refuses a scene in which there would be no fight. */
export function stageOf(view: View, scene: SceneId): Stage {
  const present = creaturesIn(view, scene).toSorted(byName);
  const fighters = present.filter((creature) => isAble(creature) && !isBodiless(creature));
  const cult = fighters.filter(({ side }) => side === "cult");
  const foes = fighters.filter((creature) => cult[0] && areFoes(cult[0], creature));
  if (cult.length === 0) refuse("Nobody of the cult is here to fight.");
  if (foes.length === 0) refuse("The cult has no foes here.");

  const blank = emptyGame();
  const known = Object.fromEntries(COLLECTION_NAMES.map((name) => [name, { ...blank[name], ...view[name] }]));
  const map = view.maps[scene];
  const inScene = <T extends { id: string; scene: SceneId }>(records: Readonly<Record<string, T>>): Record<string, T> =>
    only(Object.values(records).filter((record) => record.scene === scene));
  const game = {
    ...known,
    ...{ seats: {}, rolls: {}, sight: {}, tiles: {}, marks: {}, drawings: {} },
    creatures: only(present),
    // Fog is what the players know. What each creature sees is worked out as it acts.
    maps: only(map ? [{ ...map, fog: false }] : []),
    terrain: inScene(view.terrain),
    portals: inScene(view.portals),
    lights: inScene(view.lights),
    combatants: inScene(view.combatants),
    encounters: only(view.encounters[scene] ? [view.encounters[scene]] : []),
    turns: only(view.turns[scene] ? [{ ...view.turns[scene], waived: false }] : []),
  } as Game;
  return { game, scene, cult, foes };
}
