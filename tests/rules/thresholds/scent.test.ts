import { expect, test } from "vitest";
import { storyOf } from "../../../client/words/stories.ts";
import { GM, SPECTATOR, type Viewer } from "../../../shared/engine/viewer.ts";
import { scentOf } from "../../../shared/rules/thresholds/scent.ts";
import { founded, type Member } from "../cult-table.ts";
import { coven } from "../magick/coven.ts";
import { announce, step, told } from "./support.ts";

function scented() {
  const group = coven();
  const { table, ana, bea, cy, cast } = group;
  cast({ effect: "summon", strength: 2, text: "Margot" });
  table.gm({ type: "adjustNotice", by: 1, creature: ana.id }).gm({ type: "adjustNotice", by: 1, creature: bea.id });
  return { ...group, scents: () => [ana, bea, cy].map(({ id }) => scentOf(table.game, id)) };
}

test("J2 Scent is each one's share of the notice, and a player learns only how theirs stood at an omen", () => {
  const { table, ana, bea, cy, scents, days } = scented();
  expect([scents(), told(table, ana, "scentFelt")]).toEqual([[2, 1, 0], []]);
  table.gm({ type: "adjustNotice", by: 1 });
  const felt = (viewer: Viewer) => told(table, viewer, "scentFelt").map(({ strength }) => strength);
  expect([ana, bea, cy, SPECTATOR].map(felt)).toEqual([["strongest"], ["strong"], ["faint"], []]);
  expect([table.view(ana).scents, Object.keys(table.view(ana).scentHints)]).toEqual([{}, [ana.id]]);
  for (let day = 0; day < 7; day++) days(1);
  expect(scents()).toEqual([3, 1, 0]);
  table.gm({ type: "adjustNotice", by: -3 });
  expect(scents()).toEqual([1, 1, 0]);
});

test("J2 passing Scent on shows to nobody else, until it changes a quarry", () => {
  const { table, ana, bea, cy, act, why, set, scents, sheet } = scented();
  expect(why("passScent")).toBe("Ana has no Rival.");
  act("chooseBond", { bond: "rival", member: bea.id });
  set(ana, { influence: 2 });
  const known = () => [bea, cy, SPECTATOR].map((it) => table.known(it));
  const before = known();
  act("passScent");
  expect([scents(), sheet(ana).influence, known()]).toEqual([[0, 3, 0], 1, before]);
  expect(why("passScent")).toBe("Scent can be passed on once a session.");
  announce(table, { type: "sessionStarted", number: 1 });
  expect(why("passScent")).toBeNull();
  table.gm({ type: "unleashJailers" });
  while (table.game.veil.the.quarry?.id !== bea.id) step(table);
  expect(table.game.fates[ana.id]).toBeUndefined();
  expect(told(table, SPECTATOR, "scentTraced")).toMatchObject([{ sender: "Ana", quarry: "Bea" }]);
});

function storied() {
  const group = founded();
  const { table } = group;
  const sacrifice = (by: Member, args: object) => table.gm({ type: "offerSacrifice", by: by.id, waive: true, ...args });
  const story = (viewer: Viewer, { id }: Member) => storyOf(table.view(viewer), table.game.fates[id]!);
  return { ...group, sacrifice, story };
}

test("T5 the epilogue tells what each did, and keeps a secret for as long as play can go on", () => {
  const { table, ana, bea, cy, sacrifice, story } = storied();
  sacrifice(ana, { victim: "the ferryman" });
  sacrifice(ana, { victim: "the midwife", concealed: true });
  expect(table.view(bea).deeds).toEqual({});
  table.gm({ type: "callEpilogue" });
  for (const viewer of [GM, bea, SPECTATOR])
    expect(story(viewer, ana)).toBe("Ana fed the ferryman to the Ghouls, and took careful notes.");
  expect(table.known(bea)).not.toContain("midwife");
  expect(story(bea, cy)).toMatch(/^Cy /);
  table.gm({ type: "playOn" }).gm({ type: "unleashJailers" });
  while (table.game.veil.the.phase !== "epilogue") step(table);
  expect(story(SPECTATOR, ana)).toContain("the ferryman and the midwife");
});

test("T5 deeds beyond the fourth of a kind are only counted", () => {
  const { table, ana, sacrifice, story } = storied();
  for (const victim of "ABCDEFG") sacrifice(ana, { victim });
  expect(Object.keys(table.game.deeds)).toHaveLength(5);
  table.gm({ type: "callEpilogue" });
  expect(story(ana, ana)).toContain("A, B, C, D and three more");
});
