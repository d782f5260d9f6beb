import type { View } from "../../engine/game.ts";
import { latest } from "../../engine/latest.ts";
import { memo } from "../../engine/memo.ts";
import type { Cell, SceneId } from "../../engine/values.ts";
import { hasBit, joined, NO_ROWS, type Rows } from "../../map/cell-set.ts";
import { cellAt, cellsAround, centreOf } from "../../map/cells.ts";
import { chunkKey, cornerOf } from "../../map/chunks.ts";
import { type Field, recast } from "../../map/field.ts";
import type { Geometry } from "../../map/geometry.ts";
import { isClear } from "../../map/lines.ts";
import { CHUNK, type Light } from "../../map/model.ts";
import { creaturesIn } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { ofScene } from "../scenes/whereabouts.ts";

const bearersAmong = memo((creatures: readonly Creature[]) => creatures.filter((it) => it.light > 0 && !it.hidden));

/** Those whose light falls on a scene. A hidden creature's would give it away. */
export const bearersIn = (view: View, scene: SceneId): Creature[] => bearersAmong(creaturesIn(view, scene));

/** A light shines from the nearest centre on its own side of the walls. */
function sourceOf(geometry: Geometry, light: Light): Cell {
  const { x, y } = cellAt(light);
  const own = { x: Math.min(x, geometry.map.width - 1), y: Math.min(y, geometry.map.height - 1) };
  const isOpen = (cell: Cell): boolean =>
    geometry.contains(cell.x, cell.y) && isClear(geometry, light, centreOf(cell), "sight");
  return isOpen(own) ? own : (cellsAround(light, 1).find(isOpen) ?? own);
}

const latestFields = new WeakMap<Light, Field>();

/** Where a map's fixed lights fall. A light is cast when a chunk within its reach is first asked about. */
class Lamplight {
  readonly #geometry: Geometry;
  readonly #lights: readonly Light[];
  readonly #near: (readonly Light[] | undefined)[] = [];
  readonly #lit: (Rows | undefined)[] = [];

  constructor(geometry: Geometry, lights: readonly Light[]) {
    this.#geometry = geometry;
    this.#lights = lights;
  }

  fallsOn(x: number, y: number): boolean {
    return hasBit(this.rowsOf(chunkKey(x, y)), x, y);
  }

  rowsOf(key: number): Rows {
    this.#lit[key] ??= this.#castInto(key);
    return this.#lit[key];
  }

  /** The lights that might reach a chunk. None is cast to find out. */
  near(key: number): readonly Light[] {
    if (this.#near[key]) return this.#near[key];
    const { x, y } = cornerOf(key);
    const away = (light: Light): number =>
      Math.max(Math.abs(light.x - x - CHUNK / 2), Math.abs(light.y - y - CHUNK / 2));
    this.#near[key] = this.#lights.filter((light) => away(light) <= CHUNK / 2 + light.radius + 1);
    return this.#near[key];
  }

  #castInto(key: number): Rows {
    let lit = NO_ROWS;
    for (const light of this.near(key)) {
      const field = recast(latestFields.get(light), this.#geometry, sourceOf(this.#geometry, light), light.radius);
      latestFields.set(light, field);
      lit = joined(lit, field.cells.rowsOf(key));
    }
    return lit;
  }
}

const lamplights = latest(
  (geometry: Geometry, lights: View["lights"]) => new Lamplight(geometry, ofScene(lights, geometry.map.id)),
);

export const lamplightOf = (view: View, geometry: Geometry): Lamplight => lamplights(geometry, view.lights);
