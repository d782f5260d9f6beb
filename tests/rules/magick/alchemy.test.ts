import { expect, test } from "vitest";
import { COMPLICATION, coven, DISASTER, SUCCESS, TRIUMPH } from "./coven.ts";

function alchemist(knowledge = 20) {
  const it = coven();
  it.set(it.ana, { knowledge });
  it.table.gm({ type: "editAlchemy", creature: it.ana.id, laboratory: true });
  return { ...it, known: () => it.sheet(it.ana).knowledge };
}

test("M10 M2 a Laboratory costs 5 Knowledge, a roll and a day, and all other Alchemy needs it", () => {
  const { work, why, set, ana, art, sheet, days, fight, feral } = coven();
  expect(why("workAlchemy", { work: "laboratory" })).toBe("That takes 5 Knowledge, and Ana has 0.");
  set(ana, { knowledge: 7 });
  expect(why("workAlchemy", { work: "potion" })).toBe("Ana needs a Laboratory first.");
  work({ work: "laboratory" });
  expect([art().laboratory, sheet(ana).knowledge, sheet(ana).depravity]).toEqual([true, 2, 1]);
  expect(why("workAlchemy", { work: "potion" })).toBe("Ana can work Alchemy again tomorrow.");
  days(1);
  fight(ana.id, feral);
  expect(why("workAlchemy", { work: "potion" })).toBe("Alchemy takes a day, and there is a fight on.");
});

test.each([
  [SUCCESS, undefined, 10, 10, 1],
  [COMPLICATION, "miscast", 10, 9, 1],
  [COMPLICATION, "depraved", 10, 10, 2],
  [COMPLICATION, "failure", 0, 20, 0],
  [TRIUMPH, "pure", 10, 10, 0],
  [TRIUMPH, "whim", 12, 10, 1],
])("M10 M3 M4 the Stone takes up to 10 Knowledge a working, on %j %s", (faces, option, ...expected) => {
  const { table, work, why, art, known, depravity, bea } = alchemist();
  expect(why("workAlchemy", { work: "stone", knowledge: 11 })).toMatch(/at most 10/);
  work({ work: "stone", knowledge: 10 }, faces, option);
  expect([art().stone, known(), depravity()]).toEqual(expected);
  expect(JSON.stringify([table.entries(bea), table.view(bea).arts])).not.toMatch(/stone/i);
});

test("M10 M6 a Potion is a listed effect at 3, for 1 Knowledge, and holds no Essence", () => {
  const { work, act, art, known, corpse, ofKind, free, depravity } = alchemist();
  work({ work: "potion", effect: "servant" });
  act("useItem", { item: art().items[0]!.id, target: corpse() });
  expect([known(), ofKind("servant")[0]!.endurance, free(), depravity(), art().items]).toEqual([19, 6, 10, 1, []]);
});

test("M10 a Homunculus costs 5 Knowledge and 2 a feature, and outlives its maker", () => {
  const { table, work, why, known, ofKind, ana } = alchemist();
  expect(why("workAlchemy", { work: "homunculus", features: ["Wings"] })).toBe("There is no feature called Wings.");
  work({ work: "homunculus", name: "Pip", features: ["Caustic Spit", "Bulk", "Talons", "Carapace", "Bulk"] });
  table.gm({ type: "editCreatures", creatures: [ana.id], fields: { state: "dead" } });
  const weapons = [{ damage: 3 }, { damage: 2, ranged: true, ammo: null }];
  expect(ofKind("homunculus")).toMatchObject([{ name: "Pip", master: ana.id, endurance: 10, armor: "light", weapons }]);
  expect(known()).toBe(7);
});

test.each<[string, (it: ReturnType<typeof alchemist>) => unknown, unknown]>([
  ["mishap0", (it) => it.body(it.ana).endurance, 7],
  ["mishap1", (it) => it.why("workAlchemy", { work: "potion" }), "Ana can work Alchemy again in 4 days."],
  ["mishap2", (it) => it.known(), 18],
  ["mishap3", (it) => it.table.entries().filter(({ kind }) => kind === "crimeRecorded"), [{ by: 1 }]],
  ["mishap4", (it) => it.ofKind("servant"), [{ name: "The Thing in the Jar", endurance: 5 }]],
  ["mishap5", (it) => it.table.game.stock.the.remains, 1],
])("M5 the Alchemy Disaster %s cancels 1 Depravity and has its effect", (option, read, expected) => {
  const it = alchemist();
  it.table.gm({ type: "editStock", remains: 3 });
  it.work({ work: "stone", knowledge: 5 }, [...DISASTER, 2], option);
  expect([it.depravity(), it.art().stone, read(it)]).toMatchObject([1, 0, expected]);
});

test("M5 a table's own Disaster takes the place of ours", () => {
  const { table, rule, work, art, ana } = alchemist();
  rule("magick", "alchemyDisasters", [{ name: "A Flaw", text: "", effect: "crack the Stone", amount: 3 }]);
  table.gm({ type: "editAlchemy", creature: ana.id, stone: 8 });
  work({ work: "stone" }, [...DISASTER, 2], "mishap0");
  expect(art().stone).toBe(5);
});

test("M10 a planned week builds the Laboratory and works the Stone, with no prompt and no onlooker", () => {
  const { table, act, set, days, ana, bea, art, sheet } = coven();
  set(ana, { knowledge: 18 });
  act("handInPlan", { days: [["work:stone"], ["work:laboratory"], ["work:stone"], ["work:stone"]] });
  table.dice(...SUCCESS, ...COMPLICATION, ...TRIUMPH);
  days(4);
  expect([art().stone, sheet(ana).knowledge, sheet(ana).depravity, table.game.rolls]).toEqual([12, 0, 2, {}]);
  expect(table.known(ana)).toContain("needs a Laboratory first");
  expect(JSON.stringify(table.entries(bea))).not.toMatch(/alchemy|stone/i);
});

test("M10 T1 the working that fills the Stone makes a Liche", () => {
  const { table, work, ana, body } = alchemist();
  table.gm({ type: "editAlchemy", creature: ana.id, stone: 30 });
  work({ work: "stone", knowledge: 10 });
  expect(body(ana).state).toBe("gone");
});
