import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { coven, SUCCESS } from "./coven.ts";

test("M6 Wither passes armor and Wards, and takes at most 4 Essence", () => {
  const { table, cast, why, at } = coven();
  const target = table.creature("Knight", { armor: "heavy", wards: 1 });
  expect(why("castSpell", { effect: "wither", strength: 5, target })).toBe("Wither takes at most 4 Essence.");
  cast({ effect: "wither", strength: 4, target });
  expect(at(target)).toMatchObject({ endurance: 1, blocksUsed: 0, wards: 1 });
});

test("M6 Mend heals and wakes, but not the dead", () => {
  const { table, cast, why, at, corpse } = coven();
  const target = table.creature("Patient", { state: "unconscious", endurance: 0 });
  cast({ effect: "mend", strength: 3, target });
  expect(at(target)).toMatchObject({ endurance: 3, state: "up" });
  expect(why("castSpell", { effect: "mend", target: corpse() })).toBe("A beggar is dead.");
});

test("M6 a new Dread replaces the old", () => {
  const { table, cast, feral } = coven();
  for (const strength of [3, 1]) cast({ effect: "dread", strength, target: feral });
  expect(Object.values(table.game.modifiers)).toMatchObject([{ creature: feral, value: -2, uses: 1 }]);
});

test("M6 a Ward blocks an attack for each 2 Essence, outlasts a rest, and ends with its last block", () => {
  const { table, cast, bea, body, feral, free, days } = coven();
  cast({ effect: "ward", strength: 4, target: bea.id });
  days(1);
  const strike = () => table.dice(...SUCCESS).gm({ type: "attack", creature: feral, target: bea.id });
  strike();
  expect([body(bea).wards, free()]).toEqual([1, 6]);
  strike();
  expect([body(bea).wards, body(bea).endurance, free()]).toEqual([0, 10, 10]);
});

test("M6 of two Wards the earlier wears first, and ending one takes only its own blocks", () => {
  const { table, cast, act, art, bea, body, feral, why } = coven();
  cast({ effect: "ward", strength: 4, target: bea.id });
  cast({ effect: "ward", strength: 4, target: bea.id });
  table.dice(...SUCCESS).gm({ type: "attack", creature: feral, target: bea.id });
  expect(art().holds.map(({ blocks }) => blocks)).toEqual([1, 2]);
  act("endSpell", { hold: art().holds[0]!.id });
  expect(body(bea).wards).toBe(2);
  cast({ effect: "wither", target: feral });
  expect(why("endSpell", { hold: art().holds[1]!.id })).toBe("Only time brings that Essence back.");
});

test("M6 a Servant uses up a corpse, obeys its caster and acts after them", () => {
  const { table, cast, why, corpse, ofKind, ana, feral, fight, endTurn, at, free } = coven();
  const target = corpse();
  fight(ana.id, feral);
  expect(why("castSpell", { effect: "servant", target: feral })).toBe("Raise Servant needs a corpse.");
  cast({ effect: "servant", strength: 3, target });
  const servant = ofKind("servant")[0]!;
  expect([at(target), servant]).toMatchObject([undefined, { endurance: 6, side: "cult" }]);
  endTurn();
  table.dice(...SUCCESS).send(ana, { type: "attack", creature: servant.id, target: feral });
  expect([at(feral).endurance, free()]).toEqual([3, 7]);
  table.gm({ type: "editCreatures", creatures: [servant.id], fields: { state: "dead" } });
  expect([ofKind("servant"), free()]).toEqual([[], 10]);
});

test("M6 sustained spells end with their caster's life, and come back with an undo", () => {
  const { table, cast, corpse, ofKind, ana, bea, body } = coven();
  cast({ effect: "servant", target: corpse() });
  cast({ effect: "ward", target: bea.id });
  const before = table.game;
  table.gm({ type: "editCreatures", creatures: [ana.id], fields: { state: "dead" } });
  expect([ofKind("servant"), body(bea).wards]).toEqual([[], 0]);
  expect(table.undo().game).toEqual(before);
});

test("M6 another's Ward on a Servant ends in the same command as the Servant's raiser dies", () => {
  const { table, cast, act, corpse, ofKind, ana, bea, free, set } = coven();
  set(bea, { influence: 0 });
  cast({ effect: "servant", target: corpse() });
  table.dice(...SUCCESS);
  act("castSpell", { effect: "servant", target: corpse() }, bea);
  const servantOf = ({ id }: typeof ana) => ofKind("servant").find(({ master }) => master === id)!.id;
  const before = free();
  cast({ effect: "ward", strength: 2, target: servantOf(bea) });
  expect(free()).toBe(before - 2);
  table.gm({ type: "editCreatures", creatures: [bea.id], fields: { state: "dead" } });
  expect(free()).toBe(before);
});

test("M6 an enchanted item holds its Essence until its one use, which takes no roll and adds no Depravity", () => {
  const { cast, act, why, art, bea, feral, at, free, days, depravity } = coven();
  expect(why("castSpell", { effect: "enchant", stored: "wither", strength: 5 })).toMatch(/at most 4/);
  cast({ effect: "enchant", stored: "wither", strength: 3, text: "A bone ring" });
  days(1);
  const item = art().items[0]!.id;
  act("giveItem", { item, to: bea.id });
  expect([free(), art().items]).toEqual([7, []]);
  act("useItem", { item, target: feral }, bea);
  expect([at(feral).endurance, free(), depravity(), depravity(bea)]).toEqual([2, 10, 1, 0]);
  expect(why("useItem", { item, target: feral }, bea)).toBe("Bea no longer has that.");
});

test("M6 a Ward out of an item goes on holding the enchanter's Essence, and an ended Enchant empties its item", () => {
  const { cast, act, art, ana, bea, body, free } = coven();
  for (const stored of ["ward", "mend"]) cast({ effect: "enchant", stored, strength: 2 });
  const [ward, mend] = art().items.map(({ id }) => id);
  act("useItem", { item: ward, target: ana.id });
  act("giveItem", { item: mend, to: bea.id });
  act("endSpell", { hold: mend });
  expect([body(ana).wards, free(), art(bea).items]).toEqual([1, 8, []]);
});

test("M6 a Divination is a private question, with a private answer", () => {
  const { table, cast, why, ana, bea, free } = coven();
  expect(why("castSpell", { effect: "divination" })).toBe("A Divination needs a question.");
  cast({ effect: "divination", text: "SECRET question" });
  const petition = Object.keys(table.game.petitions)[0]!;
  table.gm({ type: "answerDivination", petition, answer: "SECRET answer" });
  table.send(ana, { type: "closePetition", petition });
  expect(free()).toBe(8);
  expect(table.entries(ana).at(-1)).toMatchObject({ question: "SECRET question", answer: "SECRET answer" });
  for (const other of [bea, SPECTATOR]) expect(table.known(other)).not.toContain("SECRET");
});

test("M7 an astral self is unseen and touches nothing, while its body lies helpless", () => {
  const { table, cast, act, why, art, ana, bea, body, feral, free } = coven();
  cast({ effect: "astral" });
  const self = Object.values(table.view(ana).creatures).find(({ nature }) => nature === "astral")!;
  expect([free(), body(ana).entranced, self.master]).toEqual([7, true, ana.id]);
  for (const other of [bea, SPECTATOR]) expect(table.known(other)).not.toContain(self.id);
  expect(table.refusal(ana, { type: "attack", creature: self.id, target: feral })).toMatch(/cannot touch matter/);
  expect(why("castSpell", { effect: "wither", target: feral })).toBe("Ana is away in the Astral Realm.");
  act("endSpell", { hold: art().holds[0]!.id });
  expect([free(), body(ana).entranced, table.view(GM).creatures[self.id]]).toEqual([10, false, undefined]);
});

test("M6 a spell that the GM aims at a hidden creature does not name it on the caster's sheet", () => {
  const { table, ana } = coven();
  const target = table.creature("Lurker", { hidden: true });
  table.dice(4, 4).gm({ type: "castSpell", creature: ana.id, effect: "ward", target });
  table.gm({ type: "proposeSpell", creature: ana.id, name: "Unravel", target });
  expect(table.view(ana).arts[ana.id]!.holds).toMatchObject([{ effect: "ward", name: "Someone unseen" }]);
  expect(table.known(ana)).not.toMatch(new RegExp(`${target}"|Lurker`));
});
