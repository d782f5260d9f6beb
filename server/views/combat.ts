import { memo } from "../../shared/engine/memo.ts";
import { without } from "../../shared/rules/combat/encounter.ts";
import { combatantsIn, currentSlot } from "../../shared/rules/combat/order.ts";
import type { collections, Encounter, Turn } from "../../shared/rules/combat/records.ts";
import { knows } from "./creatures.ts";
import { gmAnd, type Policies } from "./policy.ts";

const MAX_REMEMBERED_ORDERS = 32;
/** Each order as it was last shown, by who was left out of it. */
const shownOrders = memo((_: Encounter) => new Map<string, Encounter>());

/** Its key is blank too, so that nobody can count the turns of the unseen. */
const unseenTurn = memo(({ id, round, waived }: Turn): Turn => ({ id, round, waived, key: "", slot: null }));

export const policies: Policies<keyof typeof collections> = {
  encounters: gmAnd((encounter, eyes, game) => {
    if (encounter.id !== eyes.scene) return null;
    const unknown = combatantsIn(game, encounter.id).filter((id) => !knows(game, eyes, id));
    if (unknown.length === 0) return encounter;
    const shown = shownOrders(encounter);
    const key = unknown.join();
    if (!shown.has(key) && shown.size >= MAX_REMEMBERED_ORDERS) shown.clear();
    if (!shown.has(key)) shown.set(key, { id: encounter.id, slots: without(encounter.slots, unknown) });
    return shown.get(key) ?? null;
  }),
  turns: gmAnd((turn, eyes, game) => {
    if (turn.id !== eyes.scene) return null;
    return currentSlot(game, turn.id)?.members.some((id) => knows(game, eyes, id)) ? turn : unseenTurn(turn);
  }),
  combatants: gmAnd((combatant, eyes, game) => (knows(game, eyes, combatant.id) ? combatant : null)),
  wounds: gmAnd((wound, eyes, game) => (knows(game, eyes, wound.creature) ? wound : null)),
};
