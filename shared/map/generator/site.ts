import type { Cell } from "../../engine/values.ts";
import { cellsBetween, plus, SIDEWAYS, sameCell } from "../cells.ts";
import { PROPS, type PropKind } from "../model.ts";
import { CHAMFERS, GROUNDS, PROP_LETTERS, SIGNS } from "./legend.ts";
import type { Random } from "./random.ts";
import { cellsOf, Sheet } from "./sheet.ts";

export interface Room {
  /** Every passage leads here. */
  readonly centre: Cell;
  readonly cells: readonly Cell[];
}

const BLOCKING = new Set([
  SIGNS.rock,
  ...CHAMFERS,
  ...(Object.keys(PROPS) as PropKind[]).filter((kind) => PROPS[kind].solid).map((kind) => PROP_LETTERS[kind]),
]);

/** The cells around a rectangle, in order, each beside the next. */
function ringOf({ x, y }: Cell, width: number, height: number): Cell[] {
  const ring: Cell[] = [];
  for (let at = -1; at < width; at++) ring.push({ x: x + at, y: y - 1 });
  for (let at = -1; at < height; at++) ring.push({ x: x + width, y: y + at });
  for (let at = width; at >= 0; at--) ring.push({ x: x + at, y: y + height });
  for (let at = height; at >= 0; at--) ring.push({ x: x - 1, y: y + at });
  return ring;
}

/** A lair being dug and furnished. Nothing that is placed through it can cut one part off from another. */
export class Site extends Sheet {
  readonly random: Random;

  constructor(width: number, height: number, random: Random) {
    super(width, height);
    this.random = random;
  }

  /** Turns rock into floor, but never the rim of the map. Returns the cells that are now open. */
  dig(ground: string, cells: readonly Cell[]): Cell[] {
    const inside = cells.filter(({ x, y }) => x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1);
    this.set(ground, ...inside.filter((cell) => this.isRock(cell)));
    return inside;
  }

  digRoom(ground: string, centre: Cell, reachX: number, reachY: number): Room {
    const corner = { x: centre.x - reachX, y: centre.y - reachY };
    return { centre, cells: this.dig(ground, cellsOf(corner, 2 * reachX + 1, 2 * reachY + 1)) };
  }

  /** Dry floor with nothing on it. */
  isBare(cell: Cell): boolean {
    return (GROUNDS as readonly string[]).includes(this.at(cell));
  }

  rockSides(cell: Cell): Cell[] {
    return SIDEWAYS.filter((side) => this.isRock(plus(cell, side)));
  }

  /** The open cells around a rectangle are one unbroken arc, so every way through it has a way around it. */
  #canBlock(corner: Cell, width: number, height: number): boolean {
    const open = ringOf(corner, width, height).map((cell) => !BLOCKING.has(this.at(cell)));
    return open.filter((isOpen, index) => isOpen && !open[(index || open.length) - 1]).length <= 1;
  }

  /** Returns false where it does not fit, or would bar the way. */
  place(kind: PropKind, corner: Cell, turned = false): boolean {
    const [across, down] = PROPS[kind].size;
    const [width, height] = turned ? [down, across] : [across, down];
    const cells = cellsOf(corner, width, height);
    if (!cells.every((cell) => this.isBare(cell))) return false;
    if (PROPS[kind].solid && !this.#canBlock(corner, width, height)) return false;
    // A plan could not tell two long props apart if they touched.
    const letter = PROP_LETTERS[kind];
    if (cells.length > 1 && ringOf(corner, width, height).some((cell) => this.at(cell) === letter)) return false;
    this.set(letter, ...cells);
    return true;
  }

  /** Cuts off each corner of a room that no passage has opened. */
  chamfer({ cells }: Room): void {
    for (const cell of cells) {
      const [one, other, third] = this.rockSides(cell);
      if (!one || !other || third || !this.#canBlock(cell, 1, 1)) continue;
      const outward = plus(one, other);
      if (outward.x !== 0 && outward.y !== 0) this.set(CHAMFERS[outward.x === outward.y ? 0 : 1], cell);
    }
  }

  /** Hangs a door wherever a narrow passage meets a room. */
  hangDoors(passage: readonly Cell[], rooms: readonly Room[], letter: string): void {
    const isInRoom = (cell: Cell): boolean => rooms.some(({ cells }) => cells.some((it) => sameCell(it, cell)));
    for (const cell of passage) {
      const [one, other, third] = this.rockSides(cell);
      const isNarrow = one && other && !third && one.x === -other.x && one.y === -other.y;
      const near = SIDEWAYS.map((side) => plus(cell, side)).filter((it) => !this.isRock(it));
      if (isNarrow && near.some(isInRoom) && near.every((it) => this.isBare(it))) this.set(letter, cell);
    }
  }
}

/** The cells from one to another, first across and then down. */
export function elbow(from: Cell, to: Cell): Cell[] {
  const corner = { x: to.x, y: from.y };
  return [...cellsBetween(from, corner), ...cellsBetween(corner, to)];
}
