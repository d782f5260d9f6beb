import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { kill } from "../../../shared/rules/combat/harm.ts";
import { creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import { editArt } from "../../../shared/rules/magick/essence.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { changeScore } from "../../../shared/rules/necromancer/scores.ts";
import { controls } from "../../../shared/rules/table/control.ts";
import { founded, gathering } from "../cult-table.ts";
import { fatesOf, told } from "./support.ts";

test("T1 the Essence that meets the Transcendence Threshold is victory, and the character leaves play", () => {
  const { table, ana, body } = gathering();
  const maxEssence = thresholdsOf(table.game).transcendence - 1;
  table.gm({ type: "correctSheet", creature: ana.id, maxEssence, knowledge: 5 });
  expect(body(ana).state).toBe("up");
  table.send(ana, { type: "spendKnowledge", creature: ana.id, on: "essence" });
  expect(body(ana).state).toBe("gone");
  expect(fatesOf(table, SPECTATOR)).toEqual(["Ana transcended"]);
  expect(fatesOf(table.undo(), SPECTATOR)).toEqual([]);
});

test("T1 a finished Stone makes a Liche at once, and victory wins a tie with ghouldom", () => {
  const { table, ana } = gathering();
  const { liche, ghoul } = thresholdsOf(table.game);
  table.arrange((play) => {
    changeScore(play, ana.id, "depravity", ghoul, "alchemy");
    editArt(play, ana.id, (art) => void Object.assign(art, { stone: liche }));
  });
  expect(fatesOf(table, SPECTATOR)).toEqual(["Ana liche"]);
});

test("T1 Transcendence wins a tie with ghouldom too", () => {
  const { table, ana } = gathering();
  const { transcendence, ghoul } = thresholdsOf(table.game);
  table.gm({ type: "correctSheet", creature: ana.id, maxEssence: transcendence, depravity: ghoul });
  expect(fatesOf(table, SPECTATOR)).toEqual(["Ana transcended"]);
});

test("T1 N6 a Spirit cannot win", () => {
  const { table, ana } = gathering();
  table.arrange((play) => play.patch("creatures", ana.id, { nature: "spirit" }));
  table.gm({ type: "correctSheet", creature: ana.id, maxEssence: 99 });
  expect(fatesOf(table, GM)).toEqual([]);
});

test("T2 meeting the Ghoul Threshold is defeat, and the token stays as a Ghoul of the GM's", () => {
  const { table, ana, body } = gathering();
  const { ghoul } = thresholdsOf(table.game);
  table.gm({ type: "correctSheet", creature: ana.id, depravity: ghoul - 1 });
  expect(body(ana).nature).toBe("necromancer");
  table.gm({ type: "correctSheet", creature: ana.id, depravity: ghoul });
  const tokens = creaturesIn(table.view(SPECTATOR), table.scene).filter(({ name }) => name === "Ana");
  expect(tokens).toMatchObject([{ nature: "ghoul", side: "ghouls", state: "up", x: body(ana).x, y: body(ana).y }]);
  expect(fatesOf(table, SPECTATOR)).toEqual(["Ana ghoul"]);
  expect(controls(table.game, ana, tokens[0]!.id)).toBe(false);
  expect(table.refusal(ana, { type: "makeNecromancer", name: "Ana the Second" })).toBeNull();
});

test("an epilogue comes by itself when no Necromancer is left, and the dead may still return after it", () => {
  const { table, ana, bea, cy } = gathering();
  table.gm({ type: "correctSheet", creature: ana.id, maxEssence: 99 });
  table.arrange((play) => kill(play, [bea.id]));
  expect(table.game.veil.the.phase).toBe("whole");
  table.gm({ type: "correctSheet", creature: cy.id, depravity: 99 });
  expect(table.view(SPECTATOR).veil.the).toMatchObject({ phase: "epilogue", unleashed: false });
  expect(fatesOf(table, SPECTATOR)).toEqual(["Ana transcended", "Cy ghoul", "Bea dead"]);
  table.gm({ type: "playOn" });
  expect(table.game.veil.the.phase).toBe("whole");
  expect(fatesOf(table, SPECTATOR)).toEqual(["Ana transcended", "Cy ghoul"]);
});

test("T3 the GM is asked after each sacrifice, and a crime counts only on a yes", () => {
  const { table, ana, days } = founded();
  for (const noticed of [false, true]) {
    table.gm({ type: "offerSacrifice", by: ana.id, victim: "The miller" });
    expect(table.view(ana).law.the.questions).toEqual([]);
    const answer = { type: "answerForSacrifice", question: table.game.law.the.questions[0]!.id, noticed } as const;
    expect(table.gm(answer).refusal(GM, answer)).toBe("That has been answered already.");
    expect(table.view(ana).law.the.crimes).toBe(Number(noticed));
    days(1);
  }
});

test("T3 K3 the crime of a concealed sacrifice counts, and shows nothing to the others", () => {
  const { table, ana, bea } = founded();
  const before = table.known(bea);
  table.gm({ type: "offerSacrifice", by: ana.id, victim: "The miller", concealed: true });
  table.gm({ type: "answerForSacrifice", question: table.game.law.the.questions[0]!.id, noticed: true });
  expect(table.game.law.the.secretCrimes).toBe(1);
  expect(table.known(bea)).toBe(before);
});

test("T3 at the Law Threshold the GM is offered a raid, and the count starts again", () => {
  const { table } = gathering();
  table.gm({ type: "setRule", path: ["effects", "byTheBook"], value: true });
  const raid = { type: "placeRaid", scene: table.scene } as const;
  for (let count = 1; count < thresholdsOf(table.game).law; count++) table.gm({ type: "recordCrime" });
  expect(table.refusal(GM, raid)).toBe("The Law has not been roused.");
  table.gm({ type: "recordCrime", secret: true });
  expect(table.game.law.the).toMatchObject({ crimes: 0, secretCrimes: 0, raidOffered: true });
  table.gm(raid);
  const outsiders = Object.values(table.view(SPECTATOR).creatures).filter(({ side }) => side === "outsiders");
  expect(outsiders.map(({ kind }) => kind).sort()).toEqual(["constable", "constable", "constable", "raider"]);
  expect(table.refusal(GM, raid)).toBe("The Law has not been roused.");
});

test("T7 a secret clock strikes for the GM alone, and for everyone once it is opened", () => {
  const { table, ana } = gathering();
  const terms = { name: "MARKER", threshold: 2 };
  table.gm({ type: "addClock", ...terms, open: false });
  const clock = Object.keys(table.game.gmClocks)[0]!;
  table.gm({ type: "tickClock", clock, by: 1 });
  expect(told(table, GM, "clockStruck")).toHaveLength(0);
  table.gm({ type: "tickClock", clock, by: 5 });
  expect(told(table, GM, "clockStruck")).toHaveLength(1);
  expect(table.refusal(GM, { type: "tickClock", clock, by: 1 })).toBe("MARKER can go no further.");
  for (const viewer of [ana, SPECTATOR]) expect(table.known(viewer)).not.toContain("MARKER");
  table.gm({ type: "editClock", clock, ...terms, open: true });
  expect(told(table, SPECTATOR, "clockStruck")).toHaveLength(1);
  expect(table.view(ana).gmClocks[clock]?.count).toBe(2);
});
