import type { View } from "../../../shared/engine/game.ts";
import type { Intent } from "../../../shared/game.ts";

/** Ids that a server makes up differ from the script's, so the turn and the roll are taken from the live view. */
export function retold(intent: Intent, view: Pick<View, "turns" | "rolls">): Intent {
  if (intent.type === "endTurn") return { ...intent, turn: Object.values(view.turns)[0]!.key };
  return intent.type === "settleRoll" ? { ...intent, roll: Object.keys(view.rolls)[0]! } : intent;
}
