import { expect, test } from "vitest";
import { momentsIn } from "../../../client/panels/broadcast/moments.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { heal } from "../../../shared/rules/combat/harm.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { DAY, WEEK } from "../../../shared/rules/time/calendar.ts";
import { passTime } from "../../../shared/rules/time/pass.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { Arena, BOW } from "./arena.ts";

function felled(trauma: number[], given: Partial<Creature> = {}) {
  const table = new Arena();
  const { id } = table.hero("Isaut", { endurance: 1, ...given });
  const feral = table.npc();
  table.strike(feral, id, [4, 4, ...trauma]);
  return { table, id, feral, wait: (seconds: number) => table.arrange((play) => passTime(play, seconds)) };
}

test.each([
  [[1], "unconscious", 10],
  [[2], "unconscious", 8],
  [[3], "unconscious", 8],
  [[4], "unconscious", 6],
  [[5, 2], "dying", 10],
  [[6], "dead", 10],
])("C10 Trauma %j leaves a Necromancer %s, with a maximum of %i", (dice, state, maxEndurance) => {
  const { table, id } = felled(dice);
  expect(table.of(id)).toMatchObject({ state, endurance: 0, maxEndurance });
});

test("C10 the maximum stops at 1, and a week gives back only what a 2 took", () => {
  const { table, id, wait } = felled([2], { maxEndurance: 2 });
  wait(WEEK - 1);
  expect(table.of(id).maxEndurance).toBe(1);
  wait(1);
  expect([table.of(id).maxEndurance, table.game.wounds]).toEqual([2, {}]);
});

test("C10 the minutes run on game time, and a night's rest comes too late", () => {
  const { table, id, wait } = felled([5, 2]);
  wait(119);
  expect(table.of(id).state).toBe("dying");
  wait(DAY);
  expect(table.of(id).state).toBe("dead");
});

test.each([[[2]], [[5, 3]]])("C10 after Trauma %j one long jump equals many short ones", (dice) => {
  const [long, short] = [felled(dice), felled(dice)];
  long.wait(9 * DAY);
  for (let day = 0; day < 9; day++) short.wait(DAY);
  expect([long.table.game.creatures, long.table.game.wounds]).toEqual([
    short.table.game.creatures,
    short.table.game.wounds,
  ]);
});

test("C10 a hit at 0 rolls Trauma again, and never lengthens the countdown", () => {
  const { table, id, feral, wait } = felled([5, 1]);
  table.strike(feral, id, [4, 4, 3]).strike(feral, id, [4, 4, 5, 6]);
  expect(table.of(id)).toMatchObject({ state: "dying", maxEndurance: 8 });
  wait(60);
  expect(table.of(id).state).toBe("dead");
});

test("C10 any healing ends the countdown and wakes them", () => {
  const { table, id, wait } = felled([5, 1]);
  table.arrange((play) => heal(play, [id], 1));
  wait(600);
  expect(table.of(id)).toMatchObject({ state: "up", endurance: 1 });
});

test("C11 first aid is a Major Action and a Mundane roll, and leaves the patient unconscious", () => {
  const { table, id, wait } = felled([5, 1]);
  const odo = table.hero("Odo");
  const aid = { type: "handleBody", creature: odo.id, target: id, how: "firstAid" } as const;
  table
    .fight(odo.id)
    .dice(2, 2)
    .send(odo.seat, aid)
    .send(odo.seat, { type: "settleRoll", roll: table.roll, option: "failure" });
  expect([table.of(id).state, table.refusal(odo.seat, aid)]).toEqual([
    "dying",
    "Odo has no Major Action left this turn.",
  ]);
  table.next().dice(4, 4).send(odo.seat, aid);
  wait(600);
  expect(table.of(id)).toMatchObject({ state: "unconscious", endurance: 0 });
});

test("C12 subduing knocks out with no death or Trauma, and only in melee", () => {
  const table = new Arena();
  const [isaut, victim, feral] = [
    table.hero("Isaut", { endurance: 2, weapons: [BOW] }).id,
    table.npc("victim", { endurance: 1 }),
    table.npc(),
  ];
  expect(table.refusal(GM, { type: "attack", creature: isaut, target: victim, subdue: true })).toMatch(/Only a melee/);
  for (const target of [victim, isaut]) table.strike(feral, target, [4, 4], undefined, { subdue: true });
  expect([table.of(victim).state, table.of(isaut).state, table.told("trauma")]).toEqual([
    "unconscious",
    "unconscious",
    [],
  ]);
});

test("C12 the helpless are bound, carried at half speed and set down on a free cell", () => {
  const table = new Arena(sketch(hall(14, 3)));
  const { id, seat } = table.hero("Isaut", at(0, 1));
  const victim = table.npc("victim", at(1, 1));
  const handle = (how: "bind" | "lift" | "setDown") =>
    table.refusal(seat, { type: "handleBody", creature: id, target: victim, how });
  expect([handle("bind"), handle("lift")]).toEqual([
    expect.stringMatching(/Only the helpless/),
    expect.stringMatching(/Only the helpless/),
  ]);
  table.fight(id, victim).strike(id, victim, [4, 4], undefined, { subdue: true }).next();
  expect([handle("bind"), handle("lift")]).toEqual([null, null]);
  expect(table.refusal(seat, { type: "walk", creature: id, to: at(5, 1) })).toBe(
    "That takes 50 feet, and Isaut has 40 left.",
  );
  table.send(seat, { type: "walk", creature: id, to: at(4, 1) });
  expect(table.of(victim)).toMatchObject({ bound: true, carrier: id, ...at(4, 1) });
  expect(table.next() && handle("setDown")).toBeNull();
  expect(table.of(victim)).toMatchObject({ bound: true, carrier: null, ...at(5, 1) });
});

test("C12 a load drops when its carrier falls, and when it wakes unbound", () => {
  for (const fallen of [true, false]) {
    const table = new Arena(sketch(hall(4, 3)));
    const [feral, victim] = [
      table.npc("feral", at(1, 1)),
      table.npc("victim", { ...at(2, 1), endurance: 0, state: "unconscious" }),
    ];
    table.gm({ type: "handleBody", creature: feral, target: victim, how: "lift" });
    table.gm({ type: "hurtCreatures", creatures: [fallen ? feral : victim], damage: fallen ? 5 : -1 });
    expect(table.of(victim).carrier).toBeNull();
  }
});

test("C9 a corpse can be stood on, and steps aside if it rises", () => {
  const table = new Arena(sketch(hall(3, 1)));
  const [feral, victim] = [table.npc("feral", at(2, 0)), table.npc("victim", { state: "dead", endurance: 0 })];
  table
    .gm({ type: "walk", creature: feral, to: at(0, 0) })
    .gm({ type: "editCreatures", creatures: [victim], fields: { state: "up" } });
  expect([table.of(feral).x, table.of(victim).x]).toEqual([0, 1]);
});

test("C9 C10 a fire that hits several at once harms, fells and is healed for each by itself", () => {
  const table = new Arena();
  const creatures = [table.hero("Isaut", { endurance: 2 }).id, table.npc(), table.npc()];
  table.gm({ type: "editCreatures", creatures: [creatures[1]!], fields: { endurance: 1 } });
  const states = () => creatures.map((id) => `${table.of(id).state} ${table.of(id).endurance}`);
  table.forget();
  table.dice(1).gm({ type: "hurtCreatures", creatures, damage: 2 });
  expect(states()).toEqual(["unconscious 0", "dead 0", "up 3"]);
  expect(table.news.map(({ entry }) => entry.kind)).toEqual(["harmed", "trauma", "harmed", "harmed", "died"]);
  table.gm({ type: "hurtCreatures", creatures, damage: -3 });
  expect(states()).toEqual(["up 3", "dead 0", "up 5"]);
  table.gm({ type: "editCreatures", creatures, fields: { endurance: 0 } });
  expect(states()).toEqual(["unconscious 0", "dead 0", "dead 0"]);
});

test("C9 each of several who are slain at once dies once in the spectators' story", () => {
  const table = new Arena();
  const creatures = ["Gnaw", "Grin"].map((name) => table.npc("feral", { name }));
  table.gm({ type: "hurtCreatures", creatures, damage: 99 });
  expect(momentsIn(table.entries(SPECTATOR)).map(({ text }) => text)).toEqual(["Gnaw dies", "Grin dies"]);
});
