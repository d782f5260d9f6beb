import { expect, test } from "vitest";
import { termsOf } from "../../../client/words/rolls.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { putNecromancer } from "../../../shared/rules/necromancer/make.ts";
import { addModifier } from "../../../shared/rules/rolls/modifiers.ts";
import { oddsAt, outcomeOf } from "../../../shared/rules/rolls/odds.ts";
import { Arena } from "./arena.ts";

function called(faces: number[], influence = 5, call = {}) {
  const table = new Arena();
  const { id, seat } = table.hero("Isaut", {}, { sheet: { influence } });
  table.gm({ type: "callRoll", creatures: [id], task: "Pick the lock", ...call });
  table.dice(...faces).send(seat, { type: "throwCalledRoll", roll: table.roll });
  return { table, id, seat };
}

test("A1 the odds out of 36 at +0, +2 and −2", () => {
  expect([0, 2, -2].map((bonus) => Object.values(oddsAt(bonus)))).toEqual([
    [1, 14, 20, 1],
    [1, 5, 24, 6],
    [6, 20, 10, 0],
  ]);
});

test("A1 double ones are a Disaster whatever is added, and so is a total under 2", () => {
  expect([outcomeOf([1, 1], 10), outcomeOf([1, 2], -4), outcomeOf([1, 2], 0)]).toEqual([
    "disaster",
    "disaster",
    "complication",
  ]);
  expect([6, 7, 11, 12].map((total) => outcomeOf([2, 3], total - 5))).toEqual([
    "complication",
    "success",
    "success",
    "triumph",
  ]);
});

test("A2 Influence before the dice adds 2, and a roll takes only one point", () => {
  const table = new Arena();
  const { id, seat } = table.hero("Isaut");
  table.dice(1, 2).send(seat, { type: "rollMundane", creature: id, facet: "past" });
  expect(table.told("actionRoll")).toMatchObject([{ total: 5, bonuses: [{ source: "influence", value: 2 }] }]);
  expect(table.refusal(seat, { type: "spendInfluence", roll: table.roll, facet: "past" })).toMatch(/only one point/);
  expect(table.influence(id)).toBe(4);
});

test("A2 Influence after the dice turns a 5 into a Success", () => {
  const { table, id, seat } = called([2, 3]);
  table.send(seat, { type: "spendInfluence", roll: table.roll, facet: "present" });
  expect(table.told("influenceSpent")).toMatchObject([{ total: 7, outcome: "success", facet: "present" }]);
  expect([table.game.rolls, table.influence(id)]).toEqual([{}, 4]);
});

test("A2 a Success waits only when a point would make it a Triumph, and can be kept", () => {
  expect(called([4, 5]).table.game.rolls).toEqual({});
  expect(called([5, 5], 0).table.game.rolls).toEqual({});
  const { table, id, seat } = called([5, 5]);
  table.send(seat, { type: "settleRoll", roll: table.roll });
  expect([table.game.rolls, table.influence(id)]).toEqual([{}, 5]);
  const low = called([1, 3]);
  expect(low.table.refusal(low.seat, { type: "spendInfluence", roll: low.table.roll, facet: "past" })).toMatch(
    /would not change/,
  );
});

test("A2 no Influence can be spent at 0, and a new session refills it", () => {
  const { table, id, seat } = called([4, 4], 0);
  expect(table.refusal(seat, { type: "rollMundane", creature: id, facet: "past" })).toBe(
    "Isaut has no Influence to spend.",
  );
  expect(table.gm({ type: "startSession" }).influence(id)).toBe(5);
});

test("A3 narrating a called roll's Complication gives a point at once, up to 5", () => {
  for (const [before, narration, after] of [
    [2, "", 3],
    [5, "A dog barks.", 5],
    [2, null, 2],
  ] as const) {
    const { table, id, seat } = called([1, 3], before);
    table.send(seat, { type: "settleRoll", roll: table.roll, option: "twist", narration });
    expect(table.influence(id)).toBe(after);
  }
});

test("A3 narrating a Triumph or a Success gives nothing back", () => {
  for (const faces of [
    [6, 6],
    [5, 5],
  ]) {
    const { table, id, seat } = called(faces, 2);
    const narrated = { type: "settleRoll", roll: table.roll, narration: "It goes well." } as const;
    expect([table.refusal(seat, narrated), table.influence(id)]).toEqual(["Only a Complication is narrated.", 2]);
  }
});

test("A3 a roll that nobody called for gives nothing back", () => {
  const table = new Arena();
  const { id, seat } = table.hero("Isaut", {}, { sheet: { influence: 2 } });
  table.dice(1, 3).send(seat, { type: "rollMundane", creature: id });
  table.send(seat, { type: "settleRoll", roll: table.roll, option: "twist", narration: "" });
  expect(table.influence(id)).toBe(2);
});

test("A3 in a fight the point arrives when the turn ends", () => {
  const table = new Arena();
  const { id, seat } = table.hero("Isaut", {}, { sheet: { influence: 2 } });
  const feral = table.npc();
  table.fight(id, feral).dice(1, 3).send(seat, { type: "attack", creature: id, target: feral });
  table.send(seat, { type: "settleRoll", roll: table.roll, option: "miss", narration: "I slip." });
  expect(table.influence(id)).toBe(2);
  expect(table.next().influence(id)).toBe(3);
});

function plotters() {
  const table = new Arena();
  const odo = table.hero("Odo");
  const isaut = table.hero("Isaut", {}, { profile: { ally: odo.id } });
  const aubin = table.hero("Aubin", {}, { sheet: { rival: odo.id } });
  return { table, odo, isaut, aubin };
}

test("A4 Aid is open, and adds 2 to the Ally's next roll", () => {
  const { table, odo, isaut } = plotters();
  table.send(isaut.seat, { type: "sway", creature: isaut.id, how: "aid" });
  expect(termsOf(Object.values(table.view(SPECTATOR).modifiers))).toEqual(["+ 2 Aid from Isaut"]);
  table.dice(2, 3).send(odo.seat, { type: "rollMundane", creature: odo.id });
  expect(table.told("actionRoll")).toMatchObject([{ total: 7 }]);
  expect([table.influence(isaut.id), table.modifiers(odo.id)]).toEqual([4, []]);
});

test("A4 Sabotage shows nothing to anyone else until it lands, and then names the saboteur", () => {
  const { table, odo, isaut, aubin } = plotters();
  const others = [odo.seat, isaut.seat, SPECTATOR];
  const before = others.map((viewer) => table.known(viewer));
  table.send(aubin.seat, { type: "sway", creature: aubin.id, how: "sabotage" });
  expect(others.map((viewer) => table.known(viewer))).toEqual(before);
  table.dice(5, 4).send(odo.seat, { type: "rollMundane", creature: odo.id });
  expect(table.told("actionRoll", odo.seat)).toMatchObject([
    { total: 7, bonuses: [{ source: "sabotage", name: "Aubin" }] },
  ]);
});

test("A4 is refused with no Rival, for another's character, and where the table has switched it off", () => {
  const { table, isaut, aubin } = plotters();
  expect(table.refusal(isaut.seat, { type: "sway", creature: isaut.id, how: "sabotage" })).toBe("Isaut has no Rival.");
  expect(table.refusal(isaut.seat, { type: "sway", creature: aubin.id, how: "sabotage" })).toMatch(/not yours/);
  table.gm({ type: "setRule", path: ["rolls", "rivalsAndAllies"], value: false });
  expect(table.refusal(isaut.seat, { type: "sway", creature: isaut.id, how: "aid" })).toMatch(/without Rivals/);
});

test("A5 waiting modifiers add up, and only a roll that they apply to uses them", () => {
  const table = new Arena();
  const feral = table.npc();
  table
    .gm({ type: "setModifier", creature: feral, value: 3 })
    .gm({ type: "setModifier", creature: feral, value: 5, scope: "combat" });
  table.arrange((play) => addModifier(play, { creature: feral, source: "dread", value: -2, uses: 2 }));
  table
    .dice(4, 4, 5, 5)
    .gm({ type: "callRoll", creatures: [feral], modifier: -1 })
    .gm({ type: "callRoll", creatures: [feral] });
  expect(table.told("actionRoll")).toMatchObject([{ total: 8 }, { total: 8 }]);
  expect(table.modifiers(feral)).toEqual([5]);
});

test.each([
  ["failure", false, []],
  ["setback", true, [-2]],
  ["twist", true, []],
])("A6 a Mundane Complication: %s", (option, success, modifiers) => {
  const { table, id, seat } = called([2, 2]);
  table.send(seat, { type: "settleRoll", roll: table.roll, option });
  expect(table.told("mundaneEnded")).toMatchObject([{ success, twist: option === "twist" ? "ill" : null }]);
  expect(table.modifiers(id)).toEqual(modifiers);
});

test("A6 only the roller or the GM chooses, once, and onlookers get no options", () => {
  const { table, seat } = called([2, 2]);
  const other = table.hero("Odo");
  const answer = { type: "settleRoll", roll: table.roll, option: "twist" } as const;
  expect(table.view(other.seat).rolls[table.roll]).toMatchObject({ faces: [2, 2], options: {} });
  expect(table.known(other.seat)).not.toContain("Twist of Fate");
  expect(table.refusal(other.seat, answer)).toBe("Isaut is not yours to play.");
  expect(table.refusal(seat, { ...answer, option: "insight" })).toMatch(/not a choice/);
  expect(table.gm(answer).refusal(seat, answer)).toBe("That roll is already settled.");
});

test("A6 an NPC never waits: it takes the table's option, or the GM's for that roll", () => {
  const table = new Arena();
  const call = { type: "callRoll", creatures: [table.npc()] } as const;
  table
    .dice(2, 2, 2, 2, 2, 2)
    .gm(call)
    .gm({ ...call, prefer: { complication: "twist" } });
  table.gm({ type: "setRule", path: ["rolls", "npcMundaneComplication"], value: "setback" }).gm(call);
  expect(table.told("actionRoll")).toMatchObject([{ option: "failure" }, { option: "twist" }, { option: "setback" }]);
  expect(table.game.rolls).toEqual({});
});

test("A6 the GM's option for an NPC's Complication leaves its Triumph alone, though both have a Twist", () => {
  const table = new Arena();
  const call = (faces: number[], prefer: object) =>
    table.dice(...faces).gm({ type: "callRoll", creatures: [table.npc()], prefer });
  call([6, 6], { complication: "twist" });
  call([6, 6], { triumph: "twist" });
  call([2, 2], { triumph: "twist" });
  expect(table.told("actionRoll")).toMatchObject([{ option: "insight" }, { option: "twist" }, { option: "failure" }]);
});

test("A6 a Necromancer that no player has is an NPC, unless it is ready-made", () => {
  const table = new Arena();
  for (const readyMade of [null, "odo"]) {
    const id = table.arrange((play) => putNecromancer(play, { creature: { name: "Odo" }, profile: { readyMade } }));
    table.dice(2, 2).gm({ type: "rollMundane", creature: id });
    expect(Object.keys(table.game.rolls)).toHaveLength(readyMade ? 1 : 0);
  }
});

test("A7 a Mundane Triumph's Insight waits for the next Mundane roll, past an attack", () => {
  const { table, id, seat } = called([6, 6]);
  table.send(seat, { type: "settleRoll", roll: table.roll, option: "insight" }).strike(id, table.npc(), [4, 4]);
  table.dice(3, 3).send(seat, { type: "rollMundane", creature: id });
  expect(table.told("actionRoll")).toMatchObject([{ total: 12 }, { total: 8 }, { total: 8 }]);
});

test("A8 a Mundane Disaster fails with a Setback and a Twist of Fate", () => {
  const { table, id } = called([1, 1]);
  expect(table.told("mundaneEnded")).toMatchObject([{ success: false, setback: true, twist: "ill" }]);
  expect(table.modifiers(id)).toEqual([-2]);
});

test("a secret roll for a player's character shows nobody else anything, and leaves the open dice alone", () => {
  const table = new Arena();
  const { id, seat } = table.hero("Isaut");
  const before = [table.known(seat), table.known(SPECTATOR), table.game.draws.the.open];
  table.dice(2, 2).gm({ type: "callRoll", creatures: [id], secret: true });
  table.gm({ type: "settleRoll", roll: table.roll, option: "setback" });
  expect([table.known(seat), table.known(SPECTATOR), table.game.draws.the.open]).toEqual(before);
  expect(table.told("actionRoll", GM)).toMatchObject([{ total: 4, secret: true }]);
});

test("a called roll holds nothing up, can be withdrawn, and goes with its creature", () => {
  const table = new Arena();
  const { id, seat } = table.hero("Isaut");
  const call = { type: "callRoll", creatures: [id], task: "to Climb", stakes: "a fall" } as const;
  table.gm(call).fight(id).send(seat, { type: "endTurn", scene: table.scene, turn: table.turn.key });
  expect(table.told("rollCalled", seat)).toMatchObject([{ deed: "task", about: "to Climb", stakes: "a fall" }]);
  expect(table.gm({ type: "withdrawRoll", roll: table.roll }).game.rolls).toEqual({});
  expect(table.gm(call).gm({ type: "removeCreatures", creatures: [id] }).game.rolls).toEqual({});
});

test("A6 a player who borrows an NPC Necromancer chooses for it", () => {
  const table = new Arena();
  const [ana, npc] = [table.hero("Ana"), table.hero("Magister")];
  table.gm({ type: "giveNecromancer", creature: npc.id, seat: null });
  table.dice(2, 2).gm({ type: "rollMundane", creature: npc.id });
  expect(table.game.rolls).toEqual({});
  table.gm({ type: "lendCharacter", creature: npc.id, seat: ana.seat.seat });
  table.dice(2, 2).send(ana.seat, { type: "rollMundane", creature: npc.id });
  table.send(ana.seat, { type: "settleRoll", roll: table.roll, option: "setback" });
  expect(table.modifiers(npc.id)).toEqual([-2]);
});
