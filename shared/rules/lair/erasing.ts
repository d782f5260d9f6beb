import * as z from "zod";
import { ofScene } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type SceneId, sceneId } from "../../engine/values.ts";
import { cellAt, cellsAround, propCovers } from "../../map/cells.ts";
import { chunkKey } from "../../map/chunks.ts";
import type { Geometry } from "../../map/geometry.ts";
import {
  GLOWS,
  type Light,
  type Mark,
  type Point,
  type Portal,
  type Prop,
  point,
  ROCK,
  type Segment,
} from "../../map/model.ts";
import { besideAt, distanceTo } from "../../map/segments.ts";
import { portalAt } from "./doors.ts";
import { propsOf } from "./furnishing.ts";
import { carryOut, findGeometry, type Works } from "./ground.ts";
import { Groundwork } from "./groundwork.ts";

export type Thing =
  | { kind: "mark"; mark: Mark }
  | { kind: "portal"; portal: Portal }
  | { kind: "prop"; prop: Prop }
  | { kind: "light"; light: Light }
  | { kind: "wall"; line: Segment };

const isAt = (a: Point, b: Point, slack: number): boolean => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= slack ** 2;

export const markAt = (view: View, scene: SceneId, at: Point): Mark | undefined =>
  ofScene(view.marks, scene).find((mark) => isAt(mark, at, 0.5));

/** One cell's piece of the nearest wall. */
export function wallAt(geometry: Geometry, at: Point, slack: number): Segment | undefined {
  const away = (line: Segment): number => distanceTo(line, at.x, at.y);
  return cellsAround(at, 1)
    .flatMap(({ x, y }) => geometry.barriersIn(x, y))
    .flatMap(({ line, portal }) => (portal || away(line) > slack ? [] : [line]))
    .sort((a, b) => away(a) - away(b))[0];
}

/** What a click at a point is aimed at: small things before large ones, and the prop that was put down last. */
function thingAt(view: View, scene: SceneId, at: Point): Thing | null {
  const mark = markAt(view, scene, at);
  if (mark) return { kind: "mark", mark };
  const portal = portalAt(view, scene, at);
  if (portal) return { kind: "portal", portal };
  const line = wallAt(findGeometry(view, scene), at, 0.22);
  if (line) return { kind: "wall", line };
  const prop = propsOf(view, scene).findLast((it) => isAt(it, at, 2.2) && propCovers(it, at));
  const light = ofScene(view.lights, scene).find((it) => isAt(it, at, 0.4) && !(prop && isAt(it, prop, 0.01)));
  if (light) return { kind: "light", light };
  return prop ? { kind: "prop", prop } : null;
}

function without(view: View, scene: SceneId, thing: Thing): Works {
  const work = new Groundwork(view, scene);
  switch (thing.kind) {
    case "mark":
      return { chunks: [], gone: { marks: [thing.mark] } };
    case "light":
      return { chunks: [], gone: { lights: [thing.light] } };
    case "wall":
      work.breach([thing.line]);
      return { chunks: work.done() };
    case "portal": {
      const geometry = findGeometry(view, scene);
      const isOnRock = [-0.5, 0.5]
        .map((side) => besideAt(thing.portal.line, 0.5, side))
        .some(({ x, y }) => geometry.floorAt(Math.floor(x), Math.floor(y)) === ROCK);
      // Between two floors it leaves a doorway.
      if (isOnRock) work.build([thing.portal.line], []);
      return { chunks: work.done(), gone: { portals: [thing.portal] } };
    }
    case "prop": {
      const { x, y } = cellAt(thing.prop);
      work.changeProps(chunkKey(x, y), (props) => props.filter((prop) => prop !== thing.prop));
      const lights = GLOWS[thing.prop.kind] ? ofScene(view.lights, scene) : [];
      return { chunks: work.done(), gone: { lights: lights.filter((light) => isAt(light, thing.prop, 0.01)) } };
    }
  }
}

export const eraseAt = command({
  shape: z.object({ scene: sceneId, at: point }),
  by: "gm",
  plan(view, { scene, at }) {
    const thing = thingAt(view, scene, at) ?? refuse("There is nothing here to erase.");
    return { thing, ...without(view, scene, thing) };
  },
  apply: (play, plan) => carryOut(play, plan),
  label: ({ thing }) =>
    `the erasing of a ${thing.kind === "mark" ? thing.mark.kind : thing.kind.replace("portal", "door")}`,
});
