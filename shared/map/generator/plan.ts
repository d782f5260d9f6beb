import type { Cell } from "../../engine/values.ts";
import { centreOf, SIDEWAYS } from "../cells.ts";
import { type Blueprint, FLOORS, type Floor, PROPS, type Prop, type PropKind, ROCK, type Segment } from "../model.ts";
import { edgeBetween, outlineWalls } from "../outline.ts";
import { cutAtGrid, mergeWalls } from "../segments.ts";
import { CHAMFERS, GLOWS, GROUNDS, PROP_LETTERS, SIGNS, STREWN } from "./legend.ts";
import { Random } from "./random.ts";
import { cellsOf, plus, Sheet } from "./sheet.ts";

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

/** A cell that shows something other than floor takes its floor from its neighbours, and dry ground if it can. */
function floorOf(sheet: Sheet, plan: Plan): string[] {
  const floor = new Sheet(sheet.width, sheet.height);
  floor.set(FLOORS.water, ...sheet.find(SIGNS.water));
  for (const [index, name] of plan.floors.entries()) floor.set(FLOORS[name], ...sheet.find(GROUNDS[index] as string));
  let bare = sheet.cells.filter((cell) => !sheet.isRock(cell) && floor.isRock(cell));
  for (let reach = 0; reach < 4; reach++) {
    const borrowed = bare.map((cell) => {
      const near = SIDEWAYS.map((side) => floor.at(plus(cell, side))).filter((letter) => letter !== ROCK);
      const share = (letter: string): number => near.filter((it) => it === letter).length - +(letter === FLOORS.water);
      return near.toSorted((a, b) => share(b) - share(a))[0] ?? ROCK;
    });
    for (const [index, cell] of bare.entries()) floor.set(borrowed[index] as string, cell);
    bare = bare.filter((cell) => floor.isRock(cell));
  }
  floor.set(FLOORS[plan.floors[0]], ...bare);
  return floor.rows();
}

/** A cut corner has a wall through it in place of the two around it. */
function wallsOf(sheet: Sheet): Segment[] {
  const corners = sheet.find(...CHAMFERS);
  const around = new Set(corners.flatMap((cell) => SIDEWAYS.map((side) => edgeBetween(cell, plus(cell, side)).join())));
  const edges = outlineWalls(sheet.rows()).flatMap((wall) => cutAtGrid(wall, 1));
  const through = corners.map(
    ({ x, y }): Segment => (sheet.at({ x, y }) === CHAMFERS[0] ? [x, y + 1, x + 1, y] : [x, y, x + 1, y + 1]),
  );
  return mergeWalls([...edges.filter((edge) => !around.has(edge.join())), ...through]);
}

/** A door or window lies across its passage, flush with the wall of the roomier side. */
function portalsOf(sheet: Sheet): Blueprint["portals"] {
  const roominess = (cell: Cell): number =>
    sheet.isRock(cell) ? 0 : cellsOf(plus(cell, { x: -1, y: -1 }), 3, 3).filter((it) => !sheet.isRock(it)).length;
  return sheet.find(SIGNS.door, SIGNS.locked, SIGNS.secret, SIGNS.window).map((cell) => {
    const letter = sheet.at(cell);
    const side = SIDEWAYS.reduce((best, it) => (roominess(plus(cell, it)) > roominess(plus(cell, best)) ? it : best));
    const kind = letter === SIGNS.secret ? "secret" : letter === SIGNS.window ? "window" : "door";
    return { kind, line: edgeBetween(cell, plus(cell, side)), open: false, locked: letter === SIGNS.locked };
  });
}

function propsOf(sheet: Sheet): Prop[] {
  const left = new Sheet(sheet.width, sheet.height, sheet.rows());
  const random = new Random("props");
  const props = (Object.keys(PROP_LETTERS) as PropKind[]).flatMap((kind) =>
    sheet.find(PROP_LETTERS[kind]).flatMap((cell): Prop[] => {
      if (left.isRock(cell)) return [];
      const fits = (across: number, down: number): boolean =>
        cellsOf(cell, across, down).every((it) => left.at(it) === PROP_LETTERS[kind]);
      const [across, down] = PROPS[kind].size;
      const [width, height] = fits(across, down) ? [across, down] : [down, across];
      if (!fits(width, height)) throw new Error(`The ${kind} at ${cell.x}, ${cell.y} is not of its size`);
      left.set(SIGNS.rock, ...cellsOf(cell, width, height));
      const turn = STREWN.includes(kind) ? random.between(0, 359) : width === across ? 0 : 90;
      return [{ kind, x: cell.x + width / 2, y: cell.y + height / 2, turn }];
    }),
  );
  const sigils = props.filter(({ kind }) => kind === "altar").map((altar): Prop => ({ ...altar, kind: "sigil" }));
  return [...sigils, ...props];
}

export function drawPlan(plan: Plan): Blueprint {
  const rows = plan.rows.split("\n");
  const sheet = new Sheet(Math.max(...rows.map((row) => row.trimEnd().length)) + 1, rows.length + 1, rows);
  const [entrance] = sheet.find(SIGNS.entrance);
  const [throne] = sheet.find(SIGNS.monarch);
  if (!entrance || !throne) throw new Error(`${plan.name} needs an entrance and a place for the Monarch`);
  const fromThrone = ({ x, y }: Cell): number => Math.hypot(x - throne.x, y - throne.y);
  const props = propsOf(sheet);
  return {
    name: plan.name,
    wallStyle: plan.wallStyle,
    ambient: plan.ambient,
    width: sheet.width,
    height: sheet.height,
    entrance,
    floor: floorOf(sheet, plan),
    walls: wallsOf(sheet),
    portals: portalsOf(sheet),
    props,
    lights: props.flatMap(({ kind, x, y }) => (GLOWS[kind] ? [{ x, y, ...GLOWS[kind] }] : [])),
    marks: Object.entries(plan.marks).flatMap(([letter, caption]) =>
      sheet.find(letter).map((cell) => ({ ...caption, ...centreOf(cell) })),
    ),
    dens: [throne, ...sheet.find(SIGNS.den).sort((a, b) => fromThrone(a) - fromThrone(b))],
  };
}
