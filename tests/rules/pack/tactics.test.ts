import { describe, expect, test } from "vitest";
import { GM } from "../../../shared/engine/viewer.ts";
import { cellDistance } from "../../../shared/map/cells.ts";
import { spawn } from "../../../shared/rules/creatures/spawn.ts";
import { putNecromancer } from "../../../shared/rules/necromancer/make.ts";
import { suggestMove } from "../../../shared/rules/pack/tactics.ts";
import { hall, sketch, tableWith } from "../../support/lairs.ts";

function arena(map = sketch(hall(30, 9))) {
  const table = tableWith(map);
  const { scene } = table;
  const at = (id) => table.game.creatures[id];
  return {
    table,
    at,
    put: (kind, x, y, given = {}) => table.arrange((play) => spawn(play, kind, scene, { x, y }, given)),
    necromancer: (name, x, y, given = {}) =>
      table.arrange((play) => putNecromancer(play, { creature: { name, x, y, ...given } })),
    fight: (...creatures) => table.gm({ type: "startFight", scene, creatures, initiative: "set", grouped: true }),
    move: (id) => suggestMove(table.game, at(id)),
    take: () => ({ type: "takeSuggestedTurn", scene, turn: table.game.turns[scene].key }) as const,
  };
}

describe("suggestions", () => {
  test("a feral rushes the nearest living thing, past the undead, and takes a victim alive", () => {
    const { put, necromancer, fight, move } = arena();
    const feral = put("feral", 2, 4);
    const victim = put("victim", 7, 4);
    fight(feral, put("servant", 3, 4), victim, necromancer("Odo", 9, 4));
    expect(move(feral).deed).toMatchObject({ kind: "attack", target: { id: victim }, subdue: true });
  });

  test("a feral goes round to flank", () => {
    const { put, necromancer, fight, move } = arena();
    const feral = put("feral", 2, 4);
    fight(feral, put("talker", 5, 4), necromancer("Odo", 6, 4));
    expect(move(feral).steps.at(-1)).toEqual({ x: 7, y: 4 });
  });

  test("a talker passes the strong for the weak", () => {
    const { table, put, necromancer, fight, move } = arena();
    table.gm({ type: "setRule", path: ["effects", "byTheBook"], value: true });
    const talker = put("talker", 2, 4);
    const weak = necromancer("Isaut", 9, 4, { endurance: 3 });
    fight(talker, necromancer("Odo", 3, 4), weak);
    expect(move(talker).deed).toMatchObject({ kind: "attack", target: { id: weak }, subdue: false });
  });

  test("the Monarch falls back behind its pack, joins in once the pack has closed, and fights when alone", () => {
    const { table, put, necromancer, fight, move } = arena();
    const [monarch, feral, odo] = [put("monarch", 8, 4), put("feral", 10, 4), necromancer("Odo", 4, 4)];
    fight(monarch, feral, odo);
    expect(move(monarch).deed.kind).toBe("hangBack");
    expect(cellDistance(move(monarch).steps.at(-1), { x: 4, y: 4 })).toBe(7);
    table.gm({ type: "moveCreatures", moves: [{ creature: feral, to: { x: 5, y: 4 } }] });
    expect(move(monarch).deed.kind).toBe("attack");
    table.gm({ type: "removeCreatures", creatures: [feral] });
    expect(move(monarch).deed.kind).toBe("attack");
  });

  test("C2 one who cannot reach a foe walks its 40 feet towards it", () => {
    const { put, necromancer, fight, move } = arena();
    const feral = put("feral", 1, 4);
    fight(feral, necromancer("Odo", 25, 4));
    expect(move(feral)).toMatchObject({ deed: { kind: "approach" }, steps: { length: 8 } });
  });

  test("nobody goes for a foe who is hidden, helpless, or out of both sight and earshot", () => {
    const { put, necromancer, fight, move } = arena(sketch(hall(30, 20), { walls: [[5, 0, 5, 19]] }));
    const feral = put("feral", 4, 1);
    const unknown = [necromancer("Odo", 5, 1), necromancer("Isaut", 3, 1, { hidden: true })];
    fight(feral, ...unknown, necromancer("Aubin", 4, 2, { state: "unconscious", endurance: 0 }));
    expect(move(feral)).toMatchObject({ deed: { kind: "wait", why: "unaware" }, steps: [] });
  });

  test("one who finds a fellow before the door opens it from beside them, and one further back says why it waits", () => {
    const door = { kind: "door", line: [5, 1, 5, 2], open: false, locked: false };
    const { put, necromancer, fight, move } = arena(sketch(hall(9, 3), { walls: [[5, 0, 5, 3]], portals: [door] }));
    const [feral, last] = [put("feral", 3, 1), put("feral", 2, 1)];
    fight(feral, last, put("feral", 4, 1), necromancer("Odo", 7, 1));
    expect(move(feral)).toMatchObject({ deed: { kind: "open" }, steps: [{ x: 4 }] });
    put("feral", 4, 0);
    put("feral", 4, 2);
    expect(move(feral)).toMatchObject({ deed: { kind: "wait", why: "barred" }, steps: [] });
  });

  test("a victim runs, and C8 a constable with an empty pistol reloads", () => {
    const { table, put, fight, move, at } = arena();
    const [victim, constable, feral] = [put("victim", 10, 4), put("constable", 1, 1), put("feral", 8, 4)];
    const weapons = at(constable).weapons.map((weapon) => ({ ...weapon, ammo: "empty" }));
    fight(victim, constable, feral).gm({ type: "editCreatures", creatures: [constable], fields: { weapons } });
    expect(move(victim).steps.at(-1).x).toBe(18);
    table.gm({ type: "endTurn", scene: table.scene, turn: table.game.turns[table.scene].key });
    expect(move(constable).deed).toEqual({ kind: "reload", weapon: 0 });
  });
});

describe("taking the suggested turn", () => {
  test("twelve ferals act and their turn ends, in one command and one undo", () => {
    const { table, put, necromancer, fight, take, at } = arena();
    const ferals = Array.from({ length: 12 }, (_, index) => put("feral", 2 + (index % 2), 1 + (index >> 1)));
    const party = [3, 7].map((y) => necromancer(`N${y}`, 7, y, { maxEndurance: 50, endurance: 50 }));
    fight(...ferals, ...party);
    const [before, intent] = [table.game, take()];
    table.dice(...Array(24).fill(4)).gm(intent);
    expect(at(party[0]).endurance + at(party[1]).endurance).toBe(100 - 24);
    expect(new Set(ferals.map((id) => `${at(id).x},${at(id).y}`)).size).toBe(12);
    expect(table.refusal(GM, intent)).toBe("That turn is over.");
    expect(table.undo().game.creatures).toEqual(before.creatures);
  });

  test("a Ghoul that hears a foe opens the door and attacks, but an outsider knows no secret door", () => {
    const door = { kind: "secret", line: [5, 4, 5, 5], open: false, locked: false } as const;
    const { table, put, necromancer, fight, take, at, move } = arena(
      sketch(hall(12, 9), { walls: [[5, 0, 5, 9]], portals: [door] }),
    );
    const odo = necromancer("Odo", 8, 4);
    const zealot = put("zealot", 2, 4);
    expect(move(zealot).deed.kind).toBe("wait");
    table.gm({ type: "removeCreatures", creatures: [zealot] });
    fight(put("feral", 2, 4), odo)
      .dice(4, 4)
      .gm(take());
    expect(Object.values(table.game.portals)[0].open).toBe(true);
    expect(at(odo).endurance).toBe(8);
  });

  test("a lurker stays hidden until it can strike", () => {
    const { table, put, necromancer, fight, take, at } = arena();
    const [lurker, odo] = [put("feral", 1, 4, { hidden: true }), necromancer("Odo", 15, 4)];
    fight(lurker, odo).gm(take());
    expect(at(lurker)).toMatchObject({ hidden: true, x: 1 });
    table.gm({ type: "walk", creature: odo, to: { x: 8, y: 4 } });
    table
      .gm({ ...take(), type: "endTurn" })
      .dice(4, 4)
      .gm(take());
    expect([at(lurker).hidden, at(odo).endurance]).toEqual([false, 8]);
  });

  test("C2 it works with no map, and not for a player", () => {
    const { table, put, necromancer, fight, take, at } = arena();
    table.arrange((play) => play.remove("maps", table.scene));
    const odo = necromancer("Odo", 0, 0);
    fight(put("monarch", 0, 0), put("feral", 0, 0), odo);
    expect(table.refusal(table.player("Mira", odo), take())).toBe("Only the GM can do that.");
    table.dice(4, 4).gm(take());
    expect(at(odo).endurance).toBe(7);
  });
});

describe("groups", () => {
  test("they attack until the target falls, and the rest keep their Action", () => {
    const { table, put, fight, at } = arena();
    const ferals = [1, 2, 3, 4].map((y) => put("feral", 2, y));
    const zealot = put("zealot", 6, 2);
    fight(...ferals, zealot);
    table.dice(4, 4, 4, 4, 4, 4).gm({ type: "attackTogether", creatures: ferals, target: zealot });
    expect(at(zealot).state).toBe("dead");
    expect(ferals.map((id) => table.game.combatants[id].major).sort()).toEqual([0, 0, 0, 1]);
  });

  test("one who has opened a door and those behind it go through it and attack", () => {
    const door = { kind: "door", line: [5, 1, 5, 2], open: false, locked: false };
    const { table, put, fight, at } = arena(sketch(hall(9, 3), { walls: [[5, 0, 5, 3]], portals: [door] }));
    const [ferals, zealot] = [[put("feral", 4, 1), put("feral", 3, 1)], put("zealot", 7, 1)];
    const { endurance } = at(zealot);
    fight(...ferals, zealot);
    table.dice(4, 4, 4, 4).gm({ type: "attackTogether", creatures: ferals, target: zealot });
    expect(ferals.map((id) => table.game.combatants[id].major)).toEqual([0, 0]);
    expect(at(zealot).endurance).toBeLessThan(endurance);
  });

  test("C2 in a fight each walks as far as its feet allow, and spends them", () => {
    const { table, put, fight, at } = arena();
    const ferals = [1, 2, 3].map((y) => put("feral", 2, y));
    fight(...ferals, put("zealot", 0, 0));
    const steps = table.game.combatants[ferals[0]].feet / 5;
    table.gm({ type: "walkTogether", creatures: ferals, to: { x: 28, y: 2 } });
    for (const id of ferals) expect(table.game.combatants[id].feet / 5 + at(id).x - 2).toBe(steps);
    expect(Math.max(...ferals.map((id) => at(id).x))).toBe(2 + steps);
  });

  test("they walk round a wall to free cells, and in a fight only on their turn", () => {
    const { table, put, fight, at } = arena(sketch(hall(12, 9), { walls: [[5, 0, 5, 8]] }));
    const ferals = [1, 2, 3].map((y) => put("feral", 2, y));
    table.gm({ type: "walkTogether", creatures: ferals, to: { x: 5, y: 1 } });
    expect(ferals.map((id) => at(id).x >= 5 && cellDistance(at(id), { x: 5, y: 1 }) <= 1)).toEqual([true, true, true]);
    expect(new Set(ferals.map((id) => `${at(id).x},${at(id).y}`)).size).toBe(3);
    fight(put("zealot", 0, 0), ...ferals);
    const refusal = table.refusal(GM, { type: "walkTogether", creatures: ferals, to: { x: 9, y: 1 } });
    expect(refusal).toMatch(/^It is not Feral \d's turn\.$/);
  });
});
