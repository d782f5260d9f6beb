import { expect, test } from "vitest";
import { layAdventure } from "../../shared/adventures/lay.ts";
import { problemsOf } from "../../shared/adventures/problems.ts";
import { readyAdventure } from "../../shared/content/adventures/author.ts";
import { READY_ADVENTURES } from "../../shared/content/adventures/index.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { perform } from "../../shared/game.ts";
import { listsOf } from "../../shared/rules/adventures/gather.ts";
import { LocalTable } from "../support/local-table.ts";
import { SAMPLE, writeSample } from "../support/sample-adventure.ts";

test("the ready adventures have no problems", () => {
  for (const ready of [SAMPLE, ...READY_ADVENTURES]) expect(problemsOf(ready.make()), ready.title).toEqual([]);
});

test("a script that is broken off after each command makes the same adventure", () => {
  const ready = readyAdventure("again", SAMPLE, writeSample);
  let pauses = 0;
  while (!ready.makeUntil(() => true)) pauses++;
  expect(pauses).toBeGreaterThan(10);
  expect(ready.make()).toEqual(SAMPLE.make());
});

test("an adventure takes what its scenes name, and no more", () => {
  const { records } = SAMPLE.make();
  expect(records.gmClocks?.map(({ name }) => name)).toEqual(["The tide"]);
  expect(records.bestiary?.map(({ name }) => name)).toEqual(["Eel-wife"]);
  expect(records.abilities?.map(({ name }) => name)).toEqual(["Undertow"]);
  expect([records.people, records.cards]).toMatchObject([[{ name: "The ferryman" }], [{ name: "The ferryman" }]]);
  expect(records.creatures).toHaveLength(3);
});

test("an adventure laid twice shares no id, keeps its links, and shows the players nothing", () => {
  const table = new LocalTable("demo");
  const before = JSON.stringify(table.view(SPECTATOR));
  const laid: ReturnType<typeof layAdventure>[] = [];
  for (const _ of [1, 2])
    table.game = perform(table.game, GM, table.world, (play) => laid.push(layAdventure(play, SAMPLE.make()))).game;
  const [one, other] = laid.map(({ records }) => listsOf(records).flatMap(([, pieces]) => pieces.map(({ id }) => id)));
  expect(one!.filter((id) => other!.includes(id))).toEqual([]);
  for (const it of laid) expect(problemsOf({ ...SAMPLE.make(), ...it })).toEqual([]);
  const names = Object.values(table.game.creatures).map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  expect(JSON.stringify(table.view(SPECTATOR))).toBe(before);
});

test("broken links and stranded scenes are each named in a sentence", () => {
  const adventure = SAMPLE.make();
  expect(problemsOf({ ...adventure, records: { ...adventure.records, choices: [] } })).toEqual([
    "In “The ferry stairs”, the trigger “The ferryman asks” has a broken link: it names a choice that is not in the adventure.",
    "“The eel cellar” cannot be reached from the first scene: no page, trigger or choice leads there.",
  ]);
});
