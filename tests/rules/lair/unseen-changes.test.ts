import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { readMask, writeMask } from "../../../server/picture-address.ts";
import { decode } from "../../../server/pictures/pixels.ts";
import { maskTile } from "../../../server/pictures/tiles.ts";
import { restored } from "../../../server/table/save-point.ts";
import { project } from "../../../server/views/project.ts";
import type { View } from "../../../shared/engine/game.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import type { Intent } from "../../../shared/game.ts";
import type { Blueprint, Segment } from "../../../shared/map/model.ts";
import { blueprintOf } from "../../../shared/rules/lair/blueprints.ts";
import { at, explorer, hall, sketch, tableWith } from "../../support/lairs.ts";
import { painted } from "../../support/maps.ts";

const shut = { open: false, locked: false };
const PARTS = ["terrain", "portals", "lights", "marks", "drawings", "zones"] as const;
const mapIn = (view: View) => Object.fromEntries(PARTS.map((name) => [name, view[name]]));
const ALL = [{ from: at(0, 0), to: at(23, 5) }];

/** The party has explored the far room, which lies across a chunk's edge, and is now walled off from it. */
function leftBehind() {
  const floor = hall(24, 6).map((row, y) => (y === 5 ? row.slice(0, 20).padEnd(24) : row));
  const table = tableWith(
    sketch(floor, {
      walls: [
        [5, 0, 5, 6],
        [22, 0, 22, 1],
      ],
      portals: [{ kind: "door", line: [12, 0, 12, 1], ...shut }],
      props: [{ kind: "urn", x: 18.5, y: 2.5, turn: 0 }],
      lights: [{ x: 9.5, y: 4.5, radius: 3, color: "#ffffff" }],
      marks: [{ kind: "label", x: 14, y: 4, text: "Vestry" }],
    }),
  );
  const { id, seat } = explorer(table, at(1, 1));
  const { scene } = table;
  table.gm({ type: "drawLine", scene, color: "#ffffff", points: [at(7, 3), at(8, 3)] });
  table.gm({ type: "setZone", scene, name: "Mire", look: "mire", cells: [at(16, 1)] });
  table.gm({ type: "brushFog", scene, areas: ALL, reveal: true });
  const place = (x: number, y: number) => table.arrange((play) => play.patch("creatures", id, at(x, y)));
  const [door, label] = [Object.keys(table.game.portals)[0]!, Object.keys(table.game.marks)[0]!];
  return { table, id, seat, scene, place, door, label };
}

type Setting = ReturnType<typeof leftBehind>;
const cells = (x: number, y: number) => [{ from: at(x, y), to: at(x, y) }];
const EDITS: Record<string, (setting: Setting) => object> = {
  "a new prop": () => ({ type: "placeProp", prop: { kind: "brazier", x: 15.5, y: 3.5, turn: 0 } }),
  "a new zone": () => ({ type: "setZone", name: "Fire", look: "fire", cells: [at(15, 2)] }),
  "a changed zone": ({ table }) => ({
    type: "setZone",
    zone: Object.keys(table.game.zones)[0],
    name: "Fire",
    look: "fire",
    cells: [at(16, 1)],
  }),
  "an erased prop": () => ({ type: "eraseAt", at: at(18.5, 2.5) }),
  "a new light": () => ({ type: "placeLight", x: 10.5, y: 2.5, radius: 4, color: "#ff0000" }),
  "a changed light": () => ({ type: "placeLight", x: 9.5, y: 4.5, radius: 9, color: "#00ff00" }),
  "an erased light": () => ({ type: "eraseAt", at: at(9.5, 4.5) }),
  "a new label": () => ({ type: "writeMark", kind: "label", x: 16, y: 1, text: "Ambush" }),
  "a rewritten label": ({ label }) => ({ type: "writeMark", mark: label, kind: "label", x: 13, y: 2, text: "Pit" }),
  "a label made a note": ({ label }) => ({ type: "writeMark", mark: label, kind: "note", x: 14, y: 4, text: "Pit" }),
  "an erased label": () => ({ type: "eraseAt", at: at(14, 4) }),
  "a new wall": () => ({ type: "buildWall", from: at(14, 1), to: at(18, 1) }),
  "an erased wall": () => ({ type: "eraseAt", at: at(22, 0.5) }),
  "a new floor": () => ({ type: "paintFloor", areas: cells(17, 3), floor: "water" }),
  "a dug niche": () => ({ type: "digFloor", areas: cells(20, 5), floor: "earth" }),
  "a filled cell": () => ({ type: "fillRock", areas: cells(19, 5) }),
  "a new door": () => ({ type: "cutPortal", kind: "door", line: [22, 0, 22, 1] }),
  "an erased door": () => ({ type: "eraseAt", at: at(12, 0.5) }),
  "a door made secret": ({ door }) => ({ type: "setPortal", portal: door, kind: "secret", scene: undefined }),
  "a new line": () => ({ type: "drawLine", color: "#ff0000", points: [at(15, 2), at(17, 2)] }),
  "a line rubbed out": () => ({ type: "rubOut", at: at(7.5, 3) }),
};

const intentOf = (setting: Setting, name: string): Intent =>
  JSON.parse(JSON.stringify({ scene: setting.scene, ...EDITS[name]!(setting) }));

/** What a party gets that has no memory of how things were. */
const freshView = ({ table, seat }: Setting) => project({ ...table.game, lastSeen: {}, linesSeen: {} }, seat, () => "");

test.each(Object.keys(EDITS))("%s in an explored room is withheld until the party sees it", (name) => {
  const setting = leftBehind();
  const { table, seat, place } = setting;
  const viewers = [seat, SPECTATOR];
  const before = viewers.map((viewer) => table.view(viewer));
  table.gm(intentOf(setting, name));
  for (const [index, viewer] of viewers.entries()) {
    for (const [part, records] of Object.entries(table.view(viewer))) expect(records, part).toBe(before[index]![part]);
  }
  expect(mapIn(project(JSON.parse(JSON.stringify(table.game)), seat, () => ""))).toEqual(mapIn(before[0]!));

  place(20, 3);
  expect(mapIn(table.view(seat))).not.toEqual(mapIn(before[0]!));
  // They see the new wall round a filled cell, and cannot tell what is behind it.
  if (name === "a filled cell") expect(blueprintOf(table.view(seat), table.scene)!.floor[5]![19]).toBe("s");
  else expect(mapIn(table.view(seat))).toEqual(mapIn(freshView(setting)));
});

test("no run of unseen edits and undos shows, and the Reveal brush or lifting the fog shows them all", () => {
  const deeds = fc.array(fc.constantFrom(...Object.keys(EDITS), "undo"), { minLength: 3, maxLength: 10 });
  const property = fc.property(deeds, fc.boolean(), (names, byBrush) => {
    const setting = leftBehind();
    const { table, seat, scene } = setting;
    const before = blueprintOf(table.view(seat), scene);
    const { drawings } = table.view(seat);
    let steps = 0;
    for (const name of names) {
      if (name !== "undo") steps += +(!table.refusal(GM, intentOf(setting, name)) && !name.includes(" line"));
      else if (steps > 0 && steps--) table.undo();
      expect([blueprintOf(table.view(seat), scene), table.view(seat).drawings]).toEqual([before, drawings]);
    }
    table.gm(byBrush ? { type: "brushFog", scene, areas: ALL, reveal: true } : { type: "setMap", scene, fog: false });
    expect([table.game.lastSeen, table.game.linesSeen]).toEqual([{}, {}]);
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});

test("of one long edit the party gets only the part that they see, and a walk shows what it passes", () => {
  const table = tableWith(sketch(hall(24, 3), { ambient: "dark" }));
  const { id, seat } = explorer(table, at(0, 1));
  const { scene } = table;
  table.gm({ type: "brushFog", scene, areas: ALL, reveal: true });
  table.gm({ type: "paintFloor", scene, areas: ALL, floor: "wood" });
  table.gm({ type: "buildWall", scene, from: at(0, 2), to: at(24, 2) });
  table.gm({ type: "drawLine", scene, color: "#ffffff", points: [0.5, 1.2, 6.5, 20.5].map((x) => at(x, 1.2)) });
  const known = () => {
    const { floor, walls } = blueprintOf(table.view(seat), scene)!;
    const [line] = Object.values(table.view(seat).drawings);
    return [floor[1], walls.find(([, y]) => y === 2), line!.points.length];
  };
  expect(known()).toEqual(["ww".padEnd(24, "s"), [0, 2, 2, 2], 2]);
  table.send(seat, { type: "walk", creature: id, to: at(10, 1) });
  expect(known()).toEqual(["w".repeat(12).padEnd(24, "s"), [0, 2, 12, 2], 3]);
});

test("going to a door that is no longer there is no fault, and shows that it is gone", () => {
  const table = tableWith(
    sketch(hall(12, 1), { ambient: "dark", portals: [{ kind: "door", line: [8, 0, 8, 1], ...shut }] }),
  );
  const { id, seat } = explorer(table, at(0, 0));
  const [portal] = Object.keys(table.game.portals);
  table.gm({ type: "brushFog", scene: table.scene, areas: ALL, reveal: true });
  table.gm({ type: "eraseAt", scene: table.scene, at: at(8, 0.5) });
  table.send(seat, { type: "useDoor", portal: portal!, creature: id, action: "open" });
  expect([table.game.creatures[id]!.x, table.view(seat).portals]).toEqual([7, {}]);
});

test.each(["deleteScene", "layMap"] as const)("undo and a save point give back the drawings that %s took", (type) => {
  const table = tableWith(sketch(hall(6, 6)));
  table.gm({ type: "blankMap", name: "Other" });
  const { id: scene } = Object.values(table.game.scenes).find(({ name }) => name === "Other")!;
  for (const where of [scene, table.scene])
    table.gm({ type: "drawLine", scene: where, color: "#ffffff", points: [at(1, 1), at(2, 2)] });
  const past = table.game;
  table.gm(type === "layMap" ? { type, scene, source: { from: "ready", map: "morgue" } } : { type, scene });
  expect(Object.keys(table.game.drawings)).toHaveLength(1);
  const outcome = restored(table.game, past, { id: "save_1", name: "Then", at: 0 }, table.world);
  expect(outcome.ok && outcome.value.game.drawings).toEqual(past.drawings);
  expect(table.undo().game.drawings).toEqual(past.drawings);
});

/** The patches of cell 4, 1 that a player gets, as rows of text. */
function patchesWith(given: Partial<Blueprint>, revealed = false): string[] {
  const table = tableWith(sketch(hall(8, 3), given));
  const tile = { id: `${table.scene}.0.0`, scene: table.scene, x: 0, y: 0, width: 8, height: 3 };
  table.arrange((play) => play.put("tiles", { ...tile, url: "/api/tables/t/pictures/pic" }));
  const { seat } = explorer(table, at(1, 1));
  table.view(seat);
  if (revealed) table.gm({ type: "brushFog", scene: table.scene, areas: ALL, reveal: true });
  const { rows, divided } = readMask(table.view(seat).tiles[tile.id]!.url.split("/").at(-2)!);
  const bits = rows[1]! & (1 << 4) ? (divided.get(8 + 4) ?? 0xffff) : 0;
  return [0, 4, 8, 12].map((row) => [0, 1, 2, 3].map((it) => ((bits >> (row + it)) & 1 ? "#" : ".")).join(""));
}

test.each<[number, string]>([
  [4.5, "###."],
  [4.6, "###."],
  [4.8, "####"],
  [5, "####"],
  [4.3, "...."],
])("of a picture's cell with a wall at %f, players get at most a quarter beyond it", (x, row) => {
  expect(patchesWith({ walls: [[x, 0, x, 3]] })).toEqual([row, row, row, row]);
});

test("a divided cell shows whole once both sides are known, and a secret door masks like wall", () => {
  const walls: Segment[] = [[4.5, 0, 4.5, 3]];
  const portals = (kind: "secret" | "window") => [{ kind, line: [4.5, 1, 4.5, 2] as Segment, ...shut }];
  expect(patchesWith({ walls }, true).join("")).toBe("#".repeat(16));
  expect(patchesWith({ walls, portals: portals("window") }).join("")).toBe("#".repeat(16));
  expect(patchesWith({ walls, portals: portals("secret") })).toEqual(patchesWith({ walls }));
  expect(patchesWith({ walls: [[6, 0, 3, 3]] })).toEqual(["####", "####", "###.", "##.."]);
});

test("the patches that a mask leaves out are painted over", async () => {
  const white = await painted(48, 24, () => [255, 255, 255])
    .jpeg()
    .toBuffer();
  const mask = readMask(writeMask({ columns: 2, rows: [0b11], divided: new Map([[1, 0x0777]]) }));
  const { data, width } = await decode(sharp(await maskTile(white, mask)));
  const isShown = (x: number, y: number) => data[(y * width + x) * 3]! > 128;
  expect([isShown(23, 23), isShown(41, 17), isShown(42, 17), isShown(41, 18)]).toEqual([true, true, false, false]);
});
