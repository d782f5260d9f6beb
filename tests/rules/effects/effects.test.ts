import { expect, test } from "vitest";
import { effectsText } from "../../../client/words/effects.ts";
import { sentenceOf } from "../../../client/words/index.ts";
import { optionHint } from "../../../client/words/options.ts";
import { upgraderFrom } from "../../../server/store/upgrader.ts";
import type { Play } from "../../../shared/engine/play.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { RULES } from "../../../shared/game.ts";
import { aimOf, areaOf, caughtIn, cellsOf } from "../../../shared/rules/effects/area.ts";
import { EFFECT_KINDS, effect, effectList, effectsOf } from "../../../shared/rules/effects/effect.ts";
import { isByTheBook } from "../../../shared/rules/effects/house.ts";
import { hasRule, MAX_CHAIN, runEffects } from "../../../shared/rules/effects/run.ts";
import { optionsOf } from "../../../shared/rules/rolls/roll.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { Stage } from "./stage.ts";

const DOOR = { kind: "door", line: [4, 1, 4, 2], open: true, locked: false } as const;
const vault = () =>
  new Stage(
    sketch(hall(9, 5), {
      walls: [[4, 0, 4, 5]],
      portals: [DOOR],
      lights: [{ x: 1.5, y: 1.5, radius: 4, color: "#ffaa00" }],
    } as never),
  );
const door = (table: Stage) => Object.values(table.game.portals)[0]!;
const lines = (table: Stage, viewer = GM as never) => table.entries(viewer).flatMap((it) => sentenceOf(it) ?? []);

test("E1 every kind of effect has a rule and a sentence", () => {
  const table = vault();
  expect(EFFECT_KINDS.filter((kind) => !hasRule(kind))).toEqual([]);
  for (const kind of EFFECT_KINDS) {
    const text = effectsText([effect.parse({ kind })], { view: table.game, scene: table.scene });
    expect(text).toMatch(/^[A-Z][^_]+\.$/);
    expect(text).not.toMatch(/undefined|null|false|…/);
  }
});

test("E1 a list holds eight effects, and a roll's price holds no roll", () => {
  expect(effectList.safeParse(Array(9).fill({ kind: "harm" })).error?.issues[0]?.message).toMatch(/more than 8/);
  expect(effect.safeParse({ kind: "roll", failure: [{ kind: "roll" }] }).success).toBe(false);
});

test("E1 walls stop a burst, a cone is a quarter circle, and a line is one cell wide", () => {
  const table = new Stage(sketch(hall(9, 9), { walls: [[6, 0, 6, 9]] }));
  const source = table.of(table.npc("zealot", at(4, 4)));
  const count = (given: object, to = at(4, 0)) => cellsOf(table.game, areaOf(given), aimOf(source, to)).length;
  expect(count({ shape: "burst", feet: 15, range: 0 })).toBe(5 * 7);
  expect(count({ shape: "cone", feet: 15 }, at(0, 4))).toBe(3 + 5 + 7);
  expect(count({ shape: "line", feet: 20 })).toBe(4);
  expect(count({ shape: "line", feet: 20 }, at(2, 3))).toBe(4);
  expect(count({ shape: "line", feet: 20 }, at(8, 4))).toBe(1);
  const [near] = [at(2, 4), at(6, 4)].map((cell) => table.npc("feral", cell));
  table.npc("zealot", at(4, 5));
  const foes = areaOf({ shape: "burst", feet: 15, range: 0, catches: "foes" });
  expect(caughtIn(table.game, foes, aimOf(source)).map(({ id }) => id)).toEqual([near]);
});

test("E1 with no map, a burst takes everyone else, and an aimed area its target and some of that side", () => {
  const table = new Stage();
  const source = table.of(table.npc("zealot"));
  const ferals = Array.from({ length: 5 }, () => table.of(table.npc()));
  const names = (given: object) =>
    caughtIn(table.game, areaOf(given), aimOf(source, ferals[4])).map(({ name }) => name);
  expect(names({ shape: "burst", range: 0 })).toHaveLength(5);
  expect(names({ shape: "cone", feet: 15 })).toEqual(["Feral 5", "Feral 1", "Feral 2"]);
});

test("E1 effects fall in order on the targets or the source, and the chronicle names their cause", () => {
  const table = new Stage(sketch(hall(9, 3)));
  const source = table.npc("hunter", { ...at(0, 1), endurance: 5 });
  const [first, second] = [1, 2].map((x) => table.npc("talker", at(x, 1)));
  table.spring(
    [{ kind: "harm", amount: 2 }, { kind: "push" }, { kind: "heal", amount: 3, on: "source" }],
    [first!, second!],
    {
      source,
      cause: { kind: "ability", name: "the Bell" },
    },
  );
  expect([table.place(first!), table.place(second!), table.of(source).endurance]).toEqual([[3, 1], [4, 1], 8]);
  expect(lines(table)).toContain("Talker 1 takes 2 damage from the Bell, and has 5 Endurance left.");
  expect(lines(table)).toContain("Talker 2 is pushed 10 feet by the Bell.");
});

test("E1 a secret cause is named to the GM alone, and a push on the unseen is told to no player", () => {
  const table = vault();
  const { id, seat } = table.hero("Isaut", at(1, 1));
  const lurker = table.npc("feral", { ...at(2, 2), hidden: true });
  const all = [
    { kind: "harm" },
    { kind: "modifier" },
    { kind: "condition" },
    { kind: "ward" },
    { kind: "door" },
  ] as const;
  table.spring([...all, { kind: "roll", failure: [{ kind: "harm", amount: 7 }] }], [id], {
    cause: { kind: "trigger", name: "Wolfsbane", secret: true },
  });
  table.spring([{ kind: "push" }], [lurker], { source: id });
  expect(table.known(GM)).toContain("Wolfsbane");
  expect(table.known(seat)).not.toMatch(/Wolfsbane|"amount":7|pushed/);
});

test.for([
  ["a Success costs nothing", [4, 4], null, 10, false],
  ["a Complication that succeeds costs the lesser price", [2, 2], "setback", 9, false],
  ["a Failure costs the whole price", [2, 2], "failure", 7, true],
  ["a Disaster costs the whole price", [1, 1], null, 7, true],
] as const)("E1 on a called roll, %s", ([, faces, option, endurance, locked]) => {
  const table = vault();
  const { id, seat } = table.hero("Isaut", at(1, 1));
  table.gm({ type: "correctSheet", creature: id, influence: 0 });
  const failure = [
    { kind: "harm", amount: 3 },
    { kind: "door", door: door(table).id },
    { kind: "tell", text: "Click" },
  ] as const;
  table.spring([{ kind: "roll", task: "leap clear", failure: [...failure], complication: [{ kind: "harm" }] }], [id]);
  expect(JSON.stringify(table.view(seat).rolls)).not.toMatch(/door|Click/);
  expect(table.view(seat).prices).toEqual({});
  expect(table.refusal(seat, { type: "walk", creature: id, to: { x: 2, y: 1 } })).toBe(
    "Isaut has a roll to make first.",
  );
  table.dice(...faces).send(seat, { type: "throwCalledRoll", roll: table.roll });
  if (option) {
    const roll = table.view(seat).rolls[table.roll]!;
    const hint = optionHint(table.view(seat), roll, optionsOf(roll).find((it) => it.id === option)!);
    expect(hint).toContain(`Isaut takes ${10 - endurance} damage`);
    table.send(seat, { type: "settleRoll", roll: table.roll, option });
  }
  expect([table.of(id).endurance, door(table).locked, table.game.prices]).toEqual([endurance, locked, {}]);
});

test("E1 the helpless pay a called roll's price unrolled, and a withdrawn roll leaves nothing behind", () => {
  const table = new Stage();
  const [{ id }, captive] = [table.hero("Isaut"), table.npc("zealot", { bound: true })];
  table.spring([{ kind: "roll", failure: [{ kind: "harm" }] }], [id, captive]);
  table.gm({ type: "withdrawRoll", roll: table.roll });
  expect([table.of(captive).endurance, table.of(id).endurance, table.game.prices]).toEqual([4, 10, {}]);
});

test("E1 effects put out and relight lights, bring creatures, tick clocks, start fights and send to a scene", () => {
  const table = vault();
  const { id } = table.hero("Isaut", { ...at(1, 1), light: 4 });
  table
    .gm({ type: "addClock", name: "The Rite", threshold: 3, open: true })
    .gm({ type: "createScene", name: "Cellar" } as never);
  const clock = Object.keys(table.game.gmClocks)[0]!;
  const cellar = Object.values(table.game.scenes).find(({ name }) => name === "Cellar")!.id;
  table.spring([{ kind: "light" }], [id]);
  expect([Object.keys(table.game.lights).length, table.of(id).light]).toEqual([0, 0]);
  table
    .dice(3, 3)
    .spring(
      [
        { kind: "light", lit: true },
        { kind: "clock", clock, by: 5 },
        { kind: "bring", creature: "zealot", count: 2 },
        { kind: "fight" },
      ],
      [id],
    );
  expect([Object.keys(table.game.lights).length, table.game.gmClocks[clock]!.count]).toEqual([1, 3]);
  expect(table.order().sort()).toEqual(["Isaut", "Zealot 1", "Zealot 2"]);
  table.spring(
    [
      { kind: "fight", end: true },
      { kind: "send", cell: at(7, 3) },
    ],
    [id],
  );
  expect([table.game.turns, table.place(id)]).toEqual([{}, [7, 3]]);
  expect(table.spring([{ kind: "send", scene: cellar }], [id]).of(id).scene).toBe(cellar);
});

test("E1 an effect whose door, light, clock, scene, handout, kind or creature has gone does nothing", () => {
  const table = vault();
  const id = table.npc("feral", at(1, 1));
  const [before, told] = [table.game, table.news.length];
  table.spring(
    [
      ...([
        { kind: "door", door: "p_gone" },
        { kind: "light", light: "l_gone" },
        { kind: "clock", clock: "clock_gone" },
      ] as const),
      ...([
        { kind: "send", scene: "n_gone" },
        { kind: "handout", handout: "h_gone" },
        { kind: "bring", creature: "b_gone" },
      ] as const),
      ...([
        { kind: "condition", condition: "k_gone" },
        { kind: "harm", on: "source" },
      ] as const),
    ],
    [id, "c_gone" as never],
    { source: "c_gone" as never },
  );
  expect(table.game).toBe(before);
  expect(table.news).toHaveLength(told);
});

test("E1 effects that set each other off without end are cut short, each list whole", ({ onTestFinished }) => {
  const table = new Stage();
  const id = table.npc("liche");
  const effects = effectsOf({ kind: "condition" }, { kind: "harm" });
  const again = (play: Play) =>
    runEffects(play, effects, { cause: { kind: "gm", name: "Echo" }, scene: table.scene, targets: [id] });
  const { announce } = RULES;
  onTestFinished(() => void Object.assign(RULES, { announce }));
  RULES.announce = (play, event) => void (event.type === "conditionGiven" && again(play));
  table.arrange(again);
  expect([table.told("conditionGiven").length, 25 - table.of(id).endurance]).toEqual([MAX_CHAIN, MAX_CHAIN]);
  expect(table.told("chainCut")).toHaveLength(1);
});

test("E10 a new table is not by the book, and one stored in the first format is", () => {
  const table = new Stage();
  const { effects: _, ...stored } = table.game.ruleset.the;
  expect(isByTheBook(table.game)).toBe(false);
  expect(isByTheBook(upgraderFrom(1).game({ ruleset: { the: stored } }))).toBe(true);
});
