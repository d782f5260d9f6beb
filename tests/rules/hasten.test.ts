import { expect, test } from "vitest";
import { Arena } from "./combat/arena.ts";

/** The Ghouls roll the given totals, and Isaut a 7. */
function rolled(totals: number[], { facet = null as "past" | null, hidden = "" } = {}) {
  const table = new Arena();
  const { id, seat } = table.hero("Isaut");
  const ghouls = totals.map((total) => table.npc("feral", { name: `G${total}`, hidden: hidden === `G${total}` }));
  table.dice(...totals.flatMap((total) => [Math.floor(total / 2), Math.ceil(total / 2)]), 3, 4);
  table.gm({ type: "startFight", scene: table.scene, creatures: [id, ...ghouls] });
  table.send(seat, { type: "rollInitiative", creature: id, facet });
  const hasten = () => table.refusal(seat, { type: "hastenInitiative", creature: id, facet: "past" });
  return { table, id, ghouls, hasten };
}

test("A2 C1 Influence after the dice wins a turn that has not been used, and nobody loses theirs", () => {
  const { table, id, hasten } = rolled([9, 8, 3]);
  expect([table.acting, hasten()]).toEqual(["G9", null]);
  expect([table.order(), table.influence(id)]).toEqual([["Isaut", "G9", "G8", "G3"], 4]);
  expect([table.acting, ...[1, 2, 3, 4].map(() => table.next().acting)]).toEqual(["Isaut", "G9", "G8", "G3", "Isaut"]);
  expect(table.turn.round).toBe(2);
});

test("A2 C1 it passes nobody who has begun to act, and is one point a roll", () => {
  const { table, ghouls, hasten } = rolled([9, 8]);
  table.gm({ type: "useAction", creature: ghouls[0]!, size: "minor" });
  expect([hasten(), table.acting, table.order()]).toEqual([null, "G9", ["G9", "Isaut", "G8"]]);
  expect(hasten()).toBe("A roll takes only one point of Influence.");
  expect(rolled([10], { facet: "past" }).hasten()).toBe("A roll takes only one point of Influence.");
});

test("A2 C1 it is refused where it would change nothing, and once the turn has come", () => {
  const { table, id, hasten } = rolled([10, 3]);
  expect(hasten()).toBe("Influence would not change the order.");
  table.next();
  expect([hasten(), table.influence(id)]).toEqual(["It is too late for that.", 5]);
});

test("A2 C1 a hidden Ghoul makes no offer, and is passed like any other", () => {
  expect(rolled([8], { hidden: "G8" }).hasten()).toBe("Influence would not change the order.");
  const { table, hasten } = rolled([9, 8], { hidden: "G9" });
  expect([hasten(), table.acting, table.order()]).toEqual([null, "Isaut", ["Isaut", "G9", "G8"]]);
});
