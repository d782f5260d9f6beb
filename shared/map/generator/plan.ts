import type { Cell } from "../../engine/values.ts";
import { cellOfKey, centreOf } from "../cells.ts";
import {
  type Blueprint,
  FLOORS,
  type Floor,
  GLOWS,
  PROPS,
  type Prop,
  type PropKind,
  ROCK,
  type Segment,
} from "../model.ts";
import { edgeBetween, outlineWalls } from "../outline.ts";
import { mergeWalls } from "../walls.ts";
import { CHAMFERS, GROUNDS, PROP_LETTERS, SIGNS, STREWN } from "./legend.ts";
import { Random } from "./random.ts";
import { Sheet, SIDES, type Spot, spotsOf, squareAround, xOf, yOf } from "./sheet.ts";

type Caption = Pick<Blueprint["marks"][number], "kind" | "text">;

/** A map written in the letters of `legend.ts`, one a cell. */
export interface Plan extends Pick<Blueprint, "name" | "wallStyle" | "ambient"> {
  /** What each letter of `GROUNDS` stands for. */
  readonly floors: readonly [Floor, ...Floor[]];
  /** By the letter that gives each its place. */
  readonly marks: Readonly<Record<string, Caption>>;
  readonly rows: string;
}

export const label = (text: string): Caption => ({ kind: "label", text });
export const note = (text: string): Caption => ({ kind: "note", text });

/** The cells that have a letter, row by row. */
type Find = (letter: string) => readonly Spot[];

/** The commonest floor beside a cell, where water counts for one less. The first side wins a tie. */
function floorBeside(floor: Sheet, cell: Spot): string {
  let best = ROCK;
  let most = -1;
  for (const side of SIDES) {
    const letter = floor.at(cell + side);
    if (letter === ROCK || letter === best) continue;
    let share = letter === FLOORS.water ? -1 : 0;
    for (const other of SIDES) if (floor.at(cell + other) === letter) share++;
    if (share <= most) continue;
    best = letter;
    most = share;
  }
  return best;
}

/** A cell that shows something other than floor takes its floor from its neighbours, and dry ground if it can. */
function floorOf(sheet: Sheet, find: Find, plan: Plan): string[] {
  const floor = new Sheet(sheet.width, sheet.height);
  floor.setAll(FLOORS.water, find(SIGNS.water));
  for (const [index, name] of plan.floors.entries()) floor.setAll(FLOORS[name], find(GROUNDS[index] as string));
  let bare = sheet.open().filter((cell) => floor.isRock(cell));
  for (let reach = 0; reach < 4; reach++) {
    const borrowed = bare.map((cell) => floorBeside(floor, cell));
    bare.forEach((cell, index) => void floor.set(borrowed[index] as string, cell));
    bare = bare.filter((cell) => floor.isRock(cell));
  }
  floor.setAll(FLOORS[plan.floors[0]], bare);
  return floor.rows();
}

/** A cut corner has a wall through it in place of the two around it. */
function wallsOf(rows: readonly string[], find: Find): Segment[] {
  const [rising, falling] = CHAMFERS;
  const cuts = mergeWalls([
    ...find(rising)
      .map(cellOfKey)
      .map(({ x, y }): Segment => [x, y + 1, x + 1, y]),
    ...find(falling)
      .map(cellOfKey)
      .map(({ x, y }): Segment => [x, y, x + 1, y + 1]),
  ]);
  return outlineWalls(rows, (x, y) => rows[y]?.[x] === rising || rows[y]?.[x] === falling).concat(cuts);
}

/** A door or window lies across its passage, flush with the wall of the roomier side. */
function portalsOf(sheet: Sheet, find: Find): Blueprint["portals"] {
  const roominess = (cell: Spot): number =>
    sheet.isRock(cell) ? 0 : squareAround(cell, 1).filter((it) => !sheet.isRock(it)).length;
  const cells = [SIGNS.door, SIGNS.locked, SIGNS.secret, SIGNS.window].flatMap(find);
  return cells
    .sort((a, b) => a - b)
    .map((cell) => {
      const letter = sheet.at(cell);
      const room = SIDES.map((side) => roominess(cell + side));
      const beyond = cell + (SIDES[room.indexOf(Math.max(...room))] as Spot);
      const kind = letter === SIGNS.secret ? "secret" : letter === SIGNS.window ? "window" : "door";
      return {
        kind,
        line: edgeBetween(cellOfKey(cell), cellOfKey(beyond)),
        open: false,
        locked: letter === SIGNS.locked,
      };
    });
}

function propsOf(sheet: Sheet, find: Find): Prop[] {
  const used = new Sheet(sheet.width, sheet.height);
  const random = new Random("props");
  const props: Prop[] = [];
  for (const kind of Object.keys(PROP_LETTERS) as PropKind[]) {
    const letter = PROP_LETTERS[kind];
    const [across, down] = PROPS[kind].size;
    const isStrewn = STREWN.includes(kind);
    const fits = (cell: Spot, width: number, height: number): boolean =>
      spotsOf(cell, width, height).every((it) => sheet.at(it) === letter && used.isRock(it));
    for (const cell of find(letter)) {
      if (!used.isRock(cell)) continue;
      const isTurned = !fits(cell, across, down);
      const width = isTurned ? down : across;
      const height = isTurned ? across : down;
      if (isTurned && !fits(cell, width, height))
        throw new Error(`The ${kind} at ${xOf(cell)}, ${yOf(cell)} is not of its size`);
      used.setAll(letter, spotsOf(cell, width, height));
      const turn = isStrewn ? random.between(0, 359) : isTurned ? 90 : 0;
      props.push({ kind, x: xOf(cell) + width / 2, y: yOf(cell) + height / 2, turn });
    }
  }
  const sigils = props.filter(({ kind }) => kind === "altar").map((altar): Prop => ({ ...altar, kind: "sigil" }));
  return [...sigils, ...props];
}

function lightsOf(props: readonly Prop[]): Blueprint["lights"] {
  const lights: Blueprint["lights"] = [];
  for (const { kind, x, y } of props) {
    const glow = GLOWS[kind];
    if (glow) lights.push({ x, y, radius: glow.radius, color: glow.color });
  }
  return lights;
}

export function drawPlan(plan: Plan): Blueprint {
  const rows = plan.rows.split("\n");
  const sheet = new Sheet(Math.max(...rows.map((row) => row.trimEnd().length)) + 1, rows.length + 1, rows);
  const letters = sheet.byLetter();
  const find: Find = (letter) => letters[letter.charCodeAt(0)] ?? [];
  const [entrance] = find(SIGNS.entrance).map(cellOfKey);
  const [throne] = find(SIGNS.monarch).map(cellOfKey);
  if (!entrance || !throne) throw new Error(`${plan.name} needs an entrance and a place for the Monarch`);
  const fromThrone = ({ x, y }: Cell): number => Math.hypot(x - throne.x, y - throne.y);
  const props = propsOf(sheet, find);
  return {
    name: plan.name,
    wallStyle: plan.wallStyle,
    ambient: plan.ambient,
    width: sheet.width,
    height: sheet.height,
    entrance,
    floor: floorOf(sheet, find, plan),
    walls: wallsOf(rows, find),
    portals: portalsOf(sheet, find),
    props,
    lights: lightsOf(props),
    marks: Object.entries(plan.marks).flatMap(([letter, caption]) =>
      find(letter).map((cell) => ({ ...caption, ...centreOf(cellOfKey(cell)) })),
    ),
    dens: [
      throne,
      ...find(SIGNS.den)
        .map(cellOfKey)
        .sort((a, b) => fromThrone(a) - fromThrone(b)),
    ],
  };
}
