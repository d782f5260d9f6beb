import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { removeCombatants } from "../combat/encounter.ts";
import { findKind } from "./bestiary.ts";
import { creaturesIn, everyCreature } from "./condition.ts";
import { makeCreature } from "./make.ts";
import { type Creature, MAX_CREATURES_PER_SCENE } from "./records.ts";

/** For a `plan`. */
export function checkRoomForCreatures(view: View, scene: SceneId | null, count: number): void {
  if (creaturesIn(view, scene).length + count > MAX_CREATURES_PER_SCENE) {
    refuse(`A scene holds at most ${MAX_CREATURES_PER_SCENE} creatures.`);
  }
}

/** The lowest number that nobody at the table bears, corpses included. */
function freeName(view: View, called: string, unique: boolean): string {
  const taken = new Set(everyCreature(view).map(({ name }) => name));
  if (unique && !taken.has(called)) return called;
  let number = unique ? 2 : 1;
  while (taken.has(`${called} ${number}`)) number++;
  return `${called} ${number}`;
}

/** Makes a creature from the bestiary on exactly this cell. It joins no fight. */
export function spawn(
  play: Play,
  kind: string,
  scene: SceneId | null,
  { x, y }: Cell,
  overrides: Partial<Creature> = {},
): CreatureId {
  const { called, unique, ...entry } = findKind(play.game, kind);
  const id = play.newId<CreatureId>("c");
  const name = overrides.name ?? freeName(play.game, called, unique);
  play.put("creatures", makeCreature({ ...entry, id, kind, name, scene, x, y, ...overrides }));
  return id;
}

/** Takes creatures off the table for good. To keep the record of one who has left play, make it "gone" instead. */
export function removeCreature(play: Play, ...ids: CreatureId[]): void {
  const removed = [...new Set(ids)].flatMap((id) => play.game.creatures[id] ?? []);
  play.remove("creatures", ...ids);
  removeCombatants(play, ids);
  for (const creature of removed) play.announce({ type: "creatureRemoved", creature });
}
