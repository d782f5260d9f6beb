import { recordsOf } from "../../engine/collection.ts";
import type { View } from "../../engine/game.ts";
import { latest } from "../../engine/latest.ts";
import { memo } from "../../engine/memo.ts";
import { scenePart } from "../../engine/per-scene.ts";
import type { Cell, SceneId } from "../../engine/values.ts";
import { type CellSet, hasBit, joined, NO_ROWS, type Rows, span } from "../../map/cell-set.ts";
import { cellAt, cellsAround, centreOf } from "../../map/cells.ts";
import { chunkKey, cornerOf } from "../../map/chunks.ts";
import { type Field, recast } from "../../map/field.ts";
import type { Geometry } from "../../map/geometry.ts";
import { isClear } from "../../map/lines.ts";
import { CHUNK, type Light } from "../../map/model.ts";
import { creaturesIn } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";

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

/** Whether a light might reach any of some cells of a chunk. */
function mayReach(light: Light, key: number, cells: Rows): boolean {
  const { x, y } = cornerOf(key);
  const reach = reachOf(light);
  const across = span(Math.ceil(light.x - 0.5 - reach) - x, Math.floor(light.x - 0.5 + reach) - x);
  const last = Math.min(CHUNK - 1, light.y - 0.5 + reach - y);
  for (let row = Math.max(0, Math.ceil(light.y - 0.5 - reach) - y); row <= last; row++) {
    if ((cells[row] as number) & across) return true;
  }
  return false;
}

/** What has been cast into a chunk, and the lights near it that have yet to be. */
interface Glow {
  lit: Rows;
  uncast: readonly Light[];
}

/** Where a map's fixed lights fall. A light is cast when a cell within its reach is first asked about. */
class Lamplight {
  readonly #geometry: Geometry;
  readonly #lights: readonly Light[];
  readonly #glows: (Glow | undefined)[] = [];

  constructor(geometry: Geometry, lights: readonly Light[]) {
    this.#geometry = geometry;
    this.#lights = lights;
  }

  /** No light is cast to find out. */
  mayFallIn(key: number): boolean {
    const { lit, uncast } = this.#glowIn(key);
    return lit !== NO_ROWS || uncast.length > 0;
  }

  fallsOn(x: number, y: number): boolean {
    return hasBit(
      this.#cast(chunkKey(x, y), (light) => awayFrom(light, x, y) <= reachOf(light)),
      x,
      y,
    );
  }

  /** Adds to `seen` those of some cells on which a light falls. */
  pickOut(cells: CellSet, seen: CellSet): void {
    for (const key of cells.keys) {
      const [wanted, had] = [cells.rowsOf(key), seen.rowsOf(key)];
      const dark = wanted.map((bits, row) => bits & ~(had[row] as number));
      const lit = this.#cast(key, (light) => mayReach(light, key, dark));
      for (let row = 0; row < CHUNK; row++) seen.addRow(key, row, (dark[row] as number) & (lit[row] as number));
    }
  }

  #glowIn(key: number): Glow {
    if (this.#glows[key]) return this.#glows[key];
    const { x, y } = cornerOf(key);
    const isNear = (light: Light): boolean => awayFrom(light, x + MIDDLE, y + MIDDLE) <= MIDDLE + reachOf(light);
    this.#glows[key] = { lit: NO_ROWS, uncast: this.#lights.filter(isNear) };
    return this.#glows[key];
  }

  #cast(key: number, isWanted: (light: Light) => boolean): Rows {
    const glow = this.#glowIn(key);
    for (const light of glow.uncast) {
      if (!isWanted(light)) continue;
      const field = recast(latestFields.get(light), this.#geometry, sourceOf(this.#geometry, light), light.radius);
      latestFields.set(light, field);
      glow.lit = joined(glow.lit, field.cells.rowsOf(key));
      glow.uncast = glow.uncast.filter((other) => other !== light);
    }
    return glow.lit;
  }
}

const lamplights = latest((geometry: Geometry, lights: View["lights"]) => new Lamplight(geometry, recordsOf(lights)));

export const lamplightOf = (view: View, geometry: Geometry): Lamplight =>
  lamplights(geometry, scenePart(view.lights, geometry.map.id));
