import { expect, test } from "vitest";
import { GM } from "../../../shared/engine/viewer.ts";
import { harm } from "../../../shared/rules/combat/harm.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { makeWeapon } from "../../../shared/rules/creatures/weapons.ts";
import { Arena, BOW } from "./arena.ts";

function duel(hero: Partial<Creature> = {}, foe: Partial<Creature> = {}, spareAmmo = 0) {
  const table = new Arena();
  const { id, seat } = table.hero("Isaut", hero, { sheet: { spareAmmo } });
  const ghoul = table.npc("feral", { maxEndurance: 20, ...foe });
  return { table, id, seat, ghoul, lost: () => table.of(ghoul).maxEndurance - table.of(ghoul).endurance };
}

test.each([
  ["unarmed", 1],
  ["improvised", 2],
  ["light", 3],
  ["heavy", 4],
] as const)("C3 a Success with a %s weapon deals %i", (heft, damage) => {
  const { table, id, seat, ghoul, lost } = duel({ weapons: [makeWeapon("It", heft)] });
  table.dice(3, 4).send(seat, { type: "attack", creature: id, target: ghoul });
  expect(lost()).toBe(damage);
});

test("C3 anyone can attack anyone, and a lowered Defense helps", () => {
  const { table, ghoul, lost } = duel({}, { exposed: 2 });
  table.strike(table.npc(), ghoul, [2, 3]);
  expect(lost()).toBe(2);
});

test("C4 a Complication waits for its choice, and holds up the roller's turn alone", () => {
  const { table, id, seat, ghoul, lost } = duel();
  const odo = table.hero("Odo");
  table.fight(id, ghoul, odo.id).dice(2, 2).send(seat, { type: "attack", creature: id, target: ghoul });
  const { roll } = table;
  expect(table.refusal(seat, { type: "endTurn", scene: table.scene, turn: table.turn.key })).toMatch(/still waits/);
  expect(table.refusal(seat, { type: "settleRoll", roll, option: "ammo" })).toMatch(/not a choice/);
  table
    .dice(4, 4)
    .send(odo.seat, { type: "rollMundane", creature: odo.id })
    .send(seat, { type: "settleRoll", roll, option: "miss" });
  expect([lost(), table.told("missed").length, table.next().acting]).toEqual([0, 1, "Feral 1"]);
});

test("C4 a Misstep hits and gives the target +2, which the GM can pass to another", () => {
  const { table, id, ghoul, lost } = duel();
  const other = table.npc();
  table.strike(id, ghoul, [2, 2], "misstep");
  expect([lost(), table.modifiers(ghoul)]).toEqual([3, [2]]);
  table
    .gm({ type: "passModifier", modifier: Object.keys(table.game.modifiers)[0]!, creature: other })
    .strike(other, id, [2, 3]);
  expect([table.of(id).endurance, table.game.modifiers]).toEqual([8, {}]);
});

test("C4 when the target falls, the nearest foe in sight gains from the Misstep", () => {
  const { table, id, ghoul } = duel({}, { maxEndurance: 3 });
  const foes = [table.npc("feral", { x: 1, hidden: true }), table.npc("feral", { x: 5 }), table.npc("feral", { x: 2 })];
  table.strike(id, ghoul, [2, 2], "misstep");
  expect(foes.map((foe) => table.modifiers(foe))).toEqual([[], [], [2]]);
});

test("C4 C8 Ammo Depletion hits and drops a level; an empty weapon needs a spare and a Major Action", () => {
  const { table, id, seat, ghoul, lost } = duel({ weapons: [BOW] }, {}, 1);
  const ammo = () => table.of(id).weapons[0]!.ammo;
  const reload = { type: "reload", creature: id } as const;
  expect(table.refusal(seat, reload)).toMatch(/already full/);
  expect([
    table.strike(id, ghoul, [2, 2], "ammo") && ammo(),
    table.strike(id, ghoul, [2, 2], "ammo") && ammo(),
    lost(),
  ]).toEqual(["half", "empty", 6]);
  expect(table.refusal(seat, { type: "attack", creature: id, target: ghoul })).toBe("Isaut's Crossbow is empty.");
  table.fight(id, ghoul).send(seat, reload);
  expect([ammo(), table.game.sheets[id]!.spareAmmo, table.game.combatants[id]!.major]).toEqual(["full", 0, 0]);
  table.next(2).strike(id, ghoul, [2, 2], "ammo").next(2);
  expect(table.refusal(seat, reload)).toBe("Isaut has no spare ammunition.");
});

test("C5 a Triumph is Well Struck for 2 more, or gives Insight on the next attack", () => {
  const { table, id, ghoul, lost } = duel();
  expect(table.strike(id, ghoul, [6, 6]) && lost()).toBe(5);
  table.strike(id, ghoul, [6, 6], "insight").strike(id, ghoul, [2, 3]);
  expect([lost(), table.modifiers(id)]).toEqual([11, []]);
});

test.each([
  ["light", 1],
  ["heavy", 2],
] as const)("C6 %s armor blocks %i of each fight's hits, and then a Ward does", (armor, blocks) => {
  const { table, id, ghoul, lost } = duel({}, { armor, wards: 1 });
  table.fight(id, ghoul).strike(id, ghoul, [2, 2]);
  for (let hit = 0; hit < blocks + 2; hit++) table.next(2).strike(id, ghoul, [4, 4]);
  table.gm({ type: "endFight", scene: table.scene }).fight(id, ghoul).strike(id, ghoul, [6, 6]);
  expect(table.told("harmed")).toMatchObject(
    [...Array(blocks).fill("armor"), "ward", "hit", "armor"].map((result) => ({ result })),
  );
  expect(lost()).toBe(3);
});

test("C6 spell damage passes armor and uses up no block, and a Servant's blow does not", () => {
  const { table, id, ghoul, lost } = duel({}, { armor: "light" });
  table.arrange((play) => harm(play, [ghoul], { damage: 4, source: "spell", by: id }));
  table.strike(table.npc("servant", { master: id }), ghoul, [4, 4]);
  expect([lost(), table.of(ghoul).blocksUsed]).toEqual([4, 1]);
});

test("C7 a Disaster with a crossbow misses, with Ammo Depletion and a Misstep", () => {
  const { table, id, ghoul, lost } = duel({ weapons: [BOW] });
  table.fight(id, ghoul).strike(id, ghoul, [1, 1]).next(2);
  expect([lost(), table.of(id).weapons[0]!.ammo, table.modifiers(ghoul), table.game.combatants[id]!.major]).toEqual([
    0,
    "half",
    [2],
    1,
  ]);
});

test("C7 a Disaster with a dagger costs the next Major Action, and only that one", () => {
  const { table, id, ghoul } = duel();
  table.fight(id, ghoul).strike(id, ghoul, [1, 1]).next(2);
  expect([table.game.combatants[id], table.modifiers(ghoul)]).toMatchObject([{ major: 0, minor: 1, feet: 40 }, [2]]);
  expect(table.next(2).game.combatants[id]!.major).toBe(1);
});

test("C9 an NPC dies at 0, leaves the order and stays as a corpse", () => {
  const { table, id, ghoul } = duel({}, { maxEndurance: 2 });
  table.fight(id, ghoul).strike(id, ghoul, [4, 4]).next();
  expect([table.of(ghoul), table.order()]).toMatchObject([
    { state: "dead", endurance: 0, scene: table.scene },
    ["Isaut"],
  ]);
  expect(table.refusal(GM, { type: "attack", creature: id, target: ghoul })).toBe("Feral 1 is already dead.");
});

test("weapons touch no Spirit or Jailer, and those swing none", () => {
  const { table, id } = duel();
  const [spirit, jailer] = [table.npc("spirit"), table.npc("jailer")];
  expect(table.refusal(GM, { type: "attack", creature: id, target: spirit })).toMatch(/No weapon can touch/);
  expect(table.refusal(GM, { type: "attack", creature: spirit, target: id })).toMatch(/cannot touch matter/);
  table.arrange((play) => harm(play, [jailer], { damage: 500, source: "spell" }));
  expect(table.news.at(-1)?.entry).toMatchObject({ kind: "harmed", result: "immune" });
});

test("a blow on a hidden creature tells players nothing of its Endurance", () => {
  const { table, id, seat, ghoul } = duel({}, { hidden: true });
  table.strike(id, ghoul, [4, 4]);
  expect([table.told("harmed").length, table.told("harmed", seat).length]).toEqual([1, 0]);
});

test("a waiting attack whose target is removed settles with no effect", () => {
  const { table, id, seat, ghoul } = duel();
  table
    .dice(2, 2)
    .send(seat, { type: "attack", creature: id, target: ghoul })
    .gm({ type: "removeCreatures", creatures: [ghoul] });
  table.send(seat, { type: "settleRoll", roll: table.roll, option: "misstep" });
  expect([table.game.rolls, table.game.modifiers, table.told("harmed")]).toEqual([{}, {}, []]);
});

test("C6 armor that was used up earlier blocks again in a fight that its wearer joins late", () => {
  const table = new Arena();
  const [feral, monarch] = [table.npc(), table.npc("monarch", { side: "outsiders" })];
  table.strike(feral, monarch, [4, 4]).fight(feral);
  expect(table.of(monarch).blocksUsed).toBe(1);
  table.strike(feral, monarch, [3, 3, 4, 4]);
  expect(table.of(monarch)).toMatchObject({ endurance: 14, blocksUsed: 1 });
});
