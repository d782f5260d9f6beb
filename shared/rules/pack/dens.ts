import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { sameCell } from "../../map/cells.ts";
import { creaturesIn } from "../creatures/condition.ts";
import { MAX_CREATURES_PER_SCENE } from "../creatures/records.ts";
import { spawnAll } from "../creatures/spawn.ts";

/** The Monarch in the first den, a talker in every sixth from the second, and ferals in the rest. */
const ghoulFor = (den: number): string => (den === 0 ? "monarch" : den % 6 === 1 ? "talker" : "feral");

/** Puts a creature in each den that is free: the kind that `dwellers` has for it, or else a Ghoul. */
export function fillDens(
  play: Play,
  scene: SceneId,
  dens: readonly Cell[],
  dwellers: readonly string[] = [],
): CreatureId[] {
  const present = creaturesIn(play.game, scene);
  const newcomers = dens
    .map((at, index) => ({ kind: dwellers[index] ?? ghoulFor(index), at }))
    .filter(({ at }) => !present.some((creature) => sameCell(creature, at)));
  return spawnAll(play, scene, newcomers.slice(0, Math.max(0, MAX_CREATURES_PER_SCENE - present.length)));
}
