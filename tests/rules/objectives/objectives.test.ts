import { expect, test } from "vitest";
import { sentenceOf } from "../../../client/words/index.ts";
import { progressOf } from "../../../client/words/objectives.ts";
import type { CreatureId, SceneId } from "../../../shared/engine/values.ts";
import { GM, SPECTATOR, type Viewer } from "../../../shared/engine/viewer.ts";
import { cuesOf, type IntentOf } from "../../../shared/game.ts";
import { kill } from "../../../shared/rules/combat/harm.ts";
import { creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import { endingOffered } from "../../../shared/rules/objectives/ending.ts";
import { addScene } from "../../../shared/rules/scenes/scenes.ts";
import { LocalTable } from "../../support/local-table.ts";

const HERO = { kind: "necromancer", nature: "necromancer", side: "cult", maxEndurance: 10 } as const;

function brawl(table = new LocalTable("blank", 1), scene = table.scene, name = "Isaut") {
  const hero = table.creature(name, { ...HERO, scene });
  const [foe, other] = [table.creature("Anselm", { scene }), table.creature("Odo", { scene })];
  const aim = (goal: IntentOf<"setObjective">["goal"], newClock?: { name: string; threshold: number }) =>
    table.gm({ type: "setObjective", scene, goal, newClock });
  return {
    ...{ table, scene, hero, foe, other, aim, mira: table.player(`${name}'s player`, hero) },
    start: () => table.gm({ type: "startFight", scene, initiative: "set" }),
    offer: () => endingOffered(table.game, scene),
    slay: (...ids: CreatureId[]) => table.arrange((play) => kill(play, ids)),
    toRound(round: number) {
      while (table.game.turns[scene]!.round < round)
        table.gm({ type: "endTurn", scene, turn: table.game.turns[scene]!.key });
    },
  };
}

const resultsFor = (table: LocalTable, viewer: Viewer) =>
  table
    .entries(viewer)
    .filter(({ kind }) => kind === "fightDecided")
    .map(sentenceOf);

test("E8 holding out is met as its last round ends, and everyone is told who won", () => {
  const { table, scene, mira, aim, start, offer, toRound } = brawl();
  aim({ kind: "holdOut", rounds: 2 });
  expect(table.view(mira).objectives).toEqual({});
  start();
  toRound(2);
  expect(progressOf(table.view(mira), table.view(mira).objectives[scene]!).text).toBe("last round");
  expect(offer()).toBeNull();
  toRound(3);
  expect([offer(), endingOffered(table.view(mira), scene)]).toEqual(["met", null]);
  table.gm({ type: "endFight", scene });
  for (const viewer of [GM, mira, SPECTATOR])
    expect(resultsFor(table, viewer)).toEqual([
      "The cult wins. They have held out. No foe fell. All of the cult still stand.",
    ]);
  expect([table.game.objectives, table.game.courses]).toEqual([{}, {}]);
  table.undo();
  expect(offer()).toBe("met");
});

test("E8 an objective that is set in mid-fight counts its rounds from then", () => {
  const { aim, start, offer, toRound } = brawl();
  start();
  toRound(3);
  aim({ kind: "holdOut", rounds: 2 });
  toRound(4);
  expect(offer()).toBeNull();
  toRound(5);
  expect(offer()).toBe("met");
});

test("E8 a new clock is unseen until the fight, ticks each round, and loses the fight when it fills", () => {
  const { table, scene, mira, foe, aim, start, offer, toRound } = brawl();
  aim({ kind: "stop", creature: foe }, { name: "the Calling", threshold: 2 });
  expect(table.known(mira)).not.toContain("Calling");
  start();
  toRound(2);
  expect(Object.values(table.view(mira).gmClocks)).toMatchObject([{ name: "the Calling", count: 1 }]);
  toRound(3);
  expect(offer()).toBe("failed");
  table.gm({ type: "endFight", scene });
  expect(resultsFor(table, mira)[0]).toMatch(/^The cult loses\. They did not stop the Calling\./);
  expect(table.game.gmClocks).toEqual({});
});

test("E8 felling its keeper stops a clock, and the GM may fight on to another ending", () => {
  const { table, scene, foe, other, aim, start, offer, slay, toRound } = brawl();
  aim({ kind: "stop", creature: foe }, { name: "the Calling", threshold: 1 });
  start();
  slay(foe);
  expect(offer()).toBe("met");
  table.gm({ type: "declineEnding", scene });
  toRound(3);
  expect(offer()).toBeNull();
  expect(table.refusal(GM, { type: "declineEnding", scene })).toBe("No ending is offered here.");
  slay(other);
  expect(offer()).toBe("met");
});

test.each([
  ["capture", "unconscious", "met"],
  ["capture", "dead", "failed"],
  ["protect", "unconscious", null],
  ["protect", "dead", "failed"],
] as const)("E8 to %s someone who is %s: %s", (kind, state, verdict) => {
  const { table, foe, aim, start, offer } = brawl();
  aim({ kind, creature: foe });
  start();
  expect(offer()).toBeNull();
  table.arrange((play) => play.patch("creatures", foe, { state }));
  expect(offer()).toBe(verdict);
});

test("E8 a hidden creature, a secret clock and an unexplored place are in nothing that a player gets", () => {
  const { table, scene, mira, aim, start, toRound } = brawl();
  const lurker = table.creature("Whisperer", { hidden: true });
  table.gm({ type: "addClock", name: "Doomsday", threshold: 3, open: false });
  const clock = Object.keys(table.game.gmClocks)[0]!;
  aim({ kind: "stop", clock, creature: lurker });
  start();
  toRound(2);
  table.gm({ type: "decideFight", scene, won: false }).undo();
  for (const viewer of [mira, SPECTATOR]) {
    expect(table.entries(viewer).map(sentenceOf)).toContain("Objective: Stop what is coming.");
    for (const secret of ["Whisperer", "Doomsday", lurker, clock]) expect(table.known(viewer)).not.toContain(secret);
  }

  const demo = new LocalTable("demo", 1);
  const { x, y } = creaturesIn(demo.game, demo.scene).find(({ hidden }) => hidden)!;
  demo.gm({ type: "setObjective", scene: demo.scene, goal: { kind: "reach", cell: { x, y } } });
  demo.gm({ type: "startFight", scene: demo.scene, initiative: "set" });
  expect(demo.view(SPECTATOR).objectives[demo.scene]!.goal.cell).toBeNull();
});

test("E8 a place is reached when all who stand are there, and on a stage at the GM's word", () => {
  const demo = new LocalTable("demo", 1);
  const { scene } = demo;
  const { x, y } = creaturesIn(demo.game, scene).find(({ kind }) => kind === "monarch")!;
  const [first, ...rest] = creaturesIn(demo.game, scene).filter(({ side }) => side === "cult");
  const set = (goal: IntentOf<"setObjective">["goal"]) => demo.refusal(GM, { type: "setObjective", scene, goal });
  expect(set({ kind: "reach" })).toBe("Pick the place on the map.");
  expect(set({ kind: "reach", cell: { x: 0, y: 0 } })).toBe("That place is solid rock.");
  expect(set({ kind: "reach", cell: { x, y } })).toBeNull();
  demo.gm({ type: "startFight", scene, initiative: "set" });
  demo.arrange((play) => play.patch("creatures", first!.id, { x, y }));
  expect(endingOffered(demo.game, scene)).toBeNull();
  demo.arrange((play) => play.patchEach("creatures", rest, () => ({ state: "unconscious" })));
  expect(endingOffered(demo.game, scene)).toBe("met");

  const stage = brawl();
  stage.aim({ kind: "reach", place: "the boat" });
  stage.start().gm({ type: "decideFight", scene: stage.scene, won: true });
  expect(resultsFor(stage.table, stage.mira)[0]).toMatch(/They have reached the boat/);
});

test("E8 once the Ghouls in sight are dead, the autopilot plays no empty rounds for a hidden one", () => {
  const table = new LocalTable("demo", 1);
  const { scene } = table;
  const ghouls = creaturesIn(table.game, scene).filter(({ side }) => side === "ghouls");
  table.gm({ type: "startSoloFight", scene });
  const open = ghouls.filter(({ hidden }) => !hidden).map(({ id }) => id);
  expect([open.length, ghouls.length, endingOffered(table.game, scene)]).toEqual([6, 7, null]);
  table.arrange((play) => kill(play, open));
  expect(endingOffered(table.game, scene)).toBe("cleared");
  for (let turn = 0; turn < 6; turn++) {
    expect(cuesOf(table.game)).toEqual([]);
    table.gm({ type: "endTurn", scene, turn: table.game.turns[scene]!.key });
  }
  table.gm({ type: "endFight", scene });
  expect(resultsFor(table, SPECTATOR)[0]).toMatch(/^The cult wins\. No foe stands against them\. \d foes fell/);
});

test("E8 an ambush is not won before it is sprung, and a fight that is broken off has no winner", () => {
  const { table, scene, foe, other, start, offer } = brawl();
  table.gm({ type: "hideCreatures", creatures: [foe, other], hidden: true });
  start();
  expect(offer()).toBeNull();
  table.gm({ type: "endFight", scene });
  expect(resultsFor(table, GM)).toEqual([]);
});

test("E8 two fights have their own objectives and results, and turns of fortune are told", () => {
  const here = brawl();
  const { table } = here;
  const sewer = table.arrange<SceneId>((play) => addScene(play, "The Sewer"));
  const there = brawl(table, sewer, "Mahaut");
  const second = table.creature("Eloi", { ...HERO, scene: sewer });
  here.aim({ kind: "capture", creature: here.foe });
  here.start();
  there.start();
  expect(table.view(there.mira).objectives).toEqual({});
  there.slay(second);
  there.toRound(2);
  expect(table.entries(there.mira).map(sentenceOf)).toEqual(
    expect.arrayContaining(["Mahaut is the last of the cult standing here.", "The fight turns against the cult."]),
  );
  there.slay(there.hero);
  expect([here.offer(), there.offer()]).toEqual([null, "overrun"]);
  table.gm({ type: "endFight", scene: sewer });
  expect([resultsFor(table, here.mira).length, resultsFor(table, GM).length]).toEqual([0, 1]);
  expect(Object.keys(table.game.objectives)).toEqual([here.scene]);
});
