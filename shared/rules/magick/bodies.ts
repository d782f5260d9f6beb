import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId } from "../../engine/values.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { addCombatant } from "../combat/encounter.ts";
import type { Creature } from "../creatures/records.ts";
import { removeCreature, spawn } from "../creatures/spawn.ts";

export function cellBeside(play: Play, { scene, x, y }: Creature): Cell {
  return (scene && freeCellsNear(play.game, scene, { x, y }, 1)[0]) || { x, y };
}

/** A Necromancer's record stays, in no scene, since their Spirit can still be Summoned (N6). */
export function useUpCorpse(play: Play, id: CreatureId): void {
  if (play.game.profiles[id]) play.patch("creatures", id, { scene: null, carrier: null });
  else removeCreature(play, id);
}

/** Makes a creature that serves a Necromancer, and that acts right after them in a fight. */
export function spawnFollower(
  play: Play,
  kind: string,
  master: Creature,
  at: Cell,
  overrides: Partial<Creature> = {},
): Creature {
  const { scene, side, hidden } = master;
  const id = spawn(play, kind, scene, at, { master: master.id, side, hidden, ...overrides });
  addCombatant(play, id, master.id);
  return play.get("creatures", id);
}
