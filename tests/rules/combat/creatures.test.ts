import { expect, test } from "vitest";
import { GM } from "../../../shared/engine/viewer.ts";
import { bestiaryOf } from "../../../shared/rules/creatures/bestiary.ts";
import { BESTIARY } from "../../../shared/rules/creatures/built-in.ts";
import { creature } from "../../../shared/rules/creatures/records.ts";
import { armsOf } from "../../../shared/rules/creatures/weapons.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { Arena } from "./arena.ts";

test.each([
  ["feral", 5, 2, false, "none"],
  ["talker", 7, 2, false, "none"],
  ["monarch", 14, 3, false, "light"],
  ["victim", 3, 1, false, "none"],
  ["zealot", 5, 3, false, "none"],
  ["constable", 6, 3, true, "light"],
  ["raider", 8, 4, true, "heavy"],
  ["hunter", 10, 4, false, "light"],
  ["crocodile", 12, 4, false, "light"],
  ["homunculus", 6, 2, false, "none"],
])("B1 a %s has %i Endurance and deals %i", (kind, endurance, damage, ranged, armor) => {
  const table = new Arena();
  const made = table.of(table.npc(kind));
  expect([made, armsOf(made)[0]]).toMatchObject([
    { endurance, armor },
    { damage, ranged },
  ]);
});

test("B1 every kind makes a valid creature", () => {
  const table = new Arena();
  for (const { id } of BESTIARY) expect(creature.strict().safeParse(table.of(table.npc(id))).error).toBeUndefined();
});

test("B1 the GM edits a kind, adds one and resets, and no player gets any of it", () => {
  const table = new Arena();
  const seat = table.player("Ann");
  const { id: _, ...feral } = BESTIARY[0]!;
  table.gm({ type: "saveBestiaryEntry", kind: "feral", entry: { ...feral, maxEndurance: 9 } });
  table.gm({ type: "saveBestiaryEntry", entry: { ...feral, name: "Grave worm", called: "Worm" } });
  expect(table.known(seat)).not.toContain("Grave worm");
  expect([table.of(table.npc()).endurance, table.of(table.npc(bestiaryOf(table.game).at(-1)!.id)).name]).toEqual([
    9,
    "Worm 1",
  ]);
  expect(table.gm({ type: "removeBestiaryEntry", kind: "feral" }).of(table.npc()).endurance).toBe(5);
  expect(table.refusal(GM, { type: "placeCreatures", kind: "constructor", scene: table.scene })).toMatch(
    /no such creature/,
  );
});

test("placed creatures are numbered and stand on free cells", () => {
  const table = new Arena(sketch(hall(5, 1)));
  const place = (kind: string, count: number) =>
    table.refusal(GM, { type: "placeCreatures", kind, scene: table.scene, count });
  expect([place("feral", 2), place("monarch", 2), place("feral", 2)]).toEqual([
    null,
    null,
    "The map has no room for them.",
  ]);
  expect(
    Object.values(table.game.creatures)
      .map(({ name, x }) => `${name} at ${x}`)
      .sort(),
  ).toEqual(["Feral 1 at 0", "Feral 2 at 1", "The Monarch 2 at 3", "The Monarch at 2"]);
});

test("the GM moves a group at once, but not onto anyone or off the map", () => {
  const table = new Arena(sketch(hall(4, 1)));
  const [one, two] = [table.npc("feral", at(0, 0)), table.npc("feral", at(1, 0))];
  const move = (a: number, b: number) =>
    table.refusal(GM, {
      type: "moveCreatures",
      moves: [
        { creature: one, to: at(a, 0) },
        { creature: two, to: at(b, 0) },
      ],
    });
  expect([move(2, 2), move(3, 4), move(1, 2)]).toEqual(["Someone is in that place.", "That is off the map.", null]);
  expect([table.of(one).x, table.of(two).x]).toEqual([1, 2]);
});

test("hiding and revealing", () => {
  const table = new Arena();
  const [seat, feral] = [table.player("Ann"), table.npc()];
  expect(table.gm({ type: "hideCreatures", creatures: [feral], hidden: true }).known(seat)).not.toContain(feral);
  expect(
    table.gm({ type: "hideCreatures", creatures: [feral], hidden: false }).view(seat).creatures[feral],
  ).toBeDefined();
});

test("editing Endurance keeps the state in step, with no Trauma", () => {
  const table = new Arena();
  const creatures = [table.hero("Isaut").id, table.npc()];
  const states = (fields: object) =>
    table.gm({ type: "editCreatures", creatures, fields }) &&
    creatures.map((id) => `${table.of(id).state} ${table.of(id).endurance}`);
  expect(states({ endurance: 0 })).toEqual(["unconscious 0", "dead 0"]);
  expect(states({ endurance: 4 })).toEqual(["up 4", "up 4"]);
  expect(states({ maxEndurance: 2 })).toEqual(["up 2", "up 2"]);
  expect(table.refusal(GM, { type: "editCreatures", creatures, fields: { endurance: 3 } })).toBe(
    "Isaut's Endurance is at most 2.",
  );
});
