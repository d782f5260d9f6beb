import type { View } from "../../engine/game.ts";
import type { Cell } from "../../engine/values.ts";
import { cellDistance, sameCell } from "../../map/cells.ts";
import { findPath } from "../../map/paths.ts";
import { partWay, wayFor } from "../combat/movement.ts";
import { isInReach } from "../combat/reach.ts";
import { isAble, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { armsOf } from "../creatures/weapons.ts";
import { bestWeapon, type Deed, headFor, type Move, stay, strike } from "./moves.ts";
import type { StandingOrder } from "./records.ts";
import { flee, hunt } from "./tempers.ts";

/** In steps: how near to its charge a foe must come for a guard to go for it. */
const GUARDED = 2;

/** What an order makes of a turn, and at whom the creature may aim its abilities meanwhile. */
interface Obeyed {
  readonly move: Move;
  readonly foes: readonly Creature[];
}

/** Onto the place if it can, and else towards it. */
export function goTo(view: View, actor: Creature, place: Cell, deed: Deed): Move | null {
  if (sameCell(actor, place)) return null;
  const path = findPath(view, actor.scene, actor, place, wayFor(view, actor, 60));
  const steps = path ? partWay(view, actor, path) : [];
  return steps.length > 0 ? { actor, steps, deed } : headFor(view, actor, place, deed);
}

/** E7. Null where the order has nothing to say, and the creature follows its temper. */
export function obey(view: View, actor: Creature, order: StandingOrder, foes: readonly Creature[]): Obeyed | null {
  const deed: Deed = { kind: "obey", order: order.kind };
  const other = order.creature && order.creature !== actor.id ? view.creatures[order.creature] : undefined;
  const named = other?.scene === actor.scene ? other : undefined;
  const [place] = order.cells;
  const arm = armsOf(actor)[bestWeapon(actor)];
  const inReach = (from: Creature): Creature[] => foes.filter((foe) => isInReach(view, from, foe, arm));
  const orStay = (move: Move | null | undefined, aimsAt = foes): Obeyed => ({
    move: move ?? stay(actor, deed),
    foes: aimsAt,
  });
  /** It strikes from the end of its walk, if it can. */
  const standing = (walk: Move | null | undefined): Obeyed => {
    if (walk?.deed.kind === "open") return orStay(walk);
    const there = { ...actor, ...walk?.steps.at(-1) };
    const attack = strike(view, there, inReach(there));
    return orStay(attack ? { ...attack, actor, steps: walk?.steps ?? [] } : walk);
  };

  switch (order.kind) {
    case "hold":
      return standing(place && goTo(view, actor, place, deed));
    case "guard": {
      if (!named || !isInPlay(named)) return null;
      const threats = foes.filter((foe) => cellDistance(foe, named) <= GUARDED);
      const attack = strike(view, actor, threats);
      return attack ? orStay(attack) : standing(headFor(view, actor, named, deed));
    }
    case "hunt": {
      const move = named && isAble(named) && !named.hidden && hunt(view, actor, [named]);
      return move ? orStay(move, [named]) : null;
    }
    case "patrol":
      return foes.length > 0 ? null : orStay(place && goTo(view, actor, place, deed));
    case "flee":
      return orStay(place ? goTo(view, actor, place, { kind: "flee" }) : foes[0] && flee(view, actor, foes), []);
    case "wait":
      return actor.hidden ? { move: strike(view, actor, foes) ?? stay(actor, { kind: "lurk" }), foes } : null;
  }
}
