import type { View } from "../../engine/game.ts";
import { latest } from "../../engine/latest.ts";
import { memo } from "../../engine/memo.ts";
import type { Cell, SceneId } from "../../engine/values.ts";
import { type CellSet, span } from "../../map/cell-set.ts";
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

/** From a light to a cell's centre, across or down, whichever is more. */
const awayFrom = (light: Light, x: number, y: number): number =>
  Math.max(Math.abs(light.x - x - 0.5), Math.abs(light.y - y - 0.5));
/** Its source may be the centre of the next cell. */
const reachOf = ({ radius }: Light): number => radius + 1.5;
const MIDDLE = (CHUNK - 1) / 2;

const latestFields = new WeakMap<Light, Field>();

/** Where a map's fixed lights fall. A light is cast when a cell within its reach is first asked about. */
class Lamplight {
  readonly #geometry: Geometry;
  readonly #lights: readonly Light[];
  readonly #near: (readonly Light[] | undefined)[] = [];
  readonly #fields = new Map<Light, CellSet>();

  constructor(geometry: Geometry, lights: readonly Light[]) {
    this.#geometry = geometry;
    this.#lights = lights;
  }

  fallsOn(x: number, y: number): boolean {
    const isLitBy = (light: Light): boolean =>
      awayFrom(light, x, y) <= reachOf(light) && this.#fieldOf(light).has(x, y);
    return this.near(chunkKey(x, y)).some(isLitBy);
  }

  /** Adds to `lit` those of some cells on which a light falls. */
  pickOut(cells: CellSet, lit: CellSet): void {
    for (const key of cells.keys) {
      const { x, y } = cornerOf(key);
      const wanted = cells.rowsOf(key);
      for (const light of this.near(key)) {
        const reach = reachOf(light);
        const across = span(Math.ceil(light.x - 0.5 - reach) - x, Math.floor(light.x - 0.5 + reach) - x);
        const last = Math.min(CHUNK - 1, light.y - 0.5 + reach - y);
        let field: CellSet | undefined;
        for (let row = Math.max(0, Math.ceil(light.y - 0.5 - reach) - y); row <= last; row++) {
          const dark = (wanted[row] as number) & across & ~(lit.rowsOf(key)[row] as number);
          if (dark === 0) continue;
          field ??= this.#fieldOf(light);
          lit.addRow(key, row, dark & (field.rowsOf(key)[row] as number));
        }
      }
    }
  }

  /** The lights that might reach a chunk. None is cast to find out. */
  near(key: number): readonly Light[] {
    if (this.#near[key]) return this.#near[key];
    const { x, y } = cornerOf(key);
    const isNear = (light: Light): boolean => awayFrom(light, x + MIDDLE, y + MIDDLE) <= MIDDLE + reachOf(light);
    this.#near[key] = this.#lights.filter(isNear);
    return this.#near[key];
  }

  #fieldOf(light: Light): CellSet {
    const known = this.#fields.get(light);
    if (known) return known;
    const field = recast(latestFields.get(light), this.#geometry, sourceOf(this.#geometry, light), light.radius);
    latestFields.set(light, field);
    this.#fields.set(light, field.cells);
    return field.cells;
  }
}

const lamplights = latest(
  (geometry: Geometry, lights: View["lights"]) => new Lamplight(geometry, ofScene(lights, geometry.map.id)),
);

export const lamplightOf = (view: View, geometry: Geometry): Lamplight => lamplights(geometry, view.lights);
