import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { escapeOf } from "../../../shared/rules/stand/escape.ts";
import { deedsOf } from "../../../shared/rules/thresholds/deeds.ts";
import type { LocalTable } from "../../support/local-table.ts";
import type { Member } from "../cult-table.ts";
import { anaGripped, atBay, endTurn, jailerOf, skipTo, strike } from "./stand-support.ts";
import { fatesOf, told } from "./support.ts";

const waiting = (table: LocalTable) => Object.values(table.game.rolls)[0]!;
const settle = (table: LocalTable, option: string | null = null) =>
  table.gm({ type: "settleRoll", roll: waiting(table).id, option });
const deeds = (table: LocalTable, { id }: Member) => deedsOf(table.game, id).map(({ kind, whom }) => `${kind} ${whom}`);
const held = (table: LocalTable) => jailerOf(table, "bailiff").grip;

test("J4 a Jailer takes on its next turn whom it still holds", () => {
  const { table, ana } = anaGripped();
  expect([held(table), table.game.combatants[ana.id]?.feet, fatesOf(table, GM)]).toEqual([ana.id, 0, []]);
  strike(skipTo(table, jailerOf(table, "bailiff")));
  expect([fatesOf(table, SPECTATOR), held(table)]).toEqual([["Ana taken"], null]);
});

test("J4 a Success breaks one's own grip freely, and a Complication for 2 Knowledge", () => {
  const { table, ana, teach, knowledge } = anaGripped();
  const struggle = { type: "breakGrip", creature: ana.id } as const;
  teach(ana, 3).dice(4, 4).send(ana, struggle);
  expect([held(table), knowledge()[0], table.game.combatants[ana.id]?.feet]).toEqual([null, 3, 40]);
  table.undo().dice(2, 2).send(ana, struggle);
  expect(waiting(table).options.complication?.map(({ id }) => id)).toEqual(["failure", "ransom"]);
  settle(table, "ransom");
  expect([held(table), knowledge()[0]]).toEqual([null, 1]);
});

test("J4 a neighbour breaks a grip, or on a Complication takes it on themselves", () => {
  const { table, ana, bea } = anaGripped();
  const rescue = { type: "breakGrip", creature: bea.id, target: ana.id } as const;
  endTurn(table).dice(4, 4).send(bea, rescue);
  expect([held(table), deeds(table, bea)]).toEqual([null, ["saved Ana"]]);
  table.undo().dice(2, 2).send(bea, rescue);
  expect(waiting(table).options.complication?.map(({ id }) => id)).toEqual(["failure", "standIn"]);
  settle(table, "standIn");
  expect([held(table), deeds(table, bea)]).toEqual([bea.id, ["shielded Ana"]]);
});

test("J5 a captive is thrown with no roll, and the Jailer lets go and loses a turn", () => {
  const { table, ana, bea, captive } = anaGripped();
  const pilgrim = captive();
  expect(table.refusal(ana, { type: "throwToJailer", creature: ana.id, target: bea.id })).toMatch(
    /helpless or gripped/,
  );
  table.send(ana, { type: "throwToJailer", creature: ana.id, target: pilgrim });
  expect([table.game.creatures[pilgrim], deeds(table, ana)]).toEqual([undefined, ["threw A pilgrim"]]);
  expect(jailerOf(table, "bailiff")).toMatchObject({ grip: null, quarry: null, next: "return" });
  strike(skipTo(table, jailerOf(table, "bailiff")));
  expect([told(table, SPECTATOR, "jailerReturned").length, jailerOf(table, "bailiff").quarry]).toEqual([1, ana.id]);
});

test("J5 a conscious Necromancer resists being thrown, and needs a Success", () => {
  const { table, ana, bea } = anaGripped();
  const betrayal = { type: "throwToJailer", creature: bea.id, target: ana.id } as const;
  endTurn(table).dice(3, 4).send(bea, betrayal);
  expect([told(table, SPECTATOR, "thrown").at(-1)?.resisted, fatesOf(table, GM)]).toEqual([true, []]);
  table.undo().dice(3, 3).send(bea, betrayal);
  settle(table);
  expect([fatesOf(table, SPECTATOR), deeds(table, bea)]).toEqual([["Ana taken"], ["threw Ana"]]);
  expect(jailerOf(table, "warden").away).toBe(1);
});

test("J6 a Minor Action gives Knowledge, or takes all of it from one who is gripped", () => {
  const { table, ana, bea, cy, teach, knowledge } = anaGripped();
  teach(ana, 7);
  const gift = { type: "giveKnowledge", creature: ana.id, target: cy.id, knowledge: 3 } as const;
  expect(table.refusal(ana, { ...gift, knowledge: 8 })).toMatch(/Ana has 7/);
  expect(table.send(ana, gift).refusal(ana, gift)).toMatch(/no Minor Action/);
  const theft = { type: "takeKnowledge", creature: bea.id, target: ana.id } as const;
  expect(endTurn(table).refusal(bea, { ...theft, target: cy.id })).toBe("Cy is neither helpless nor gripped.");
  table.send(bea, theft);
  expect([knowledge(), deeds(table, ana), deeds(table, bea)]).toEqual([[0, 4, 3], ["gave Cy"], ["took Ana"]]);
});

test("J6 how far someone is from escape is their own secret, until they plead", () => {
  const { table, ana, bea, teach } = atBay(3);
  table.gm({ type: "correctSheet", creature: ana.id, maxEssence: 18 });
  expect([escapeOf(table.view(ana), ana.id), escapeOf(table.view(bea), ana.id)]).toEqual([
    { by: "essence", costs: 10, lacks: 10 },
    null,
  ]);
  table.send(ana, { type: "plead", creature: ana.id });
  expect(teach(ana, 4).view(bea).pleas[ana.id]?.lacks).toBe(6);
});

test("J7 one who has been taken tips one roll, once", () => {
  const { table, ana, bea } = anaGripped();
  const whisper = { type: "whisperFromBeyond", creature: ana.id, target: bea.id, helps: false, text: "Soon." } as const;
  expect(table.refusal(ana, whisper)).toMatch(/has been taken/);
  strike(skipTo(table, jailerOf(table, "bailiff")));
  expect(table.refusal(bea, whisper)).toMatch(/not yours/);
  expect(table.send(ana, whisper).refusal(ana, whisper)).toBe("Ana has whispered already.");
  expect(Object.values(table.view(bea).modifiers)).toMatchObject([{ creature: bea.id, value: -2, name: "Ana" }]);
  expect(deeds(table, ana)).toEqual(["cursed Bea"]);
});
