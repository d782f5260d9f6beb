import { useAction } from "./actions.ts";
import { reload } from "./ammo.ts";
import { editCombatant, joinFight, leaveFight, moveSlot, shareSlot, waiveLimits } from "./arranging.ts";
import { attack } from "./attack.ts";
import { handleBody } from "./bodies.ts";
import { editCreatures, hurtCreatures } from "./edit-creatures.ts";
import { endFight, endTurn, rollInitiative, startFight } from "./fight.ts";
import { hastenInitiative } from "./hasten.ts";
import { walk } from "./movement.ts";
import type { GameEvent } from "./news.ts";
import { hideCreatures, moveCreatures, placeCreatures, removeCreatures } from "./place-creatures.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = {
  attack,
  editCombatant,
  editCreatures,
  endFight,
  endTurn,
  handleBody,
  hastenInitiative,
  hideCreatures,
  hurtCreatures,
  joinFight,
  leaveFight,
  moveCreatures,
  moveSlot,
  placeCreatures,
  reload,
  removeCreatures,
  rollInitiative,
  shareSlot,
  startFight,
  useAction,
  waiveLimits,
  walk,
};
