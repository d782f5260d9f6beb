import { expect, test } from "vitest";
import { attempt } from "../../../shared/engine/refusal.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { forecast, playOut } from "../../../shared/forecast/simulate.ts";
import { stageOf } from "../../../shared/forecast/stage.ts";
import { meanOf } from "../../../shared/forecast/tally.ts";
import { perform } from "../../../shared/game.ts";
import { Random } from "../../../shared/map/generator/random.ts";
import { LocalTable } from "../../support/local-table.ts";

const demo = new LocalTable("demo", 1);

test("a play in the forecast's sandbox ends as it does in the table's own engine on the same dice", () => {
  const stage = stageOf(demo.view(GM), demo.scene);
  for (const seed of "abcdefgh") {
    const random = new Random(seed);
    const world = { ...demo.world, face: (sides: number) => random.between(1, sides) };
    let real: unknown;
    perform(stage.game, GM, world, (play) => {
      real = playOut(play, stage);
    });
    expect(forecast(stage, 1, new Random(seed))).toEqual(real);
  }
});

test("B1 the demo's fair fight is won in about five rounds, and a horde is not", () => {
  const plain = new LocalTable("demo", 1).gm({ type: "setRule", path: ["effects", "byTheBook"], value: true });
  const fair = forecast(stageOf(plain.view(GM), plain.scene), 100, new Random("fair"));
  expect(fair.won).toBeGreaterThan(90);
  expect(meanOf(fair.rounds, fair.plays)).toBeCloseTo(5.3, 0);
  // E4. The Ghouls' own moves add less than a round.
  const lively = forecast(stageOf(demo.view(GM), demo.scene), 100, new Random("fair"));
  expect(lively.won).toBeGreaterThan(90);
  expect(meanOf(lively.rounds, lively.plays)).toBeCloseTo(5.9, 0);
  const table = new LocalTable("demo", 1);
  table.gm({ type: "placeCreatures", kind: "feral", scene: table.scene, at: { x: 16, y: 10 }, count: 14 });
  expect(forecast(stageOf(table.view(GM), table.scene), 20, new Random("horde")).lost).toBeGreaterThan(17);
});

test("A1 a duel that one hit decides comes out at its exact odds", () => {
  const table = new LocalTable("blank", 1);
  const duellists = (["cult", "ghouls"] as const).map((side) => table.creature(side, { side, maxEndurance: 1 }));
  table.gm({ type: "startFight", scene: table.scene, creatures: duellists, initiative: "set" });
  const { won, plays } = forecast(stageOf(table.view(GM), table.scene), 2000, new Random("duel"));
  // Each hits on 21 throws of 36, so the first to strike wins 36 in 51, a little less for Disasters.
  expect(won / plays).toBeCloseTo(36 / 51, 1);
});

test("in a lair being prepared, the cult is brought to the nearest foes, or to those chosen", () => {
  const table = new LocalTable("demo", 1);
  table.gm({ type: "layMap", source: { from: "generated", kind: "crypt", size: "large", seed: "worm" }, pack: true });
  const scene = Object.values(table.game.scenes).at(-1)!.id;
  const pack = Object.values(table.game.creatures).filter((it) => it.scene === scene);
  const nearest = stageOf(table.view(GM), scene);
  expect(nearest.cult).toHaveLength(4);
  expect(nearest.foes.length).toBeLessThan(pack.length / 2);
  expect(forecast(nearest, 10, new Random("lair")).won).toBe(10);
  const monarch = pack.find(({ kind }) => kind === "monarch")!;
  expect(stageOf(table.view(GM), scene, [monarch.id]).foes).toEqual([monarch]);
});

test("it says why there is nothing to forecast", () => {
  const table = new LocalTable();
  const reason = () => attempt(() => stageOf(table.view(GM), table.scene));
  expect(reason()).toMatchObject({ reason: "Nobody of the cult is fit to fight." });
  table.creature("Servant", { side: "cult" });
  expect(reason()).toMatchObject({ reason: "The cult has no foes here." });
});
