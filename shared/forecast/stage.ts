import { ofScene } from "../engine/collection.ts";
import type { Game, View } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import type { CreatureId, SceneId } from "../engine/values.ts";
import { COLLECTION_NAMES, emptyGame } from "../game.ts";
import { findPath, freeCellsNear } from "../map/paths.ts";
import { areFoes, byName, creaturesIn, isAble, isBodiless } from "../rules/creatures/condition.ts";
import type { Creature } from "../rules/creatures/records.ts";
import { livingNecromancers } from "../rules/necromancer/roster.ts";
import { distanceToNearest, noticed } from "../rules/pack/senses.ts";

/** How many steps from its foes the cult stands when it first comes upon them. */
const MEETING_STEPS = 6;

/** One fight cut out of a game, with nobody at the table to wait for. */
export interface Stage {
  readonly game: Game;
  readonly scene: SceneId;
  readonly cult: readonly Creature[];
  readonly foes: readonly Creature[];
}

const byId = <T extends { id: string }>(records: readonly T[]): Record<string, T> =>
  Object.fromEntries(records.map((record) => [record.id, record]));

const canFight = (creature: Creature): boolean => isAble(creature) && !isBodiless(creature);
const isOfCult = (creature: Creature): boolean => creature.side === "cult" && canFight(creature);

/** Those of the cult who are in a scene or else, for one that is being prepared, its Necromancers at the entrance. */
function cultFor(view: View, scene: SceneId): Creature[] {
  const present = creaturesIn(view, scene).filter(isOfCult);
  const arriving = { ...view.maps[scene]?.entrance, scene };
  const elsewhere = livingNecromancers(view).filter(isOfCult);
  return (present.length > 0 ? present : elsewhere.map((it) => ({ ...it, ...arriving }))).toSorted(byName);
}

/** The cult as it would stand on coming upon a foe. */
function comeUpon(view: View, scene: SceneId, cult: readonly Creature[], foe: Creature): Creature[] {
  const path = findPath(view, scene, cult[0] ?? foe, foe, { through: "doors" });
  const cells = freeCellsNear(view, scene, path?.at(-1 - MEETING_STEPS) ?? path?.[0] ?? foe, cult.length);
  return cult.map((member, index) => ({ ...member, ...cells[index] }));
}

function cutOut(view: View, scene: SceneId, creatures: readonly Creature[]): Game {
  const blank = emptyGame();
  const [map, encounter, turn] = [view.maps[scene], view.encounters[scene], view.turns[scene]];
  return {
    ...Object.fromEntries(COLLECTION_NAMES.map((name) => [name, { ...blank[name], ...view[name] }])),
    ...{ seats: {}, rolls: {}, sight: {}, tiles: {}, marks: {}, drawings: {} },
    creatures: byId(creatures),
    // Fog is what the players know. What each creature sees is worked out as it acts.
    maps: byId(map ? [{ ...map, fog: false }] : []),
    terrain: byId(ofScene(view.terrain, scene)),
    portals: byId(ofScene(view.portals, scene)),
    lights: byId(ofScene(view.lights, scene)),
    combatants: byId(ofScene(view.combatants, scene)),
    encounters: byId(encounter ? [encounter] : []),
    turns: byId(turn ? [{ ...turn, waived: false }] : []),
  } as Game;
}

/**
 * The cult's next fight in a scene: against the nearest foe, and all who would see or hear it. If any foes are
 * `chosen`, only they take part. Refuses a scene in which there would be no fight.
 */
export function stageOf(view: View, scene: SceneId, chosen: readonly CreatureId[] = []): Stage {
  const coming = cultFor(view, scene);
  const leader = coming[0] ?? refuse("Nobody of the cult is fit to fight.");
  const present = creaturesIn(view, scene).toSorted(byName);
  const hostile = present.filter((creature) => canFight(creature) && areFoes(leader, creature));
  const picked = hostile.filter(({ id }) => chosen.includes(id));
  const candidates = picked.length > 0 ? picked : hostile;
  const [nearest] = candidates.toSorted(
    (a, b) => +a.hidden - +b.hidden || distanceToNearest(a, coming) - distanceToNearest(b, coming),
  );
  if (!nearest) refuse("The cult has no foes here.");

  const hasMet = present.includes(leader) && noticed(view, nearest, coming).length > 0;
  const cult = hasMet ? coming : comeUpon(view, scene, coming, nearest);
  const foes = candidates
    .filter((foe) => noticed(view, foe, [nearest, ...cult]).length > 0)
    .map((foe) => (nearest.hidden ? { ...foe, hidden: false } : foe));
  const others = present.filter((creature) => !hostile.includes(creature));
  return { game: cutOut(view, scene, [...others, ...cult, ...foes]), scene, cult, foes };
}
