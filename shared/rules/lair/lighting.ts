import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Cell, SceneId } from "../../engine/values.ts";
import { CellSet, CHUNK_COUNT, cellAt, cellsAround, centreOf, chunkKey, xOfKey, yOfKey } from "../../map/cells.ts";
import { castField } from "../../map/field.ts";
import type { Geometry } from "../../map/geometry.ts";
import { isClear } from "../../map/lines.ts";
import { CHUNK, type Light } from "../../map/model.ts";
import { creaturesIn } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { ofScene } from "./blueprints.ts";

const bearersAmong = memo((creatures: readonly Creature[]) => creatures.filter((it) => it.light > 0 && !it.hidden));

/** Those whose light falls on a scene. A hidden creature's would give it away. */
export const bearersIn = (view: View, scene: SceneId): Creature[] => bearersAmong(creaturesIn(view, scene));

/** A light shines from the nearest centre on its own side of the walls. */
function sourceOf(geometry: Geometry, light: Light): Cell {
  const { x, y } = cellAt(light);
  const own = { x: Math.min(x, geometry.width - 1), y: Math.min(y, geometry.height - 1) };
  const isOpen = (cell: Cell): boolean =>
    geometry.contains(cell.x, cell.y) && isClear(geometry, light, centreOf(cell), "sight");
  return isOpen(own) ? own : (cellsAround(light, 1).find(isOpen) ?? own);
}

/** Where a map's fixed lights fall. A light is cast when a chunk within its reach is first asked about. */
class Lamplight {
  readonly #geometry: Geometry;
  readonly #lit = new CellSet();
  readonly #done = new Uint8Array(CHUNK_COUNT);
  #uncast: readonly Light[];

  constructor(geometry: Geometry, lights: readonly Light[]) {
    this.#geometry = geometry;
    this.#uncast = lights;
  }

  fallsOn(x: number, y: number): boolean {
    if (!this.#done[chunkKey(x, y)]) this.#castAround(x, y);
    return this.#lit.has(x, y);
  }

  #castAround(x: number, y: number): void {
    const middle = (at: number): number => at - (at % CHUNK) + CHUNK / 2;
    const reaches = (light: Light): boolean =>
      Math.max(Math.abs(light.x - middle(x)), Math.abs(light.y - middle(y))) <= CHUNK / 2 + light.radius + 1;
    for (const light of this.#uncast.filter(reaches)) {
      const field = castField(this.#geometry, sourceOf(this.#geometry, light), light.radius);
      for (const key of field) this.#lit.add(xOfKey(key), yOfKey(key));
    }
    this.#uncast = this.#uncast.filter((light) => !reaches(light));
    this.#done[chunkKey(x, y)] = 1;
  }
}

const lamplights = memo((_: Geometry) => new WeakMap<View["lights"], Lamplight>());

export function lamplightOf(view: View, scene: SceneId, geometry: Geometry): Lamplight {
  const known = lamplights(geometry);
  const lamplight = known.get(view.lights) ?? new Lamplight(geometry, ofScene(view.lights, scene));
  known.set(view.lights, lamplight);
  return lamplight;
}
