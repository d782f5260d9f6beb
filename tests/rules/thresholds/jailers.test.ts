import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { nextCue } from "../../../shared/game.ts";
import { cellDistance } from "../../../shared/map/cells.ts";
import { hasClearLine } from "../../../shared/map/lines.ts";
import { putNecromancer } from "../../../shared/rules/necromancer/make.ts";
import { addScene } from "../../../shared/rules/scenes/scenes.ts";
import { jailersIn } from "../../../shared/rules/thresholds/beats.ts";
import { LocalTable } from "../../support/local-table.ts";
import { founded, gathering } from "../cult-table.ts";
import { announce, fatesOf, followCues, spirit, step, told } from "./support.ts";

const countOf = (table: LocalTable) => table.game.notice.the.count;

test("T4 a Summoning draws 1, each third day of keeping it 1, and a Resurrection 3", () => {
  const { table, ana } = gathering();
  announce(table, { type: "spiritSummoned", spirit: ana.id });
  const counts = [1, 2, 3, 4, 5, 6].map((days) => {
    announce(table, { type: "spiritMaintained", spirit: ana.id, days });
    return countOf(table);
  });
  expect(counts).toEqual([1, 1, 2, 2, 2, 3]);
  announce(table, { type: "resurrected", creature: ana.id });
  expect(countOf(table)).toBe(6);
});

test("T4 a week with any Magick in it draws 1, when it ends", () => {
  const { table, ana, days } = founded();
  announce(table, { type: "magickWorked", caster: ana.id });
  days(3);
  announce(table, { type: "magickWorked", caster: ana.id });
  expect(countOf(table)).toBe(0);
  days(4);
  expect(countOf(table)).toBe(1);
  days(14);
  expect(countOf(table)).toBe(1);
});

test("T4 the GM records deeds done off the table and adjusts the count, and nobody else can", () => {
  const { table, ana } = gathering();
  table.gm({ type: "recordTrespass", deed: "summoning" }).gm({ type: "recordTrespass", deed: "resurrection" });
  expect(countOf(table)).toBe(4);
  table.gm({ type: "adjustNotice", by: -9 });
  expect(countOf(table)).toBe(0);
  expect(table.refusal(GM, { type: "adjustNotice", by: -1 })).toBe("The count is at 0 already.");
  expect(table.refusal(ana, { type: "adjustNotice", by: 1 })).toBe("Only the GM can do that.");
});

test("T4 the table learns of the count only by an omen at each quarter, and never of the Threshold", () => {
  const { table, ana } = gathering();
  table.gm({ type: "setRule", path: ["thresholds", "standard", "jailer"], value: 13 });
  const seenAt: number[] = [];
  for (let count = 1; count <= 15; count++) {
    const before = table.known(ana) + table.known(SPECTATOR);
    table.gm({ type: "adjustNotice", by: 1 });
    if (table.known(ana) + table.known(SPECTATOR) !== before) seenAt.push(count);
  }
  expect(seenAt).toEqual([4, 7, 10]);
  expect(told(table, SPECTATOR, "omen").map(({ omen }) => omen)).toEqual([1, 2, 3]);
  expect(told(table, GM, "jailersReady")).toHaveLength(1);
  expect(table.game.veil.the.phase).toBe("whole");
});

test("T5 whatever was going on stops when the Veil tears", () => {
  const { table, ana, bea } = gathering();
  table.gm({ type: "startFight", scene: table.scene, initiative: "set" });
  table.dice(2, 2).send(ana, { type: "attack", creature: ana.id, target: bea.id });
  expect(Object.keys(table.game.rolls)).toHaveLength(1);
  table.gm({ type: "unleashJailers" });
  expect([table.game.rolls, table.game.turns]).toEqual([{}, {}]);
  expect(table.view(SPECTATOR).veil.the.phase).toBe("torn");
  expect(table.refusal(GM, { type: "unleashJailers" })).toBe("The Jailers are here already.");
});

test("T5 the escaped dead go first, then every Necromancer who has not won, in whatever scene", () => {
  const { table, ana, bea, cy } = gathering();
  const cellar = table.arrange((play) => addScene(play, "The cellar"));
  spirit(table, "Old Tom", { scene: cellar });
  table.gm({ type: "sendToScene", scene: cellar, creatures: [cy.id] });
  table.gm({ type: "correctSheet", creature: bea.id, maxEssence: 99 });
  table.gm({ type: "unleashJailers" });
  step(step(table));
  expect(table.view(ana).veil.the.quarry?.name).toBe("Old Tom");
  expect(table.view(SPECTATOR).spotlight.the.scene).toBe(cellar);
  table.gm({ type: "paceJailers", running: true });
  followCues(table);
  for (const viewer of [ana, SPECTATOR]) {
    expect(table.view(viewer).veil.the.phase).toBe("epilogue");
    expect(fatesOf(table, viewer)).toEqual(["Bea transcended", "Old Tom reclaimed", "Cy taken", "Ana taken"]);
  }
  expect(Object.values(table.game.creatures).filter(({ nature }) => nature === "jailer")).toEqual([]);
});

test("T5 a Jailer goes through walls to its quarry, in sight of all", () => {
  const table = new LocalTable("demo", 1);
  step(table.gm({ type: "unleashJailers" }));
  const far = { x: 0, y: 0 };
  table.arrange((play) => {
    for (const { id } of jailersIn(play.game, table.scene)) play.patch("creatures", id, far);
  });
  step(table);
  const quarry = table.game.creatures[table.game.veil.the.quarry!.id]!;
  expect(hasClearLine(table.game, table.scene, far, quarry, "body")).toBe(false);
  const seen = jailersIn(table.view(SPECTATOR), table.scene);
  expect(seen.map((jailer) => cellDistance(jailer, quarry))).toContain(1);
  expect(told(table, SPECTATOR, "walked").at(-1)?.steps[0]).toEqual(far);
});

test("T5 a step that is sent twice is taken once, and a step can be undone", () => {
  const { table } = gathering();
  step(step(table.gm({ type: "unleashJailers" })));
  const before = table.game;
  const intent = { type: "advanceJailers", step: before.veil.the.step } as const;
  expect(table.gm(intent).refusal(GM, intent)).toBe("The Jailers have moved on already.");
  expect(fatesOf(table, GM)).toEqual(["Ana taken"]);
  expect(table.undo().game).toEqual(before);
});

test("T5 S1 the Jailers run only on the GM's word, and a pause holds them", () => {
  const { table, ana } = gathering();
  expect(nextCue(table.gm({ type: "unleashJailers" }).game)).toBeNull();
  expect(nextCue(table.gm({ type: "paceJailers", running: true }).game)?.intent.type).toBe("advanceJailers");
  expect(nextCue(table.send(ana, { type: "setPaused", paused: true }).game)).toBeNull();
});

test("T5 a Spirit or a Necromancer that the GM has hidden is taken with no word to the table", () => {
  const { table, ana } = gathering();
  const id = spirit(table, "MARKER", { hidden: true });
  for (const state of ["up", "dead"] as const) {
    table.arrange((play) => putNecromancer(play, { creature: { name: "MARKER", hidden: true, state } }));
  }
  followCues(table.gm({ type: "unleashJailers" }).gm({ type: "paceJailers", running: true }));
  expect(table.game.creatures[id]?.state ?? "gone").toBe("gone");
  for (const viewer of [ana, SPECTATOR]) expect(table.known(viewer)).not.toContain("MARKER");
});

test("T5 players give their own last words, and the table can play on with the count begun again", () => {
  const { table, ana, bea } = gathering();
  const words = { type: "speakLastWords", creature: ana.id, text: "Not yet." } as const;
  expect(table.refusal(ana, words)).toBe("Their story is not over yet.");
  table.gm({ type: "adjustNotice", by: 99 }).gm({ type: "unleashJailers" }).gm({ type: "paceJailers", running: true });
  followCues(table);
  expect(table.refusal(bea, words)).toBe("Ana is not yours to speak for.");
  expect(table.send(ana, words).view(SPECTATOR).fates[ana.id]?.lastWords).toBe("Not yet.");
  table.gm({ type: "playOn" });
  expect(table.game.notice.the).toMatchObject({ count: 0, met: false });
  expect(table.game.veil.the).toMatchObject({ phase: "whole", omen: 0 });
  table.send(ana, { type: "takeReadyMade", key: "odo" });
  expect(table.game.veil.the.phase).toBe("whole");
});
