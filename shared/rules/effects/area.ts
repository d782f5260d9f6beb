import * as z from "zod";
import type { View } from "../../engine/game.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { cellDistance, cellKey, cellsBetween, centreOf, sameCell } from "../../map/cells.ts";
import { geometryOf } from "../../map/geometry.ts";
import { hasClearLine, isClear } from "../../map/lines.ts";
import { FEET_PER_CELL, ROCK } from "../../map/model.ts";
import { areFoes, byName, creaturesIn, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { feet } from "./effect.ts";

export const AREA_SHAPES = ["self", "one", "burst", "cone", "line"] as const;

/** E1. Whom some effects fall on. */
export const area = z.object({
  shape: z.enum(AREA_SHAPES).default("one"),
  /** A burst's radius, or the length of a cone or a line. */
  feet: feet(5).default(15),
  /** How far away one target, or the middle of a burst, may be. At 0 a burst is round its source. */
  range: feet(0).default(5),
  catches: z.enum(["all", "foes", "allies"]).default("all"),
});
export type Area = z.infer<typeof area>;

export const areaOf = (written: z.input<typeof area>): Area => area.parse(written);

/** Where an area comes from, and where it is pointed. */
export interface Aim {
  readonly scene: SceneId;
  readonly source: CreatureId | null;
  readonly from: Cell;
  /** It counts only for an area that `isAimed`. */
  readonly at: Cell;
  /** The creature that is aimed at, if any. With no map it stands in for `at`. */
  readonly target: CreatureId | null;
}

/** From a creature in a scene, at another, at a cell, or at itself. */
export const aimOf = (source: Creature, at: Creature | Cell = source): Aim => ({
  scene: source.scene as SceneId,
  source: source.id,
  from: { x: source.x, y: source.y },
  at: { x: at.x, y: at.y },
  target: "id" in at ? at.id : null,
});

export const isAimed = ({ shape, range }: Area): boolean => shape !== "self" && (shape !== "burst" || range > 0);

/** The cell that it spreads from, and that its pushes lead away from. */
export const originOf = (spread: Area, { from, at }: Aim): Cell =>
  spread.shape === "burst" && isAimed(spread) ? at : from;

/** Whether it can be pointed there: near enough, and with no wall between. With no map, always (C2). */
export function isInRange(view: View, spread: Area, { scene, from, at }: Aim): boolean {
  if (!view.maps[scene] || !isAimed(spread)) return true;
  if (spread.shape === "cone" || spread.shape === "line") return !sameCell(from, at);
  const steps = Math.max(1, spread.range / FEET_PER_CELL);
  return cellDistance(from, at) <= steps && hasClearLine(view, scene, from, at, steps > 1 ? "sight" : "body");
}

/** A cone is a quarter of a circle, and a line is one cell wide. */
function liesAhead(shape: "cone" | "line", { from, at }: Aim, { x, y }: Cell): boolean {
  const [aimX, aimY, toX, toY] = [at.x - from.x, at.y - from.y, x - from.x, y - from.y];
  const [along, aside] = [aimX * toX + aimY * toY, aimX * toY - aimY * toX];
  if (along <= 0) return false;
  const half = Math.max(Math.abs(aimX), Math.abs(aimY)) / 2;
  return shape === "cone" ? Math.abs(aside) <= along : -half < aside && aside <= half;
}

/** The cells that it covers, as far as the viewer knows the walls. None on a stage with no map. */
export function cellsOf(view: View, spread: Area, aim: Aim): Cell[] {
  const geometry = geometryOf(view, aim.scene);
  const { shape } = spread;
  if (!geometry) return [];
  if (shape === "self" || shape === "one") return [shape === "self" ? aim.from : aim.at];
  const origin = originOf(spread, aim);
  const steps = spread.feet / FEET_PER_CELL;
  const first = { x: Math.max(0, origin.x - steps), y: Math.max(0, origin.y - steps) };
  return cellsBetween(first, { x: origin.x + steps, y: origin.y + steps }).filter(
    (it) =>
      geometry.floorAt(it.x, it.y) !== ROCK &&
      (shape === "burst" || liesAhead(shape, aim, it)) &&
      isClear(geometry, centreOf(origin), centreOf(it), "body"),
  );
}

/** With no map, an aimed area takes its target and one more of that side for each 10 feet. */
function onStage(present: readonly Creature[], spread: Area, { target }: Aim): Creature[] {
  if (!isAimed(spread)) return [...present];
  const first = present.find(({ id }) => id === target);
  const beside = present.filter((it) => it !== first && it.side === first?.side);
  return first ? [first, ...beside.slice(0, Math.ceil(spread.feet / 10))] : [];
}

/** Who is in it, by name. Its source is caught only by a burst that is thrown, or that is meant for allies. */
export function caughtIn(view: View, spread: Area, aim: Aim): Creature[] {
  const { shape, catches } = spread;
  const source = aim.source && view.creatures[aim.source];
  if (shape === "self") return source ? [source] : [];
  const everyone = creaturesIn(view, aim.scene).filter(isInPlay);
  if (shape === "one") return everyone.filter(({ id }) => id === aim.target);
  const sparesSource = shape !== "burst" || (!isAimed(spread) && catches !== "allies");
  const counts = (it: Creature): boolean => {
    if (!source) return true;
    if (it === source && sparesSource) return false;
    return catches === "all" || (catches === "foes" ? areFoes(source, it) : it.side === source.side);
  };
  const present = everyone.filter((it) => it.nature !== "astral" && counts(it)).sort(byName);
  if (!view.maps[aim.scene]) return onStage(present, spread, aim);
  const covered = new Set(cellsOf(view, spread, aim).map(cellKey));
  return present.filter((it) => covered.has(cellKey(it)));
}
