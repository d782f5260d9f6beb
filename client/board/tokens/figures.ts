import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Point } from "../../../shared/map/model.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { apart, type Box, grown, holds, toward } from "../maths.ts";
import { placeOf, presenceOf, type Token, type TokenAnimator } from "./animator.ts";
import { isEthereal } from "./face.ts";

/** Of a token, in cells. */
export const RADIUS = 0.46;

/** A token where it stands in this frame. */
export interface Figure {
  readonly creature: Creature;
  readonly at: Point;
  readonly scale: number;
  readonly alpha: number;
}

/** The higher lie over the lower, and are found first by the pointer. */
function rankOf({ state, carrier, nature }: Creature): number {
  if (nature === "jailer") return 4;
  if (carrier) return 3;
  return state === "dead" ? 0 : state === "up" ? 2 : 1;
}

/** The tokens on screen, from the lowest up. Those that share a cell step aside, so that each can be seen and picked. */
export function figuresOf(animator: TokenAnimator, shown: Box, now: number): Figure[] {
  const near = grown(shown, 3);
  const taken = new Map<number, number>();
  const figureOf = (token: Token): Figure => {
    const { creature } = token;
    const at = placeOf(token, now);
    const alpha =
      presenceOf(token, now) * (creature.hidden ? 0.55 : isEthereal(creature) || creature.state === "dead" ? 0.82 : 1);
    if (creature.carrier) return { creature, alpha, at: toward(at, -2.4, 0.42), scale: 0.58 };
    const cell = Math.floor(at.y) * 1024 + Math.floor(at.x);
    const above = taken.get(cell) ?? 0;
    taken.set(cell, above + 1);
    if (above > 0) return { creature, alpha, at: toward(at, above * 1.6 - 2.4, 0.36), scale: 0.66 };
    return { creature, alpha, at, scale: creature.nature === "jailer" ? 1.6 : creature.state === "dead" ? 0.82 : 1 };
  };
  return [...animator.tokens.values()]
    .filter((token) => holds(near, placeOf(token, now)))
    .sort((a, b) => rankOf(b.creature) - rankOf(a.creature))
    .map(figureOf)
    .reverse();
}

/** The token under a point, or else the uppermost in its cell. */
export function figureAt(figures: readonly Figure[], point: Point): CreatureId | null {
  const inCell = ({ creature }: Figure): boolean =>
    !creature.carrier && creature.x === Math.floor(point.x) && creature.y === Math.floor(point.y);
  const found = figures.findLast(({ at, scale }) => apart(at, point) < RADIUS * scale) ?? figures.findLast(inCell);
  return found?.creature.id ?? null;
}
