import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { windUpOf } from "../abilities/readiness.ts";
import { abilitiesOf } from "../abilities/repertoire.ts";
import { isActing, isFighting } from "../combat/order.ts";
import { areFoes, isAble, isBodiless, loadOf } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { hasAction, isIdle, type Move, stay } from "./moves.ts";
import { goTo, obey } from "./obeying.ts";
import { orderOf } from "./orders.ts";
import { nearestTo, noticed, othersAbout } from "./senses.ts";
import { inSuccession, playAsPlanned } from "./succession.ts";
import { mannerOf } from "./tempers.ts";
import { tunnelFor } from "./tunnels.ts";
import { betterThan, picked } from "./wielding.ts";

/** In place of an ability's id: the turn that it would take if it had none. */
export const PLAIN = "plain";

/** How often a creature chooses again in one turn, after things went otherwise than it foresaw. */
const MOST_TRIES = 3;

/** E4. One that drags its prey makes for a tunnel. */
function dragAway(view: View, actor: Creature): Move | null {
  const load = abilitiesOf(view, actor).some(({ drags }) => drags) && loadOf(view, actor.id);
  const tunnel = load && areFoes(actor, load) && tunnelFor(view, actor);
  return tunnel ? goTo(view, actor, tunnel, { kind: "drag" }) : null;
}

function byTemper(view: View, actor: Creature, foes: readonly Creature[]): Move {
  const move = dragAway(view, actor) ?? (foes.length > 0 ? mannerOf(view, actor).tactic(view, actor, foes) : null);
  if (move || actor.hidden) return move ?? stay(actor, { kind: "lurk" });
  const why = foes.length === 0 ? "unaware" : hasAction(view, actor, "major") ? "barred" : "spent";
  return stay(actor, { kind: "wait", why });
}

/**
 * What a creature would do with what is left of its turn, going only by its order and what it can see and hear.
 * `pick` is an ability that it is to use if it can, or `PLAIN`.
 */
export function suggestMove(view: View, actor: Creature, pick: string | null = null): Move {
  const { minds } = mannerOf(view, actor);
  const others = isBodiless(actor) ? [] : othersAbout(view, actor).filter((other) => minds(actor, other));
  const foes = noticed(view, actor, others).sort(nearestTo(actor));
  const order = orderOf(view, actor);
  const obeyed = order && obey(view, actor, order, foes);
  const plain = obeyed?.move ?? byTemper(view, actor, foes);
  if (pick === PLAIN || abilitiesOf(view, actor).length === 0) return plain;
  const chosen = pick && picked(view, plain, foes, pick);
  if (chosen) return chosen;
  const aimsAt = obeyed?.foes ?? foes;
  const isBusy = pick || aimsAt.length === 0 || plain.deed.kind === "drag" || windUpOf(view, actor.id);
  return (!isBusy && betterThan(view, plain, aimsAt, !obeyed)) || plain;
}

export const suggestTurn = (view: View, acting: readonly Creature[], pick: string | null = null): Move[] =>
  inSuccession(view, acting, (then, actor) => suggestMove(then, actor, pick));

/** Whether some moves are what the GM picked. */
export const heeds = (moves: readonly Move[], pick: string | null): boolean =>
  pick === null || pick === PLAIN || moves.some(({ deed }) => deed.kind === "ability" && deed.ability.id === pick);

/** Plays out a creature's turn as suggested, without ending it, and says whether it did anything. */
export function playSuggested(play: Play, id: CreatureId, pick: string | null = null): boolean {
  const wasFighting = isFighting(play.game, id);
  let hasActed = false;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const actor = play.game.creatures[id];
    if (!actor || !isAble(actor) || (tries > 0 && !(wasFighting && isActing(play.game, id)))) break;
    const moves = suggestTurn(play.game, [actor], pick);
    hasActed ||= !moves.every(isIdle);
    if (playAsPlanned(play, moves).length === 0) break;
  }
  return hasActed;
}

/** Plays the moves of those whose turn it is. Whoever is left when things go otherwise than foreseen chooses again. */
export function playTurn(play: Play, moves: readonly Move[], pick: string | null = null): void {
  for (const { id } of playAsPlanned(play, moves)) if (isActing(play.game, id)) playSuggested(play, id, pick);
}
