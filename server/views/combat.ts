import type { Game } from "../../shared/engine/game.ts";
import { latest } from "../../shared/engine/latest.ts";
import { memo } from "../../shared/engine/memo.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import { currentSlot, membersOf, without } from "../../shared/rules/combat/order.ts";
import type { Combatant, collections, Encounter, Turn } from "../../shared/rules/combat/records.ts";
import { knows } from "./creatures.ts";
import { type Known, knownTo } from "./known.ts";
import { gmAnd, type Policies, whole } from "./policy.ts";

const MAX_REMEMBERED_ORDERS = 32;
/** Each order as it was last shown, by who was left out of it. */
const shownOrders = memo((_: Encounter) => new Map<string, Encounter>());

function knownPartOf(encounter: Encounter, ids: Known["ids"]): Encounter {
  const unknown = membersOf(encounter).filter((id) => !ids.has(id));
  if (unknown.length === 0) return encounter;
  const shown = shownOrders(encounter);
  const key = unknown.join();
  const part = shown.get(key) ?? { ...encounter, slots: without(encounter.slots, unknown) };
  if (!shown.has(key) && shown.size >= MAX_REMEMBERED_ORDERS) shown.clear();
  shown.set(key, part);
  return part;
}

const NOTHING = {};

const knownOrder = latest((ids: Known["ids"], encounter: Encounter) => ({
  [encounter.id]: knownPartOf(encounter, ids),
}));

const knownCombatants = latest((ids: Known["ids"], combatants: Game["combatants"]) => {
  if (Object.keys(combatants).every((id) => ids.has(id as CreatureId))) return combatants;
  const shown: Record<string, Combatant> = {};
  for (const id of ids) {
    const combatant = combatants[id];
    if (combatant) shown[id] = combatant;
  }
  return shown;
});

/** Its key is blank too, so that nobody can count the turns of the unseen. */
const unseenTurn = memo(
  ({ id, round, waived, since }: Turn): Turn => ({ id, round, waived, since, key: "", slot: null }),
);

/** Outside their own scene, a player knows only the creatures that they play. */
const hasPartIn = (encounter: Encounter | undefined, ids: Known["ids"]): boolean =>
  encounter !== undefined && membersOf(encounter).some((id) => ids.has(id));

export const policies: Policies<keyof typeof collections> = {
  encounters: whole((context, game) => {
    const { ids } = knownTo(game, context);
    const encounter = context.scene && game.encounters[context.scene];
    const here = encounter ? knownOrder(ids, encounter) : NOTHING;
    const elsewhere = Object.values(game.encounters).filter((it) => it !== encounter && hasPartIn(it, ids));
    if (elsewhere.length === 0) return here;
    return { ...here, ...Object.fromEntries(elsewhere.map((it) => [it.id, knownPartOf(it, ids)])) };
  }),
  turns: gmAnd((turn, context, game) => {
    const { ids } = knownTo(game, context);
    if (turn.id !== context.scene && !hasPartIn(game.encounters[turn.id], ids)) return null;
    return currentSlot(game, turn.id)?.members.some((id) => ids.has(id)) ? turn : unseenTurn(turn);
  }),
  combatants: whole((context, game) => knownCombatants(knownTo(game, context).ids, game.combatants)),
  wounds: gmAnd((wound, context, game) => (knows(game, context, wound.creature) ? wound : null)),
};
