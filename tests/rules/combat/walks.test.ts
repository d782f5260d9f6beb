import { expect, test } from "vitest";
import { GM } from "../../../shared/engine/viewer.ts";
import { preview } from "../../../shared/game.ts";
import { cellDistance, cellsBetween } from "../../../shared/map/cells.ts";
import { FOG, ROCK } from "../../../shared/map/model.ts";
import { fogAt } from "../../../shared/rules/creatures/seen.ts";
import { suggestMove } from "../../../shared/rules/pack/tactics.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { LocalTable } from "../../support/local-table.ts";
import { Arena } from "./arena.ts";

const rock = (row: string) => row.replaceAll(" ", ROCK);

test("C2 no walk looks in the unexplored for a way round a known wall", () => {
  const table = new LocalTable("demo", 1);
  const mahaut = Object.values(table.game.creatures).find(({ name }) => name === "Mahaut")!;
  const seat = table.player("Mira", mahaut.id);
  const beyond = cellsBetween(at(0, mahaut.y - 1), at(mahaut.x - 1, mahaut.y + 1)).filter(
    (cell) => fogAt(table.game, table.scene, cell) === FOG.unexplored,
  );
  expect(beyond.length).toBeGreaterThan(0);
  for (const to of beyond) {
    expect(preview(table.view(seat), seat, { type: "walk", creature: mahaut.id, to }).ok).toBe(false);
  }
});

test("C2 a walk may go straight on into the dark", () => {
  const table = new Arena(sketch(hall(12, 3), { ambient: "dark" }));
  const { id, seat } = table.hero("Isaut", { ...at(0, 1), light: 0 });
  expect(table.send(seat, { type: "walk", creature: id, to: at(9, 1) }).of(id)).toMatchObject(at(9, 1));
});

test("C2 a step into a wall is refused, even where there is a way round", () => {
  const table = new Arena(sketch(hall(8, 6), { walls: [[3, 0, 3, 5]] }));
  const creature = table.npc("feral", at(2, 0));
  expect(table.refusal(GM, { type: "walk", creature, to: at(3, 0), path: [at(3, 0)] })).toBe("The way is blocked.");
  expect(table.gm({ type: "walk", creature, to: at(3, 0) }).of(creature).x).toBe(3);
});

test("C2 no command walks another way than its sender was shown", () => {
  const door = { kind: "door", line: [9, 2, 9, 3], open: false, locked: false };
  const table = new Arena(sketch(hall(12, 5), { walls: [[9, 0, 9, 5]], portals: [door] }), 1);
  const creature = table.npc("feral", at(0, 2));
  const target = table.npc("victim", { ...at(5, 0), state: "unconscious" });
  const intents = [
    { type: "walk", creature, to: at(6, 2) },
    { type: "attack", creature, target },
    { type: "handleBody", creature, target, how: "bind" },
    { type: "useDoor", creature, portal: Object.keys(table.game.portals)[0], action: "open" },
  ];
  const shown = intents.map((intent) => ({ ...intent, path: preview(table.view(GM), GM, intent).value.steps }));
  expect(shown.map((intent) => preview(table.view(GM), GM, intent).ok)).toEqual([true, true, true, true]);
  table.gm({ type: "moveCreatures", moves: [{ creature, to: at(0, 4) }] });
  for (const intent of shown) expect(table.refusal(GM, intent)).toMatch(/^The way (there has changed|is blocked)/);
});

test("C2 foes meet over one who lies in a corridor, who steps aside on waking", () => {
  const table = new Arena(sketch(hall(7, 1)), 1);
  const [odo, isaut] = [
    table.hero("Odo", { ...at(3, 0), state: "unconscious", endurance: 0 }),
    table.hero("Isaut", at(2, 0)),
  ];
  const feral = table.npc("feral", { ...at(4, 0), maxEndurance: 20 });
  table.fight(isaut.id, feral, odo.id);
  table.send(isaut.seat, { type: "attack", creature: isaut.id, target: feral, auto: true });
  expect([table.of(isaut.id).x, table.told("actionRoll").length]).toEqual([3, 1]);
  table.gm({ type: "hurtCreatures", creatures: [odo.id], damage: -1 });
  expect([table.of(isaut.id).x, table.of(odo.id).x]).toEqual([3, 2]);
  table.undo().undo().next();
  expect(suggestMove(table.game, table.of(feral))).toMatchObject({ steps: [at(3, 0)], deed: { kind: "attack" } });
});

test("C2 nobody stands over the fallen who can stand beside them", () => {
  const table = new Arena(sketch(hall(7, 3)), 1);
  const fallen = table.npc("victim", { ...at(3, 1), state: "unconscious" });
  const [feral, zealot] = [table.npc("feral", at(0, 1)), table.npc("zealot", at(4, 1))];
  table.fight(feral, zealot);
  expect(suggestMove(table.game, table.of(feral)).steps.at(-1)).not.toEqual(at(3, 1));
  expect(cellDistance(table.gm({ type: "attack", creature: feral, target: zealot }).of(feral), table.of(fallen))).toBe(
    1,
  );
});

test("C2 a door is opened from where its corridor shows, or from beside it with no feet to spare", () => {
  const open = (feet: number) => {
    const door = { kind: "door", line: [4, 2, 4, 3], open: false, locked: false };
    const table = new Arena(
      sketch(["ssss      ", "ssss      ", "ssssssssss", "ssss      "].map(rock), { portals: [door] }),
    );
    const { id, seat } = table.hero("Isaut", at(3, 0));
    table.fight(id).gm({ type: "editCombatant", creature: id, fields: { feet } });
    table.send(seat, { type: "useDoor", creature: id, portal: Object.keys(table.game.portals)[0], action: "open" });
    return [table.of(id).y, fogAt(table.game, table.scene, at(9, 2)) === FOG.inSight];
  };
  expect([open(40), open(5)]).toEqual([
    [2, true],
    [1, false],
  ]);
});
