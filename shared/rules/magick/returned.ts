import type { View } from "../../engine/game.ts";
import type { CreatureId } from "../../engine/values.ts";
import { isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import type { Returned } from "./records.ts";

/** Null for anyone who has not been brought back. */
export const formOf = (view: View, id: CreatureId): Returned["form"] | null => view.returned[id]?.form ?? null;

/** T5. The Spirits and the Resurrected who are still on this side of the Veil, in a fixed order. */
export const escapedDead = (view: View): Creature[] =>
  Object.values(view.returned)
    .flatMap(({ id }) => view.creatures[id] ?? [])
    .filter(isInPlay)
    .sort((a, b) => (a.id < b.id ? -1 : 1));

export const newlyReturned = (id: CreatureId, form: Returned["form"]): Returned => ({
  id,
  form,
  essence: 0,
  daysMaintained: 0,
  maintainedToday: false,
  grave: null,
});
