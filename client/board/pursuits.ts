import type { CreatureId } from "../../shared/engine/values.ts";
import { cellsAround, centreOf } from "../../shared/map/cells.ts";
import { FEET_PER_CELL, type Point } from "../../shared/map/model.ts";
import { isBarred } from "../../shared/rules/stand/holds.ts";
import { ruleOf } from "../../shared/rules/stand/offices.ts";
import type { Frame } from "./contract.ts";
import { apart, bearing, between, TAU, times, toward } from "./maths.ts";
import { COLD, NIGHT, TONES } from "./palette.ts";
import type { Pen } from "./pen.ts";
import { drawShape } from "./shapes.ts";
import type { Figure } from "./tokens/figures.ts";

const IRON = "#cfe4fa";

/** A line that shows on any floor. */
function edged(pen: Pen, points: readonly Point[], width: number, alpha = 1): void {
  pen.line(points, { color: NIGHT, width: width + 0.06, alpha: alpha * 0.8 });
  pen.line(points, { color: IRON, width, alpha });
}

/** Links from a Jailer to whom it holds. With `t` below 1, they are still on their way. */
export function drawChain(pen: Pen, from: Point, to: Point, t = 1): void {
  const angle = bearing(from, to);
  const start = toward(from, angle, 0.15);
  const end = between(start, toward(to, angle, -0.56), t);
  const links = Math.max(2, Math.round(apart(start, end) / 0.17));
  edged(pen, [start, end], 0.035);
  times(links, (i) => pen.ring(between(start, end, (i + 0.5) / links), 0.07, { color: IRON, width: 0.035 }));
}

/** It lies on the floor, under the name of whom it holds. */
function drawShackle(pen: Pen, to: Point): void {
  pen.ring(to, 0.57, { color: NIGHT, width: 0.16, alpha: 0.8 });
  times(16, (i) => pen.ring(toward(to, (i * TAU) / 16, 0.57), i % 2 ? 0.05 : 0.085, { color: IRON, width: 0.035 }));
}

/** A cage about a token, clear of the name below it, and risen to the share `t` of its height. */
export function drawBars(pen: Pen, { x, y }: Point, t = 1): void {
  const [floor, top] = [y + 0.42, y + 0.42 - 1.05 * t];
  for (const across of [-0.54, -0.27, 0, 0.27, 0.54])
    edged(
      pen,
      [
        { x: x + across, y: floor },
        { x: x + across, y: top - (0.54 - Math.abs(across)) * 0.4 * t },
      ],
      0.035,
    );
  for (const level of [floor, top + 0.14])
    edged(
      pen,
      [
        { x: x - 0.6, y: level },
        { x: x + 0.6, y: level },
      ],
      0.04,
    );
}

/** An arrowhead on the rim of a quarry, from where its Jailer will stand. */
function drawReach(pen: Pen, from: Point, to: Point, grips: boolean): void {
  const angle = bearing(from, to);
  const tip = toward(to, angle, -0.52);
  const dashes = Math.floor((apart(from, to) - 0.9) / 0.4);
  times(dashes, (i) =>
    edged(pen, [toward(tip, angle, -0.4 * i - 0.25), toward(tip, angle, -0.4 * i - 0.42)], 0.03, 0.7),
  );
  edged(pen, [toward(tip, angle + 0.6, -0.3), tip, toward(tip, angle - 0.6, -0.3)], grips ? 0.09 : 0.04);
}

/** J3, J4. Each Jailer's path and quarry, its chain, and the Warden's bars. */
export function drawPursuits(ground: Pen, air: Pen, { view, scene }: Frame, figures: readonly Figure[]): void {
  if (view.veil.the.phase !== "stand") return;
  const placeOf = (id: CreatureId | null): Point | undefined => {
    const creature = id && view.creatures[id];
    return figures.find((it) => it.creature.id === id)?.at ?? (creature ? centreOf(creature) : undefined);
  };
  for (const { id, office, quarry, grip, next, works, path } of Object.values(view.jailers)) {
    const [jailer, from, to] = [view.creatures[id], placeOf(id), placeOf(quarry)];
    if (jailer?.scene !== scene || !from || !to) continue;
    const end = path.at(-1) ?? jailer;
    const reach = works ? ruleOf(view, office).feet / FEET_PER_CELL : 0;
    if (reach > 0) drawShape(ground, air, { kind: "cells", cells: cellsAround(end, reach), tone: "veil" }, figures);
    drawShape(ground, air, { kind: "path", from: jailer, steps: path, label: "", tone: "veil" }, figures);
    if (path.length > 0) ground.icon("gi:skeleton-key", centreOf(end), 0.5, { color: TONES.veil });
    if (grip) {
      ground.glow(to, 1.5, { color: COLD });
      drawShackle(ground, to);
      drawChain(air, from, to);
    } else drawReach(air, path.length > 0 ? centreOf(end) : from, to, next === "grip");
  }
  for (const { creature, at } of figures) if (isBarred(view, creature.id)) drawBars(air, at);
}
