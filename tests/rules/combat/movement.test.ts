import { expect, test } from "vitest";
import { GM } from "../../../shared/engine/viewer.ts";
import { makeWeapon } from "../../../shared/rules/creatures/weapons.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { Arena, BOW } from "./arena.ts";

/** A wall down x = 3 with a gap at the bottom. */
const parted = () => new Arena(sketch(hall(8, 6), { walls: [[3, 0, 3, 5]] }));

test("C2 forty feet a turn, split at will, with a diagonal costing one cell", () => {
  const table = new Arena(sketch(hall(12, 12)));
  const { id, seat } = table.hero("Isaut");
  table
    .fight(id)
    .send(seat, { type: "walk", creature: id, to: at(5, 5) })
    .send(seat, { type: "useAction", creature: id, size: "major" });
  expect(table.refusal(seat, { type: "walk", creature: id, to: at(9, 5) })).toBe(
    "That takes 20 feet, and Isaut has 15 left.",
  );
  table.send(seat, { type: "walk", creature: id, to: at(8, 5) });
  expect([table.of(id), table.game.combatants[id]]).toMatchObject([at(8, 5), { feet: 0 }]);
});

test("C2 a creature passes through its own side but not another, and sides can change", () => {
  const table = new Arena(sketch(hall(6, 1)));
  const [feral, other] = [table.npc("feral", at(0, 0)), table.npc("feral", at(2, 0))];
  const walk = (x: number) => table.refusal(GM, { type: "walk", creature: feral, to: at(x, 0) });
  expect([walk(2), walk(4)]).toEqual(["Someone is in that place.", null]);
  table.gm({ type: "editCreatures", creatures: [other], fields: { side: "cult" } });
  expect(walk(0)).toBe("There is no way there.");
});

test("C3 melee does not reach through a wall, so the attacker goes round it", () => {
  const table = parted();
  const [feral, victim] = [table.npc("feral", at(2, 3)), table.npc("victim", at(3, 3))];
  table.fight(feral, victim).strike(feral, victim, [4, 4]);
  expect([table.of(feral).y, table.game.combatants[feral]!.feet, table.of(victim).endurance]).toEqual([4, 20, 1]);
});

test("C3 a ranged weapon reaches 60 feet, or 120 if heavy", () => {
  const table = new Arena(sketch(hall(30, 1)));
  const archer = table.npc("constable", { weapons: [BOW, makeWeapon("Rifle", "heavy", { ranged: true })] });
  const victim = table.npc("victim", { ...at(25, 0), maxEndurance: 20 });
  expect(table.strike(archer, victim, [4, 4], undefined, { weapon: 1 }).of(archer).x).toBe(1);
  expect(table.strike(archer, victim, [4, 4]).of(archer).x).toBe(13);
});

test("a move into something unseen is accepted and stops short, and keeps the Major Action", () => {
  const table = new Arena(sketch(hall(9, 1)));
  const { id, seat } = table.hero("Isaut");
  const feral = table.npc("feral", at(7, 0));
  table.npc("feral", { ...at(4, 0), hidden: true, name: "Lurker" });
  table.fight(id, feral).send(seat, { type: "attack", creature: id, target: feral });
  expect([table.of(id), table.game.combatants[id]]).toMatchObject([at(3, 0), { feet: 25, major: 1 }]);
  expect(table.told("stoppedShort", seat)).toHaveLength(1);
  expect(table.known(seat)).not.toContain("Lurker");
});

test("onlookers get only the steps that they saw", () => {
  const table = parted();
  const { seat } = table.hero("Isaut", at(0, 0));
  const feral = table.npc("feral", at(6, 0));
  table.gm({ type: "walk", creature: feral, to: at(1, 2) });
  const [whole] = table.told("walked");
  const [seen] = table.told("walked", seat);
  expect(whole.steps[0]).toEqual(at(6, 0));
  expect(seen.steps).toEqual(whole.steps.slice(-seen.steps.length));
  expect(seen.steps.filter(({ x, y }) => x >= 3 && y < 5)).toEqual([]);
});

test("a Jailer moves 30 feet through walls, and an astral traveller any distance", () => {
  const table = new Arena(sketch(hall(20, 2), { walls: [[3, 0, 3, 2]] }));
  const [jailer, entity] = [table.npc("jailer"), table.npc("entity", at(0, 1))];
  table.fight(jailer, entity);
  expect(table.refusal(GM, { type: "walk", creature: jailer, to: at(7, 0) })).toMatch(/has 30 left/);
  table
    .gm({ type: "walk", creature: jailer, to: at(6, 0) })
    .next()
    .gm({ type: "walk", creature: entity, to: at(19, 1) });
  expect([table.of(jailer), table.of(entity)]).toMatchObject([at(6, 0), at(19, 1)]);
});

test("C3 an attacker walks at most 200 feet to a target, even outside a fight", () => {
  const table = new Arena(sketch(hall(44, 1)));
  const [feral, victim] = [table.npc(), table.npc("victim", at(42, 0))];
  expect(table.refusal(GM, { type: "attack", creature: feral, target: victim })).toBe(
    "Feral 1 has no way to Victim 1 within 200 feet.",
  );
  expect(
    table
      .gm({ type: "walk", creature: feral, to: at(1, 0) })
      .strike(feral, victim, [4, 4])
      .of(feral).x,
  ).toBe(41);
});
