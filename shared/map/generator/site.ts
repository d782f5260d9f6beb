import { PROPS, type PropKind } from "../model.ts";
import { CHAMFERS, GROUNDS, PROP_LETTERS, SIGNS } from "./legend.ts";
import type { Random } from "./random.ts";
import { DOWN, Sheet, SIDES, type Spot, spotAt, spotsOf, xOf, yOf } from "./sheet.ts";

export interface Room {
  /** Every passage leads here. */
  readonly centre: Spot;
  readonly cells: readonly Spot[];
}

const BLOCKING = new Set([
  SIGNS.rock,
  ...CHAMFERS,
  ...(Object.keys(PROPS) as PropKind[]).filter((kind) => PROPS[kind].solid).map((kind) => PROP_LETTERS[kind]),
]);

/** Each choice of `SIDES`, under a bit for each. */
const SOME_SIDES = Array.from({ length: 16 }, (_, bits) => SIDES.filter((_, index) => bits & (1 << index)));

/** The cells around a rectangle, in order, each beside the next. */
function ringOf(corner: Spot, width: number, height: number): Spot[] {
  const ring: Spot[] = [];
  for (let at = -1; at < width; at++) ring.push(corner + spotAt(at, -1));
  for (let at = -1; at < height; at++) ring.push(corner + spotAt(width, at));
  for (let at = width; at >= 0; at--) ring.push(corner + spotAt(at, height));
  for (let at = height; at >= 0; at--) ring.push(corner + spotAt(-1, at));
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
  dig(ground: string, cells: readonly Spot[]): Spot[] {
    const inside = cells.filter(
      (it) => xOf(it) > 0 && yOf(it) > 0 && xOf(it) < this.width - 1 && yOf(it) < this.height - 1,
    );
    for (const cell of inside) if (this.isRock(cell)) this.set(ground, cell);
    return inside;
  }

  digRoom(ground: string, centre: Spot, reachX: number, reachY: number): Room {
    const corner = centre - spotAt(reachX, reachY);
    return { centre, cells: this.dig(ground, spotsOf(corner, 2 * reachX + 1, 2 * reachY + 1)) };
  }

  /** Dry floor with nothing on it. */
  isBare(cell: Spot): boolean {
    return (GROUNDS as readonly string[]).includes(this.at(cell));
  }

  rockSides(cell: Spot): readonly Spot[] {
    let bits = 0;
    for (let side = 0; side < SIDES.length; side++) if (this.isRock(cell + (SIDES[side] as Spot))) bits |= 1 << side;
    return SOME_SIDES[bits] as Spot[];
  }

  /** The open cells around a rectangle are one unbroken arc, so every way through it has a way around it. */
  #canBlock(corner: Spot, width: number, height: number): boolean {
    let arcs = 0;
    let wasOpen = !BLOCKING.has(this.at(corner - 1));
    for (const cell of ringOf(corner, width, height)) {
      const isOpen = !BLOCKING.has(this.at(cell));
      if (isOpen && !wasOpen) arcs++;
      wasOpen = isOpen;
    }
    return arcs <= 1;
  }

  /** Returns false where it does not fit, or would bar the way. */
  place(kind: PropKind, corner: Spot, turned = false): boolean {
    if (!this.isBare(corner)) return false;
    const { size, solid } = PROPS[kind];
    const width = turned ? size[1] : size[0];
    const height = turned ? size[0] : size[1];
    const cells = spotsOf(corner, width, height);
    if (!cells.every((cell) => this.isBare(cell))) return false;
    if (solid && !this.#canBlock(corner, width, height)) return false;
    // A plan could not tell two long props apart if they touched.
    const letter = PROP_LETTERS[kind];
    if (cells.length > 1 && ringOf(corner, width, height).some((cell) => this.at(cell) === letter)) return false;
    this.setAll(letter, cells);
    return true;
  }

  /** Cuts off each corner among some cells that no passage has opened. */
  chamfer(cells: readonly Spot[]): void {
    for (const cell of cells) {
      const sides = this.rockSides(cell);
      const outward = sides.length === 2 ? (sides[0] as Spot) + (sides[1] as Spot) : 0;
      if (outward !== 0 && this.#canBlock(cell, 1, 1)) this.set(CHAMFERS[Math.abs(outward) > DOWN ? 0 : 1], cell);
    }
  }

  /** Hangs a door wherever a narrow passage meets a room. */
  hangDoors(passage: readonly Spot[], rooms: readonly Room[], letter: string): void {
    const isInRoom = (cell: Spot): boolean => rooms.some(({ cells }) => cells.includes(cell));
    for (const cell of passage) {
      const sides = this.rockSides(cell);
      if (sides.length !== 2 || sides[0] !== -(sides[1] as Spot)) continue;
      const near = SIDES.map((side) => cell + side).filter((it) => !this.isRock(it));
      if (near.some(isInRoom) && near.every((it) => this.isBare(it))) this.set(letter, cell);
    }
  }
}

/** The cells from one to another, first across and then down. */
export function elbow(from: Spot, to: Spot): Spot[] {
  const corner = spotAt(xOf(to), yOf(from));
  const cells: Spot[] = [];
  for (let cell = Math.min(from, corner); cell <= Math.max(from, corner); cell++) cells.push(cell);
  for (let cell = Math.min(corner, to); cell <= Math.max(corner, to); cell += DOWN) cells.push(cell);
  return cells;
}
