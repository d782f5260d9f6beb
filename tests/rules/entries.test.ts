import { expect, test } from "vitest";
import * as z from "zod";
import { lineOf, sentenceOf } from "../../client/words/index.ts";
import { markdownOf } from "../../client/words/markdown.ts";
import { movesInWords } from "../../client/words/pack.ts";
import { ENTRY_SHAPES, entry } from "../../server/transfer/entries.ts";
import { GM } from "../../shared/engine/viewer.ts";
import { mangled } from "../fuzz/mangle.ts";
import { LocalTable } from "../support/local-table.ts";
import { Monkey } from "../support/monkey.ts";

test("every entry that play writes passes the import's check unchanged", () => {
  const [table, monkey] = [new LocalTable("demo", 1), new Monkey(1)];
  for (let step = 0; step < 3000; step++) table.refusal(GM, monkey.intent(table.game));
  const written = table.news.map((it) => it.entry);
  expect(new Set(written.map(({ kind }) => kind)).size).toBeGreaterThan(30);
  for (const one of written) expect(entry.parse(one)).toEqual(one);
});

test("whatever entry passes the import's check, however it was spoilt, is worded as plain text", () => {
  const monkey = new Monkey(2);
  const worded = new Set<string>();
  for (const shape of ENTRY_SHAPES) {
    const form = z.toJSONSchema(shape, { io: "input", unrepresentable: "any" });
    for (let tries = 0; tries < 60; tries++) {
      const made = { dice: [{ sides: 6, face: 5 }], ...(monkey.value(form) as object) };
      const given = tries % 3 === 0 ? { ...made, dice: [] } : made;
      const { data } = entry.safeParse(tries % 2 ? mangled(given, monkey) : given);
      if (!data) continue;
      worded.add(data.kind);
      const parts = Object.values(lineOf(data) ?? {});
      expect(parts.filter((it) => it !== null && typeof it === "object")).toEqual([]);
      expect(`${sentenceOf(data)} ${markdownOf("A table", [data])}`).not.toContain("[object");
    }
  }
  expect(worded.size).toBe(ENTRY_SHAPES.length);
});

test("harm and healing that the GM deals out stand alone, and are not tucked under another's line", () => {
  const table = new LocalTable();
  const creatures = [table.creature("Feral")];
  table.gm({ type: "hurtCreatures", creatures, damage: 2 }).gm({ type: "hurtCreatures", creatures, damage: -1 });
  expect(table.entries().map((it) => [sentenceOf(it), lineOf(it)?.follows])).toEqual([
    ["Feral takes 2 damage at the GM's word, and has 3 Endurance left.", undefined],
    ["Feral heals 1, to 4 Endurance.", undefined],
  ]);
});

test("a suggestion to wait says why", () => {
  const table = new LocalTable();
  const id = table.creature("Feral");
  const actor = table.game.creatures[id]!;
  const waits = (["barred", "unaware", "unaware"] as const).map((why) => ({
    actor,
    steps: [],
    deed: { kind: "wait", why } as const,
  }));
  expect(movesInWords(waits)).toBe("2 have noticed no foe; Feral can get no nearer.");
});
