import { expect, test } from "vitest";
import { escapedDead, formOf } from "../../../shared/rules/magick/returned.ts";
import { coven } from "./coven.ts";

const noticed = ({ table }: ReturnType<typeof coven>) =>
  table.entries().flatMap((it) => (it.kind === "noticeDrawn" && it.cause !== "week" ? [[it.cause, it.by]] : []));

test("M8 a Spirit starts with the Essence invested, loses 1 a day and leaves at 0", () => {
  const { table, cast, why, ofKind, days } = coven();
  expect(why("castSpell", { effect: "summon", strength: 1 })).toBe("Summon takes at least 2 Essence.");
  cast({ effect: "summon", strength: 3, text: "Margot" });
  const { id, name } = ofKind("spirit")[0]!;
  days(2);
  expect([name, table.game.returned[id]!.essence]).toEqual(["Margot", 1]);
  days(1);
  expect([ofKind("spirit"), table.game.returned]).toEqual([[], {}]);
});

test("M8 T4 one Necromancer a day maintains a Spirit, for 1 Essence, 1 Knowledge and 1 Depravity", () => {
  const it = coven();
  const { table, cast, act, why, ofKind, days, ana, bea, sheet, free } = it;
  cast({ effect: "summon" });
  const spirit = ofKind("spirit")[0]!.id;
  for (let day = 0; day < 3; day++) {
    act("maintainSpirit", { spirit }, bea);
    expect(why("maintainSpirit", { spirit }, ana)).toMatch(/already maintained for today/);
    expect(free(bea)).toBe(9);
    days(1);
  }
  expect([sheet(bea).knowledge, sheet(bea).depravity, free(bea)]).toEqual([3, 3, 10]);
  expect([table.game.returned[spirit]!.essence, table.view(ana).returned[spirit]!.daysMaintained]).toEqual([2, 0]);
  expect(noticed(it)).toEqual([
    ["summoning", 1],
    ["maintenance", 1],
  ]);
});

test("M8 a planned week of maintenance is the same in one jump as day by day", () => {
  const after = (steps: number[]) => {
    const { table, cast, act, ofKind, days } = coven();
    cast({ effect: "summon", strength: 4 });
    const key = `maintain:${ofKind("spirit")[0]!.id}`;
    act("handInPlan", { days: [[key], [], [key], [key], [], [key], []] });
    for (const step of steps) days(step);
    const { sheets, returned, arts, clock } = table.game;
    return { sheets, returned, arts, clock };
  };
  const jumped = after([7]);
  expect(Object.values(jumped.returned)).toMatchObject([{ essence: 1, daysMaintained: 4 }]);
  expect(jumped).toEqual(after([1, 1, 1, 1, 1, 1, 1]));
});

test("M9 T4 a Resurrection takes 8 Essence and a corpse, and the GM awards the Knowledge bartered", () => {
  const it = coven();
  const { table, cast, corpse, at, free, depravity, ana, sheet } = it;
  const target = corpse();
  cast({ effect: "resurrect", target });
  expect([at(target), free(), depravity()]).toMatchObject([{ state: "up", endurance: 3, maxEndurance: 5 }, 2, 2]);
  expect([escapedDead(table.game), noticed(it)]).toEqual([[at(target)], [["resurrection", 3]]]);
  table.gm({ type: "barterKnowledge", creature: ana.id, from: target, knowledge: 4 });
  expect(sheet(ana).knowledge).toBe(4);
  table.gm({ type: "editCreatures", creatures: [target], fields: { state: "dead" } });
  expect(table.game.returned).toEqual({});
});

test("N6 a Resurrected Necromancer plays on, with 2 less maximum Endurance", () => {
  const { table, cast, why, bea, body, feral } = coven();
  table.gm({ type: "editCreatures", creatures: [bea.id], fields: { state: "dead" } });
  expect(why("castSpell", { effect: "wither", target: feral }, bea)).toBe("Bea is dead.");
  cast({ effect: "resurrect", target: bea.id });
  expect([body(bea), formOf(table.game, bea.id)]).toMatchObject([{ endurance: 4, maxEndurance: 8 }, "resurrected"]);
  expect(why("proposeSpell", { name: "Revenge" }, bea)).toBeNull();
});

test("N6 a Summoned Necromancer's player plays a Spirit that can neither touch matter nor win", () => {
  const { table, cast, why, set, bea, cy, body, feral, days } = coven();
  expect(why("castSpell", { effect: "summon", target: cy.id })).toBe("Cy is not among the dead.");
  table.gm({ type: "editCreatures", creatures: [bea.id], fields: { state: "dead" } });
  const lying = body(bea);
  cast({ effect: "summon", target: bea.id });
  set(bea, { knowledge: 9, maxEssence: 99 });
  expect(body(bea)).toMatchObject({ nature: "spirit", state: "up" });
  expect(why("attack", { target: feral }, bea)).toBe("Bea cannot touch matter.");
  expect(why("workAlchemy", { work: "laboratory" }, bea)).toBe("Bea cannot touch matter.");
  expect(why("maintainSpirit", { spirit: bea.id }, bea)).toBe("A Spirit cannot maintain itself.");
  days(2);
  expect(body(bea)).toEqual({ ...lying, endurance: 0 });
});

test("N6 a Necromancer whose corpse was used up can be Summoned but not Resurrected", () => {
  const { table, cast, why, bea, body } = coven();
  table.gm({ type: "editCreatures", creatures: [bea.id], fields: { state: "dead" } });
  cast({ effect: "servant", target: bea.id });
  expect(why("castSpell", { effect: "resurrect", target: bea.id })).toBe("There is no such creature here.");
  cast({ effect: "summon", target: bea.id });
  expect(body(bea).scene).toBe(table.scene);
  table.send(bea, { type: "dismissSpirit", spirit: bea.id });
  expect(body(bea)).toMatchObject({ scene: null, state: "dead" });
});
