import { expect, test } from "vitest";
import { optionHint } from "../../../client/words/options.ts";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { preview } from "../../../shared/game.ts";
import { succeeding } from "../../../shared/rules/rolls/records.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { BOW } from "../combat/arena.ts";
import { Stage } from "./stage.ts";

function duel(foe = {}) {
  const table = new Stage(sketch(hall(12, 3)));
  const hero = table.hero("Isaut", at(0, 1));
  const zealot = table.npc("zealot", { ...at(2, 1), ...foe });
  const give = (id: CreatureId, condition: string, end = {}) =>
    table.gm({ type: "setCondition", creatures: [id], condition, ...end });
  const left = (id: CreatureId) => [table.game.combatants[id]!.feet, table.game.combatants[id]!.major];
  return { table: table.fight(hero.id, zealot), ...hero, zealot, give, left };
}

test("E2 conditions change rolls, and attacks on the prone, in the preview as on the dice", () => {
  const { table, id, seat, zealot, give } = duel();
  give(id, "afraid");
  give(zealot, "prone");
  const bonuses = [
    { name: "Afraid", value: -2 },
    { name: "Prone", value: 2 },
  ];
  expect(preview(table.view(seat), seat, { type: "attack", creature: id, target: zealot })).toMatchObject({
    value: { bonuses },
  });
  expect(table.strike(id, zealot, [3, 4]).told("actionRoll")).toMatchObject([{ bonuses, total: 7 }]);
});

test("E2 a condition takes feet at once, gives them back when it ends, and counts its bearer's whole turns", () => {
  const { table, id, zealot, give, left } = duel();
  give(id, "slowed", { lasts: "turns", count: 1 });
  give(zealot, "burning", { lasts: "turns", count: 2 });
  expect(left(id)).toEqual([20, 1]);
  expect([table.next(2).borne(id), left(id), table.of(zealot).endurance]).toEqual([["Slowed"], [20, 1], 4]);
  expect([table.next(2).borne(id), table.borne(zealot), left(id), table.of(zealot).endurance]).toEqual([
    [],
    [],
    [40, 1],
    3,
  ]);
  give(id, "held");
  expect(table.refusal(GM, { type: "walk", creature: id, to: at(0, 0) })).toBe("Isaut cannot move from the spot.");
  table.gm({ type: "endCondition", condition: Object.keys(table.game.conditions)[0]! });
  expect(left(id)).toEqual([40, 1]);
});

test("E2 a condition ends with the scene, at its time, at the GM's word, or with its bearer", () => {
  const { table, id, zealot, give } = duel();
  give(id, "prone", { lasts: "scene" });
  give(id, "slowed", { lasts: "minutes", count: 30 });
  give(id, "afraid");
  give(zealot, "afraid");
  expect(table.gm({ type: "endFight", scene: table.scene }).borne(id)).toEqual(["Afraid", "Slowed"]);
  expect(table.gm({ type: "advanceTime", unit: "minutes", amount: 30 }).borne(id)).toEqual(["Afraid"]);
  expect(table.gm({ type: "hurtCreatures", creatures: [zealot], damage: 9 }).borne(zealot)).toEqual([]);
  expect(table.undo().borne(zealot)).toEqual(["Afraid"]);
});

test("E2 a secret condition works, can be changed in mid-fight, and is in nothing that a player is sent", () => {
  const { table, id, seat, zealot, give, left } = duel();
  const terms = { name: "Hexed", icon: "gi:snake", rolls: -1, harm: 1, secret: true } as const;
  const kind = Object.keys(table.gm({ type: "saveCondition", terms }).game.conditionKinds)[0]!;
  give(id, kind);
  table.strike(id, zealot, [4, 4]).next(2);
  expect([table.told("actionRoll", seat), table.of(id).endurance]).toMatchObject([[{ total: 7 }], 9]);
  table.gm({ type: "saveCondition", kind, terms: { ...terms, takesMajor: true } });
  expect(left(id)).toEqual([40, 0]);
  table.gm({ type: "endCondition", condition: Object.keys(table.game.conditions)[0]! });
  expect(table.known(seat)).not.toMatch(new RegExp(`Hexed|gi:snake|${kind}|conditionGiven|conditionEnded`));
});

test("E6 a shove goes past armor, moves its target as the preview shows, deals nothing, and breaks a hold", () => {
  const { table, id, seat, zealot } = duel({ armor: "heavy" });
  const victim = table.npc("victim", at(2, 0));
  table.spring([{ kind: "condition", condition: "held", lasts: "word" }], [victim], { source: zealot });
  const planned = preview(table.view(seat), seat, { type: "attack", creature: id, target: zealot, shove: true });
  table.strike(id, zealot, [3, 4], undefined, { shove: true });
  expect(planned).toMatchObject({ value: { shoved: [at(3, 1), at(4, 1)] } });
  expect(table.of(zealot)).toMatchObject({ ...at(4, 1), endurance: 5, blocksUsed: 0 });
  expect(table.borne(victim)).toEqual([]);
});

test("E6 a shove stops at a body, and on a Complication that hits is an ordinary blow", () => {
  const { table, id, zealot } = duel();
  table.npc("victim", at(4, 1));
  expect(table.strike(id, zealot, [3, 4], undefined, { shove: true }).place(zealot)).toEqual([3, 1]);
  table.undo().strike(id, zealot, [2, 2], "misstep", { shove: true });
  expect(table.of(zealot)).toMatchObject({ x: 2, endurance: 2 });
});

test("E6 E10 nothing moves the steadfast, and there is no shove at range or by the book", () => {
  const { table, id, zealot } = duel({ traits: ["steadfast"] });
  const shove = () => table.refusal(GM, { type: "attack", creature: id, target: zealot, shove: true });
  expect(shove()).toBe("Zealot 1 cannot be moved.");
  expect(table.spring([{ kind: "push" }], [zealot], { source: id }).place(zealot)).toEqual([2, 1]);
  table.gm({ type: "editCreatures", creatures: [id], fields: { weapons: [BOW] } });
  expect(shove()).toBe("Only a melee attack can shove.");
  table.gm({ type: "setRule", path: ["effects", "byTheBook"], value: true });
  expect(shove()).toMatch(/by the book/);
});

test("C4 a roll's card names the foe who would gain from a Misstep, even if the target would fall", () => {
  const { table, id, seat, zealot } = duel({ endurance: 3 });
  const other = table.npc("feral", at(5, 1));
  table.dice(2, 2).send(seat, { type: "attack", creature: id, target: zealot });
  const hint = optionHint(table.view(seat), table.view(seat).rolls[table.roll]!, succeeding("misstep"));
  expect(hint).toBe("It kills Zealot 1, but Feral 1 gains +2 on its next attack.");
  expect(table.send(seat, { type: "settleRoll", roll: table.roll, option: "misstep" }).modifiers(other)).toEqual([2]);
});

test("E2 a hold breaks when its holder steps away, unless it was laid from afar", () => {
  const { table, id, zealot } = duel();
  const beside = table.npc("victim", at(1, 1));
  table.spring([{ kind: "condition", condition: "held", lasts: "word" }], [beside, zealot], { source: id });
  expect(table.gm({ type: "walk", creature: id, to: at(0, 0) }).borne(beside)).toEqual(["Held"]);
  table.gm({ type: "walk", creature: id, to: at(4, 0) });
  expect([table.borne(beside), table.borne(zealot)]).toEqual([[], ["Held"]]);
});
