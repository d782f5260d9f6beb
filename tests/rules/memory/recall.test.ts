import { expect, test } from "vitest";
import { findEntries, findPapers } from "../../../client/panels/memory/find.ts";
import { recapOf } from "../../../client/panels/memory/moments.ts";
import { sentenceOf } from "../../../client/words/index.ts";
import { GM, type Viewer } from "../../../shared/engine/viewer.ts";
import { LocalTable } from "../../support/local-table.ts";
import { founded, gathering } from "../cult-table.ts";

test("a recap holds what mattered in one session, less what was undone or kept from the viewer", () => {
  const { table, ana, bea } = founded();
  const offer = (victim: string, concealed = false) =>
    table.gm({ type: "offerSacrifice", by: ana.id, victim, concealed, waive: true });
  offer("Earlier").gm({ type: "startSession" });
  offer("Openly").gm({ type: "say", text: "Pass the crisps" });
  offer("Secretly", true);
  offer("Undone").undo().gm({ type: "endSession" }).gm({ type: "startSession" });
  offer("Later");
  const recap = (viewer: Viewer) => recapOf(table.entries(viewer), 1).moments.map(sentenceOf).join(" ");
  const victims = (viewer: Viewer) => recap(viewer).match(/Earlier|Openly|Secretly|Undone|Later|crisps/g);
  expect(victims(ana)).toEqual(["Openly", "Secretly"]);
  expect(victims(bea)).toEqual(["Openly"]);
});

test("a recap of a long session is short, and keeps the rare among the many", () => {
  const { table, ana, bea } = founded();
  table.gm({ type: "startSession" }).gm({ type: "recordCrime" });
  table.gm({ type: "correctSheet", creature: bea.id, depravity: 99 });
  for (let count = 0; count < 30; count++)
    table.gm({ type: "offerSacrifice", by: ana.id, victim: `Pilgrim ${count}`, waive: true });
  const kinds = recapOf(table.entries(ana), 1).moments.map(({ kind }) => kind);
  expect(kinds).toHaveLength(12);
  expect(kinds).toEqual(expect.arrayContaining(["crimeRecorded", "fateMet"]));
});

test.each([
  ["Père Lachaise", "  LACHAISE pere "],
  ["Die Straße", "STRASSE"],
  ["Кладбище", "кЛАДБИЩЕ"],
  ["ΟΔΟΣ ΝΕΚΡΩΝ", "οδός"],
  ["İstanbul", "istanbul"],
  ["墓地の鍵", "墓地"],
  ["مَقْبَرَة", "مقبرة"],
  ["Ma sœur’s grave", "soeur's"],
  ["(a+b)*", "(a+"],
])("search finds %s by %s, in the chronicle and in notes", (text, query) => {
  const table = new LocalTable().gm({ type: "say", text }).gm({ type: "say", text: "something else" });
  table.gm({ type: "writeNote", title: "", text: `first line\n${text}`, shared: false, over: null });
  expect(findEntries(table.entries(), query)).toMatchObject([{ text }]);
  expect(findPapers(table.view(GM), query)).toMatchObject([{ sort: "note", lines: [text.normalize()] }]);
});

test("search reads a viewer's own sheet and nobody else's", () => {
  const { table, ana } = gathering();
  expect(findPapers(table.view(ana), "scheme").map(({ title }) => title)).toEqual(["Ana"]);
});
