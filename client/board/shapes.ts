import type { Cell } from "../../shared/engine/values.ts";
import { centreOf } from "../../shared/map/cells.ts";
import type { Point } from "../../shared/map/model.ts";
import type { Shape } from "./contract.ts";
import { hasPainters, propSwatch } from "./map/swatches.ts";
import { along, apart, around, cellBox, middleOf, TAU, times, union } from "./maths.ts";
import { BONE, NIGHT, TONES } from "./palette.ts";
import type { Pen } from "./pen.ts";
import type { Figure } from "./tokens/figures.ts";

/** Room for the largest prop, turned any way. */
const PROP_CELLS = 4;

/** A faint wash over the cells, with a line around the outside. */
/** One that `strikes` is bold at any size. Any other, such as a walk's range, keeps out of the way. */
function drawArea(pen: Pen, cells: readonly Cell[], color: string, strikes: boolean): void {
  const inside = new Set(cells.map(({ x, y }) => y * 1024 + x));
  const ink = strikes ? { color, width: 0.06 } : { color, alpha: 0.6, width: 0.03 };
  for (const { x, y } of cells) {
    pen.box(cellBox({ x, y }), color, cells.length > 12 && !strikes ? 0.07 : 0.2);
    for (const far of [0, 1]) {
      const step = far * 2 - 1;
      if (!inside.has(y * 1024 + x + step)) pen.segment([x + far, y, x + far, y + 1], ink);
      if (!inside.has((y + step) * 1024 + x)) pen.segment([x, y + far, x + 1, y + far], ink);
    }
  }
}

function drawPath(pen: Pen, route: readonly Point[], color: string): void {
  const end = route.at(-1) as Point;
  for (const dot of times((route.length - 1) * 4, (i) => along(route, i / 4))) {
    if (apart(dot, end) < 0.48) continue;
    pen.disc(dot, 0.075, NIGHT, 0.45);
    pen.disc(dot, 0.05, color);
  }
  pen.disc(end, 0.4, NIGHT, 0.72);
  pen.ring(end, 0.4, { color, width: 0.035 });
}

/** Draws a tool's shape: what lies on the floor with `ground`, and what must be read with `air`. */
export function drawShape(ground: Pen, air: Pen, shape: Shape, figures: readonly Figure[]): void {
  const color = "tone" in shape ? TONES[shape.tone] : BONE;
  const ink = { color, width: 0.05 };
  const caption = (text: string | undefined, at: Point, plated = true): void => {
    if (text) air.text(text, at, { size: 15, color, plated });
  };
  switch (shape.kind) {
    case "path": {
      const route = [shape.from, ...shape.steps].map(centreOf);
      if (shape.steps.length === 0) break;
      drawPath(ground, route, color);
      caption(shape.label, route.at(-1) as Point, shape.label.length > 6);
      break;
    }
    case "cells":
      drawArea(ground, shape.cells, color, shape.tone === "magick" || shape.tone === "harm");
      break;
    case "target": {
      const figure = figures.find(({ creature }) => creature.id === shape.creature);
      if (!figure) break;
      ground.glow(figure.at, 1.1, { color, shine: false });
      for (const bracket of [
        { color: NIGHT, alpha: 0.6, width: 0.11 },
        { color: BONE, width: 0.05 },
      ]) {
        times(4, (i) =>
          air.ring(figure.at, 0.6 * figure.scale, bracket, (i * TAU) / 4 + 0.45, ((i + 1) * TAU) / 4 - 0.45),
        );
      }
      break;
    }
    case "line": {
      const [first, last] = [shape.points[0], shape.points.at(-1)];
      if (!first || !last) break;
      air.line(shape.points, { color: NIGHT, alpha: 0.5, width: 0.11 });
      air.line(shape.points, ink);
      for (const end of [first, last]) air.disc(end, 0.09, color);
      caption(shape.label, { x: last.x, y: last.y - 26 / air.easel.camera.zoom });
      break;
    }
    case "box": {
      const { from, to } = shape;
      const box = union(around(from, 0), around(to, 0));
      air.box(box, color, 0.12);
      air.outline(box, { color, width: 0.03 });
      caption(shape.label, middleOf(box));
      break;
    }
    case "ring":
      ground.disc(shape.at, shape.radius, color, 0.08);
      air.ring(shape.at, shape.radius, { color, width: 0.035, alpha: 0.85 });
      break;
    case "ghost":
      air.disc(centreOf(shape.at), 0.43, NIGHT, 0.5);
      air.ring(centreOf(shape.at), 0.43, { color, width: 0.04, alpha: 0.7 });
      air.icon(shape.icon, centreOf(shape.at), 0.58, { color, alpha: 0.75 });
      break;
    case "prop": {
      const { prop } = shape;
      const texture = air.easel.textures.get(`prop ${prop.kind} ${prop.turn} ${hasPainters()}`, () =>
        propSwatch(prop.kind, PROP_CELLS, prop.turn),
      );
      air.stamp(texture, prop, PROP_CELLS, { alpha: 0.75 });
    }
  }
}
