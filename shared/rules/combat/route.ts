import * as z from "zod";
import type { View } from "../../engine/game.ts";
import { attempt, refuse } from "../../engine/refusal.ts";
import { type Cell, cell } from "../../engine/values.ts";
import { sameCell } from "../../map/cells.ts";
import { geometryOf } from "../../map/geometry.ts";
import { hasClearLine } from "../../map/lines.ts";
import { UNKNOWN } from "../../map/model.ts";
import { findPath } from "../../map/paths.ts";
import type { Way } from "../../map/search.ts";
import { canStep } from "../../map/steps.ts";
import type { Creature } from "../creatures/records.ts";

const MOST_SHOWN = 1000;

/** A command's argument for the steps that its sender was shown. With none, any way will do. */
export const pathArgument = z.array(cell).max(MOST_SHOWN).nullable().default(null);

/** Planned steps as a `pathArgument`. */
export const asShown = (steps: readonly Cell[]): Cell[] => steps.slice(0, MOST_SHOWN).map(({ x, y }) => ({ x, y }));

/** For a `plan`: the steps, if they are those that were shown. */
export function checkAsShown<Steps extends readonly Cell[]>(steps: Steps, shown: readonly Cell[] | null): Steps {
  if (!shown) return steps;
  const own = asShown(steps);
  const isSame = own.length === shown.length && shown.every((at, index) => sameCell(at, own[index] as Cell));
  return isSame ? steps : refuse("The way there has changed.");
}

/** The index of the first step that the map or a creature bars, or −1. */
export const firstBarred = (view: View, walker: Creature, steps: readonly Cell[], { canPass, through }: Way): number =>
  steps.findIndex(
    (to, index) => canPass?.(to) === false || !canStep(view, walker.scene, steps[index - 1] ?? walker, to, through),
  );

/** A walk may go straight on into the unexplored, but never looks there for a way round a known wall. */
function routeBy(view: View, walker: Creature, to: Cell, way: Way, shown: readonly Cell[] | null): Cell[] {
  const { scene } = walker;
  const barred = shown?.[firstBarred(view, walker, shown, way)];
  if (barred) refuse(way.canPass?.(barred) === false ? "Someone is in the way." : "The way is blocked.");
  const geometry = geometryOf(view, scene);
  const isUnexplored = ({ x, y }: Cell): boolean => geometry?.floorAt(x, y) === UNKNOWN;
  const shortest = findPath(view, scene, walker, to, way) ?? refuse("There is no way there.");
  const first = shortest.findIndex(isUnexplored);
  const [before, beyond] = [shortest[first - 1] ?? walker, shortest[shortest.findLastIndex(isUnexplored) + 1] ?? to];
  if (first < 0 || way.through || hasClearLine(view, scene, before, beyond, "body"))
    return checkAsShown(shortest, shown);
  const canPass = (at: Cell): boolean => !isUnexplored(at) && way.canPass?.(at) !== false;
  const known = findPath(view, scene, walker, to, { ...way, canPass }) ?? refuse("No known way leads there.");
  return checkAsShown(known, shown);
}

/** For a `plan`. The way round slow ground and known dangers, or straight through them if that is what was shown. */
export function planRoute(view: View, walker: Creature, to: Cell, way: Way, shown: readonly Cell[] | null): Cell[] {
  if (!shown || !way.costOf) return routeBy(view, walker, to, way, shown);
  const wary = attempt(() => routeBy(view, walker, to, way, shown));
  return wary.ok ? wary.value : routeBy(view, walker, to, { ...way, costOf: undefined }, shown);
}
