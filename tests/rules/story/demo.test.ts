import { expect, test } from "vitest";
import { problemsOf } from "../../../shared/adventures/problems.ts";
import { DEMO_STORY } from "../../../shared/content/adventures/drowned-crypt/index.ts";
import { SPECTATOR } from "../../../shared/engine/viewer.ts";
import { cuesOf } from "../../../shared/game.ts";
import { abilitiesOf } from "../../../shared/rules/abilities/repertoire.ts";
import { playEvening } from "../../story/evening.ts";
import { LocalTable } from "../../support/local-table.ts";

test("the demo's story has no broken link, and none of it reaches a spectator beforehand", () => {
  expect(problemsOf(DEMO_STORY.make())).toEqual([]);
  expect(new LocalTable("demo", 1).known(SPECTATOR)).not.toMatch(/Anguille|Water Gate|Colin/);
});

test("G1 with a GM the demo waits for them, and goes on from where they hand it back", () => {
  const table = new LocalTable("demo", 1);
  const ann = table.player("Ann");
  table.send(ann, { type: "takeReadyMade", key: "odo" });
  table.gm({ type: "startFight", scene: table.scene }).gm({ type: "decideFight", scene: table.scene, won: true });
  expect([cuesOf(table.game), table.game.recitals, table.game.guides]).toEqual([[], {}, {}]);
  table.gm({ type: "setRunsItself", on: true });
  expect(Object.values(table.view(ann).recitals)).toMatchObject([{ text: expect.stringMatching(/shovels overhead/) }]);
});

test("G4 the demo explains the red floor when the first ability is wound up", () => {
  const table = new LocalTable("demo", 1);
  table.gm({ type: "setRunsItself", on: true });
  const monarch = Object.values(table.game.creatures).find(({ name }) => name === "The Monarch")!;
  const howl = abilitiesOf(table.game, monarch).find(({ name }) => name === "Howl")!;
  table.gm({ type: "useAbility", creature: monarch.id, ability: howl.id });
  expect(table.game.guides[table.scene]?.text).toMatch(/^Red floor/);
});

test.for([
  [0, 1, "nobody leaves"],
  [5, 2, "one leaves"],
  [11, 4, "one falls silent"],
] as const)("G2 bots play the demo to an ending: seed %i, %i playing, %s", ([seed, players, lapse]) => {
  expect(playEvening(seed)).toMatchObject({ players, lapse, ending: expect.stringMatching(/\w/) });
});
