import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { findKind } from "./bestiary.ts";
import { creaturesIn, everyCreature } from "./condition.ts";
import { makeCreature } from "./make.ts";
import { type Creature, MAX_CREATURES_PER_SCENE } from "./records.ts";
import { namerOf, type Stranger } from "./strangers.ts";

/** For a `plan`. */
export function checkRoomForCreatures(view: View, scene: SceneId | null, count: number): void {
  if (creaturesIn(view, scene).length + count > MAX_CREATURES_PER_SCENE) {
    refuse(`A scene holds at most ${MAX_CREATURES_PER_SCENE} creatures.`);
  }
}

interface Newcomer {
  readonly kind: string;
  readonly at: Cell;
  readonly overrides?: Partial<Creature>;
}

/** Makes creatures from the bestiary on exactly their cells, in one write. They join no fight. */
export function spawnAll(play: Play, scene: SceneId | null, newcomers: readonly Newcomer[]): CreatureId[] {
  // Corpses keep their names.
  const taken = new Set(everyCreature(play.game).map(({ name }) => name));
  const freeName = namerOf(taken);
  const strangers: Stranger[] = [];
  const made = newcomers.map(({ kind, at: { x, y }, overrides }) => {
    const { called, unique, temper: _, ...entry } = findKind(play.game, kind);
    const name = overrides?.name ?? freeName({ called, unique });
    taken.add(name);
    const id = play.newId<CreatureId>("c");
    if (!overrides?.name) strangers.push({ id, called, unique, origin: scene });
    return makeCreature({ ...entry, id, kind, name, scene, x, y, ...overrides });
  });
  play.put("creatures", ...made);
  play.put("strangers", ...strangers);
  return made.map(({ id }) => id);
}

export const spawn = (
  play: Play,
  kind: string,
  scene: SceneId | null,
  at: Cell,
  overrides?: Partial<Creature>,
): CreatureId => spawnAll(play, scene, [{ kind, at, overrides }])[0] as CreatureId;

/** Takes creatures off the table for good. To keep the record of one who has left play, make it "gone" instead. */
export function removeCreature(play: Play, ...ids: CreatureId[]): void {
  const removed = [...new Set(ids)].flatMap((id) => play.game.creatures[id] ?? []);
  play.remove("creatures", ...ids);
  play.announce({ type: "creaturesRemoved", creatures: ids });
  for (const creature of removed) play.announce({ type: "creatureRemoved", creature });
}
