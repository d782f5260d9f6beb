import { expect, test } from "vitest";
import { layAdventure } from "../../../shared/adventures/lay.ts";
import { problemsOf } from "../../../shared/adventures/problems.ts";
import { readyAdventure } from "../../../shared/content/adventures/author.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { cuesOf } from "../../../shared/game.ts";
import { effectsOf } from "../../../shared/rules/effects/effect.ts";
import { runEffects } from "../../../shared/rules/effects/run.ts";
import { BUILT_IN } from "../../../shared/rules/hauntings/built-in.ts";
import { LocalTable } from "../../support/local-table.ts";
import { coven } from "../magick/coven.ts";
import { followCues, told } from "./support.ts";

const hauntOf = (table: LocalTable) => Object.values(table.game.haunts)[0]!;
const goOn = (table: LocalTable) =>
  table.gm({ type: "advanceHaunting", haunt: hauntOf(table).id, step: hauntOf(table).step });

function writeAndStart(table: LocalTable, terms: object) {
  table.gm({
    ...{
      type: "setHaunting",
      name: "The Lodger",
      beats: [{ text: "A stair creaks." }, { text: "It is the top one." }],
    },
    ...{ choice: { question: "Who goes up?", options: [{ label: "Nobody" }] }, closing: "It lies down.", ...terms },
  });
  return table.gm({ type: "startHaunting", haunting: Object.keys(table.game.hauntings)[0]! });
}

test("J1 each omen offers the GM alone a haunting that suits it, and none by the book", () => {
  const { table, ana, rule } = coven();
  table.gm({ type: "adjustNotice", by: 10 });
  const { offered } = table.game.hauntingOffers.the;
  expect(offered.map((id) => BUILT_IN.find((it) => it.id === id)!.omen)).toEqual([1, 2, 3]);
  expect(table.known(ana)).not.toContain("haunting_");
  table.gm({ type: "declineHaunting", haunting: offered[0]! }).gm({ type: "startHaunting", haunting: offered[2]! });
  expect(table.game.hauntingOffers.the.offered).toEqual([offered[1]]);
  table.undo().undo().undo();
  rule("effects", "byTheBook", true);
  table.gm({ type: "adjustNotice", by: 10 });
  expect([table.game.hauntingOffers.the.offered, table.game.scentHints]).toEqual([[], {}]);
  expect(table.refusal(GM, { type: "startHaunting", haunting: "haunting_bell" })).toContain("by the book");
});

test("J1 a haunting shows one beat at a time, and an answer that cannot be paid is not offered", () => {
  const { table, ana, bea, cy, cast, ofKind, set, sheet } = coven();
  cast({ effect: "summon", strength: 3, text: "Margot" });
  table.gm({ type: "adjustNotice", by: 2 });
  const { choice } = BUILT_IN[0]!;
  writeAndStart(table, { choice });
  for (const viewer of [ana, SPECTATOR]) {
    expect(table.known(viewer)).toContain("A stair creaks.");
    expect(table.known(viewer)).not.toMatch(/top one|lies down|below the line/);
  }
  goOn(table);
  expect(table.refusal(GM, { type: "advanceHaunting", haunt: hauntOf(table).id, step: 0 })).toContain("moved on");
  goOn(table);
  const [anas, beas, cys] = Object.keys(table.game.openChoices) as [string, string, string];
  expect(table.refusal(bea, { type: "choose", choice: beas, option: 3 })).toBe("That answer cannot be paid for.");
  expect(table.refusal(bea, { type: "choose", choice: beas, option: 1 })).toBe("That answer cannot be paid for.");
  for (const viewer of [ana, SPECTATOR]) expect(table.view(viewer).openChoices[beas]!.unpaid).toEqual([]);
  set(bea, { knowledge: 2 });
  table.send(ana, { type: "choose", choice: anas, option: 3 }).send(bea, { type: "choose", choice: beas, option: 1 });
  expect([ofKind("spirit"), sheet(bea).knowledge, table.game.notice.the.count]).toEqual([[], 0, 0]);
  table.send(cy, { type: "choose", choice: cys, option: 0 });
  expect(hauntOf(table).text).toBe("It lies down.");
  followCues(table);
  expect(table.game.haunts).toEqual({});
});

test("J1 in a fight it takes a step each round, and what it brought leaves with it", () => {
  const { table, ana, feral, fight, endTurn, at, ofKind } = coven();
  fight(ana.id, feral);
  table.dice(1, 1);
  writeAndStart(table, { inFight: [{ kind: "harm" }, { kind: "bring", creature: "servant", side: "veil" }] });
  expect([at(ana.id).endurance, at(feral).endurance]).toEqual([9, 4]);
  expect(table.game.combatants[ofKind("servant")[0]!.id]).toBeDefined();
  for (let turn = 0; turn < 3; turn++) endTurn();
  expect([hauntOf(table).text, at(feral).endurance]).toEqual(["It is the top one.", 4]);
  table.gm({ type: "endHaunting", haunt: hauntOf(table).id });
  expect(ofKind("servant")).toEqual([]);
});

test("J1 the tearing of the Veil ends a haunting and its choice", () => {
  const { table } = coven();
  goOn(goOn(writeAndStart(table, {}))).gm({ type: "unleashJailers" });
  expect([table.game.haunts, table.game.openChoices]).toEqual([{}, {}]);
});

test.each(BUILT_IN)("J1 $name plays to its end with no GM", ({ id, beats }) => {
  const table = new LocalTable("demo", 3);
  table.gm({ type: "setRunsItself", on: true });
  table.arrange((play) => play.patch("hauntingOffers", "the", { offered: [id] }));
  const next = () => cuesOf(table.game).find(({ intent }) => /Haunting|Choice|Roll/.test(intent.type));
  for (let cue = next(); cue; cue = next()) table.gm(cue.intent as never);
  expect(told(table, SPECTATOR, "haunted").map(({ text }) => text)).toEqual(
    expect.arrayContaining(beats.map(({ text }) => text)),
  );
  expect(told(table, GM, "choiceMade").length).toBeGreaterThan(0);
  expect([table.game.haunts, table.game.openChoices]).toEqual([{}, {}]);
});

test("E1 effects change scores in private, end a spell, and start a haunting", () => {
  const { table, ana, bea, cast, free, sheet, at } = coven();
  cast({ effect: "ward", strength: 4, target: bea.id });
  const run = (...effects: Parameters<typeof effectsOf>) =>
    table.arrange((play) =>
      runEffects(play, effectsOf(...effects), {
        cause: { kind: "gm", name: "" },
        scene: table.scene,
        targets: [ana.id],
      }),
    );
  run({ kind: "score", score: "essence", by: -9 }, { kind: "score", score: "influence", by: 9 });
  expect([free(), sheet(ana).influence]).toEqual([0, 5]);
  run({ kind: "score", score: "essence", by: 9 });
  expect(free()).toBe(6);
  run({ kind: "forfeit", what: "spell" }, { kind: "haunting", haunting: "haunting_bell" });
  expect([free(), at(bea.id).wards, hauntOf(table).name]).toEqual([10, 0, "The Muster"]);
  expect(told(table, bea, "scoreChanged")).toEqual([]);
});

test("J1 the GM's own haunting goes into an adventure that starts it, and plays at another table", () => {
  const cover = { title: "Lodgings", author: "A. Tester", licence: "CC0", pitch: "A stair creaks." };
  const adventure = readyAdventure("lodgings", cover, (gm) => {
    const scene = gm.stage("The attic", "street");
    const clock = gm.make("gmClocks", { type: "addClock", name: "The rent", threshold: 4, open: false });
    const choice = { question: "Who goes up?", options: [{ label: "Nobody" }] };
    const beats = [{ text: "A stair creaks.", effects: [{ kind: "clock" as const, clock }] }];
    const haunting = gm.make("hauntings", { type: "setHaunting", name: "The Lodger", beats, choice });
    gm.do({ type: "setHaunting", name: "Named by nothing", beats, choice });
    gm.do({ type: "setTrigger", scene, name: "Midnight", when: "word", effects: [{ kind: "haunting", haunting }] });
    return scene;
  }).make();
  expect(problemsOf(adventure)).toEqual([]);

  const { table } = coven();
  table.arrange((play) => void layAdventure(play, adventure));
  expect(Object.values(table.game.hauntings).map(({ name }) => name)).toEqual(["The Lodger"]);
  const { effects } = Object.values(table.game.triggers).find(({ name }) => name === "Midnight")!;
  table.arrange((play) =>
    runEffects(play, effects, { cause: { kind: "gm", name: "" }, scene: table.scene, targets: [] }),
  );
  expect(hauntOf(table)).toMatchObject({ name: "The Lodger", text: "A stair creaks." });
  expect(Object.values(table.game.gmClocks)).toMatchObject([{ name: "The rent", count: 1 }]);
});
