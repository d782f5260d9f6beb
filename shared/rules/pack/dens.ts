import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { sameCell } from "../../map/cells.ts";
import { creaturesIn } from "../creatures/condition.ts";
import { MAX_CREATURES_PER_SCENE } from "../creatures/records.ts";
import { spawn } from "../creatures/spawn.ts";

/** The Monarch in the first den, a talker in every sixth from the second, and ferals in the rest. */
const ghoulFor = (den: number): string => (den === 0 ? "monarch" : den % 6 === 1 ? "talker" : "feral");

/** Puts a creature in each den that is free: the kind that `dwellers` has for it, or else a Ghoul. */
export function fillDens(
  play: Play,
  scene: SceneId,
  dens: readonly Cell[],
  dwellers: readonly string[] = [],
): CreatureId[] {
  return dens.flatMap((den, index) => {
    const present = creaturesIn(play.game, scene);
    if (present.length >= MAX_CREATURES_PER_SCENE || present.some((creature) => sameCell(creature, den))) return [];
    return spawn(play, dwellers[index] ?? ghoulFor(index), scene, den);
  });
}
