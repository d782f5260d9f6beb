import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { cellDistance } from "../../../shared/map/cells.ts";
import { actingIn } from "../../../shared/rules/combat/order.ts";
import { editArt } from "../../../shared/rules/magick/essence.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { putNecromancer } from "../../../shared/rules/necromancer/make.ts";
import { jailersIn } from "../../../shared/rules/thresholds/beats.ts";
import { hall, sketch, tableWith } from "../../support/lairs.ts";
import type { LocalTable } from "../../support/local-table.ts";
import { founded } from "../cult-table.ts";
import { fatesOf, followCues, spirit, step, told } from "./support.ts";

const endTurn = (table: LocalTable) =>
  table.gm({ type: "endTurn", scene: table.scene, turn: table.game.turns[table.scene]!.key });
const strike = (table: LocalTable) =>
  table.gm({ type: "jailerStrikes", creature: actingIn(table.game, table.scene)[0]!.id });

/** Ana, Bea and Cy act in that order, and then three Jailers. */
function atBay(rounds: number) {
  const group = founded();
  const { table, ana, bea, cy } = group;
  table.gm({ type: "unleashJailers" }).dice(2, 2, 2, 2, 2, 2).gm({ type: "grantLastStand", rounds });
  for (const [index, member] of [ana, bea, cy].entries()) {
    table.dice(6, 6 - index).send(member, { type: "rollInitiative", creature: member.id });
  }
  return group;
}

test("T6 a last stand is 1 to 5 rounds, granted once and before the first seizure", () => {
  const { table } = founded();
  const grant = { type: "grantLastStand", rounds: 2 } as const;
  expect(table.refusal(GM, grant)).toMatch(/after the Veil tears/);
  table.gm({ type: "unleashJailers" });
  expect(table.refusal(GM, { ...grant, rounds: 6 })).toMatch(/at most 5/);
  expect(step(step(step(table))).refusal(GM, grant)).toMatch(/before the first seizure/);
  expect(atBay(1).table.refusal(GM, grant)).toMatch(/comes once/);
});

test("T6 a Jailer cannot be harmed, and seizes on a Success, which a Ward blocks and armor does not", () => {
  const { table, ana, body } = atBay(2);
  const jailer = jailersIn(table.game, table.scene)[0]!;
  expect(table.refusal(ana, { type: "attack", creature: ana.id, target: jailer.id })).toMatch(/No weapon can touch/);
  table.arrange((play) => play.patch("creatures", ana.id, { armor: "heavy", wards: 1 }));
  endTurn(endTurn(endTurn(table)));
  strike(table.dice(3, 3));
  expect(body(ana)).toMatchObject({ state: "up", wards: 1 });
  strike(table.dice(3, 4));
  expect(body(ana)).toMatchObject({ state: "up", wards: 0 });
  strike(table.dice(3, 4));
  expect(fatesOf(table, SPECTATOR)).toEqual(["Ana taken"]);
  expect(table.game.turns[table.scene]?.round).toBe(2);
});

test("T6 a Jailer moves 30 feet a turn, through walls", () => {
  const table = tableWith(sketch(hall(24, 5), { walls: [[5, 0, 5, 5]] }));
  const id = table.arrange((play) => putNecromancer(play, { creature: { name: "Ana", x: 20, y: 2 } }));
  table.gm({ type: "unleashJailers" }).dice(1, 1, 6, 6, 5, 5).gm({ type: "grantLastStand", rounds: 1 });
  const jailer = actingIn(table.game, table.scene)[0]!.id;
  table.arrange((play) => play.patch("creatures", jailer, { x: 2, y: 2 }));
  strike(table);
  expect(cellDistance(table.game.creatures[jailer]!, table.game.creatures[id]!)).toBe(18 - 6);
});

test("T6 a Major Action sacrifices a captive, with no wait since the last", () => {
  const { table, ana, bea, captive, knowledge } = atBay(1);
  const [first, second] = [captive("One"), captive("Two")];
  table.send(ana, { type: "sacrificeAtBay", creature: ana.id, captive: first });
  expect(table.refusal(ana, { type: "sacrificeAtBay", creature: ana.id, captive: second })).toMatch(/no Major Action/);
  endTurn(table).send(bea, { type: "sacrificeAtBay", creature: bea.id, captive: second });
  expect(knowledge()).toEqual([3, 2, 0]);
});

test("T6 one who finishes the Stone with no Laboratory escapes, and when the rounds are up the rest are taken", () => {
  const { table, ana } = atBay(1);
  const stone = thresholdsOf(table.game).liche - 4;
  table.arrange((play) => editArt(play, ana.id, (art) => void Object.assign(art, { stone })));
  table.gm({ type: "correctSheet", creature: ana.id, knowledge: 4 });
  table.dice(4, 4).send(ana, { type: "workStoneAtBay", creature: ana.id, knowledge: 4 });
  expect(fatesOf(table, SPECTATOR)).toEqual(["Ana liche"]);
  followCues(endTurn(endTurn(table)).dice(2, 3, 2, 3, 2, 3));
  expect(told(table, SPECTATOR, "roundBegan")).toHaveLength(1);
  expect(fatesOf(table, SPECTATOR)).toEqual(["Ana liche", "Bea taken", "Cy taken"]);
  expect(table.game.veil.the.phase).toBe("epilogue");
});

test("T6 the stand ends when nobody is left in it, or when the GM ends it", () => {
  const { table } = atBay(5);
  followCues(endTurn(endTurn(endTurn(table))).dice(4, 4, 4, 4, 4, 4));
  expect([table.game.veil.the.phase, table.game.turns]).toEqual(["epilogue", {}]);
  const other = atBay(5).table;
  expect([step(other).game.veil.the.phase, other.game.turns]).toEqual(["hunt", {}]);
});

test("T6 outside a last stand the Stone cannot be hurried", () => {
  const { table, ana } = founded();
  const work = { type: "workStoneAtBay", creature: ana.id, knowledge: 1 } as const;
  expect(table.refusal(ana, work)).toBe("That can be done only in a last stand.");
});

test("T6 W3 a Jailer's seizure gains from a lowered Defense", () => {
  const { table, ana, body } = atBay(2);
  endTurn(endTurn(endTurn(table)));
  table.arrange((play) => play.patch("creatures", ana.id, { exposed: 1 }));
  strike(table.dice(3, 3));
  expect(body(ana).state).toBe("gone");
});

test("T6 a Jailer goes for the escaped dead before a Necromancer who is nearer", () => {
  const { table } = atBay(2);
  const tom = spirit(table, "Old Tom", { x: 200, y: 200 });
  endTurn(endTurn(endTurn(table)));
  strike(table.dice(4, 4));
  expect([told(table, GM, "actionRoll").at(-1)?.target?.id, fatesOf(table, GM)]).toEqual([tom, ["Old Tom reclaimed"]]);
});
