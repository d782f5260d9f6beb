import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Viewer } from "../../engine/viewer.ts";
import { controls } from "../table/control.ts";
import type { Creature } from "./records.ts";

/** A hidden creature is in no player's view, so its id answers like an unknown one. */
export const findCreature = (view: View, id: CreatureId): Creature =>
  view.creatures[id] ?? refuse("There is no such creature here.");

export function findControlled(view: View, viewer: Viewer, id: CreatureId): Creature {
  const creature = findCreature(view, id);
  return controls(view, viewer, id) ? creature : refuse(`${creature.name} is not yours to play.`);
}
