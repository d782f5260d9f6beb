import { computed, signal } from "@preact/signals";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { isLimited } from "../../../shared/rules/combat/actions.ts";
import type { Handling } from "../../../shared/rules/combat/bodies.ts";
import { actingIn, isActing } from "../../../shared/rules/combat/order.ts";
import { creaturesIn, isAble, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { armsOf } from "../../../shared/rules/creatures/weapons.ts";
import type { Facet } from "../../../shared/rules/rolls/facets.ts";
import { thrownRollOf } from "../../../shared/rules/rolls/roll.ts";
import { controls, ownerOf, playerOf } from "../../../shared/rules/table/control.ts";
import { isGm, me, scene, view } from "../../net/state.ts";
import { pickUp, selection } from "../kit/pointer.ts";

/** Where the fight on screen stands. */
export const turn = computed(() => (scene.value ? view.value.turns[scene.value] : undefined));

export const isMine = (id: CreatureId): boolean => controls(view.value, me.value, id);

export const mayActNow = (id: CreatureId): boolean => !isLimited(view.value, id) || isActing(view.value, id);

/** The creature that the action bar and the pointer work for: the one picked, the one acting, or the player's own. */
export const actor = computed((): Creature | undefined => {
  const now = view.value;
  const mine = creaturesIn(now, scene.value).filter(({ id }) => isMine(id));
  const picked = selection.value.length === 1 ? mine.find(({ id }) => id === selection.value[0]) : undefined;
  if (picked && isInPlay(picked) && mayActNow(picked.id)) return picked;
  const acting = actingIn(now, scene.value).filter(({ id }) => isMine(id));
  const fresh = acting.find(({ id }) => thrownRollOf(now, id)) ?? acting.find(({ id }) => now.combatants[id]?.major);
  if (acting[0] || isGm.value) return fresh ?? acting.at(-1);
  const able = mine.filter(isAble);
  const own = able.find(({ id }) => ownerOf(now, id)?.id === me.value.seat);
  return own ?? able.find(({ master }) => master === null) ?? able[0] ?? mine.find(({ master }) => master === null);
});

/** What a click on a creature will do to it. */
export type Deed =
  | { readonly kind: "attack"; readonly weapon: number; readonly subdue: boolean; readonly shove?: boolean }
  | { readonly kind: "handle"; readonly how: Handling };

/** The card that is open above the action bar. A deed's card lists its targets. */
export const card = signal<Deed | { readonly kind: "move" | "influence" | "more" } | null>(null);

/** The weapon last taken up by each creature, so that it stays in hand from turn to turn. */
const weaponsInHand = signal<Readonly<Record<CreatureId, number>>>({});

/** Influence to spend before the next roll, and the options that an NPC's next roll takes. */
export const facet = signal<Facet | null>(null);
export const prefer = signal<{ readonly complication?: string; readonly triumph?: string }>({});

/** Opens a card, or shuts it if it is the one open. */
export function toggleCard(next: NonNullable<typeof card.value>): void {
  pickUp(null);
  card.value = JSON.stringify(card.value) === JSON.stringify(next) ? null : next;
}

export function takeUp(creature: Creature, weapon: number): void {
  weaponsInHand.value = { ...weaponsInHand.value, [creature.id]: weapon };
  toggleCard({ kind: "attack", weapon, subdue: false });
}

export function putDownChoices(): void {
  card.value = null;
  facet.value = null;
  prefer.value = {};
}

export function usualAttack(creature: Creature): Deed & { kind: "attack" } {
  const arms = armsOf(creature);
  const held = weaponsInHand.value[creature.id] ?? -1;
  const loaded = arms.findIndex(({ ammo }) => ammo !== "empty");
  return {
    kind: "attack",
    weapon: arms[held] && arms[held].ammo !== "empty" ? held : Math.max(0, loaded),
    subdue: false,
  };
}

/** The deed that was taken up on purpose, if any. */
export const armed = computed((): Deed | null => {
  const open = card.value;
  return open?.kind === "attack" || open?.kind === "handle" ? open : null;
});

/** Whom a click on the map moves. The GM must first pick a player's character, so that no stray click spends its turn. */
export const steered = computed((): Creature | undefined => {
  const creature = actor.value;
  const player = creature && playerOf(view.value, creature.id);
  const isAnothers = isGm.value && player && !player.away;
  return creature && isAnothers && !armed.value && !selection.value.includes(creature.id) ? undefined : creature;
});
