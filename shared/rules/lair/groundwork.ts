import { ofScene } from "../../engine/collection.ts";
import type { View } from "../../engine/game.ts";
import { isShallowEqual } from "../../engine/memo.ts";
import { refuse } from "../../engine/refusal.ts";
import type { SceneId } from "../../engine/values.ts";
import { type CellSet, withLetter } from "../../map/cell-set.ts";
import { chunkOfKey } from "../../map/chunks.ts";
import { chunkId, MAX_WALLS, type Prop, type Segment, type Terrain } from "../../map/model.ts";
import { wallsAsText, wallsByChunk, wallsOf } from "../../map/terrain.ts";
import { mergeWalls, withoutGaps } from "../../map/walls.ts";

/** The length of "[0,0,0,1],", the shortest that a wall can be as text. */
const SHORTEST_WALL = 10;

interface Draft {
  readonly before: Terrain;
  floor: string;
  props: Prop[];
  /** Null while they are untouched. */
  walls: readonly Segment[] | null;
}

/** New versions of a map's chunks. A plan gathers them, so that it can refuse a map with too many walls. */
export class Groundwork {
  readonly #view: View;
  readonly #scene: SceneId;
  readonly #drafts = new Map<number, Draft>();

  constructor(view: View, scene: SceneId) {
    this.#view = view;
    this.#scene = scene;
  }

  #draft(key: number): Draft | undefined {
    if (!this.#drafts.has(key)) {
      const { column, row } = chunkOfKey(key);
      const before = this.#view.terrain[chunkId(this.#scene, column, row)];
      if (before) this.#drafts.set(key, { before, floor: before.floor, props: before.props, walls: null });
    }
    return this.#drafts.get(key);
  }

  #changeWalls(key: number, next: (now: readonly Segment[]) => readonly Segment[]): void {
    const draft = this.#draft(key);
    if (draft) draft.walls = next(draft.walls ?? wallsOf(draft.before));
  }

  changeProps(key: number, next: (now: Prop[]) => Prop[]): void {
    const draft = this.#draft(key);
    if (draft) draft.props = next(draft.props);
  }

  lay(cells: CellSet, letter: string): void {
    for (const key of cells.keys) {
      const draft = this.#draft(key);
      if (draft) draft.floor = withLetter(draft.floor, cells.rowsOf(key), letter);
    }
  }

  /** New walls join those that they continue, and leave every portal open. */
  build(walls: readonly Segment[], portals = ofScene(this.#view.portals, this.#scene)): void {
    const gaps = wallsByChunk(portals.map(({ line }) => line));
    for (const [key, added] of wallsByChunk(walls)) {
      this.#changeWalls(key, (now) => mergeWalls([...now, ...withoutGaps(added, gaps.get(key) ?? [])]));
    }
  }

  breach(gaps: readonly Segment[]): void {
    for (const [key, inChunk] of wallsByChunk(mergeWalls(gaps))) {
      this.#changeWalls(key, (now) => withoutGaps(now, inChunk));
    }
  }

  /** Takes every wall out of a chunk. */
  raze(key: number): void {
    const draft = this.#draft(key);
    if (draft) draft.walls = [];
  }

  /** The chunks that differ. */
  done(): Terrain[] {
    const changed = new Map<string, Terrain>();
    let hasNewWalls = false;
    for (const { before, floor, ...draft } of this.#drafts.values()) {
      const walls = draft.walls ? wallsAsText(draft.walls) : before.walls;
      const props = isShallowEqual(draft.props, before.props) ? before.props : draft.props;
      if (floor === before.floor && walls === before.walls && props === before.props) continue;
      changed.set(before.id, { ...before, floor, walls, props });
      hasNewWalls ||= walls !== before.walls;
    }
    if (hasNewWalls)
      checkWalls(ofScene(this.#view.terrain, this.#scene).map((chunk) => changed.get(chunk.id) ?? chunk));
    return [...changed.values()];
  }
}

function checkWalls(chunks: readonly Terrain[]): void {
  const total = (count: (chunk: Terrain) => number): number => chunks.reduce((sum, chunk) => sum + count(chunk), 0);
  if (total(({ walls }) => walls.length) / SHORTEST_WALL <= MAX_WALLS) return;
  // A wall that runs through several chunks is stored in pieces, and counts once.
  if (total((chunk) => wallsOf(chunk).length) > MAX_WALLS && mergeWalls(chunks.flatMap(wallsOf)).length > MAX_WALLS) {
    refuse(`A map holds at most ${MAX_WALLS.toLocaleString("en")} wall segments.`);
  }
}
