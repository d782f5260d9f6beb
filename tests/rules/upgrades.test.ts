import { expect, test } from "vitest";
import * as z from "zod";
import { catalogueOf } from "../../shared/engine/catalogue.ts";
import { applyChanges, inverse } from "../../shared/engine/changes.ts";
import type { Addressed } from "../../shared/engine/chronicle.ts";
import { many, one } from "../../shared/engine/collection.ts";
import { attempt } from "../../shared/engine/refusal.ts";
import { FORMAT, NEWER_FILE, upgrade } from "../../shared/engine/upgrade.ts";
import { type StoredChange, Upgrader } from "../../shared/engine/upgrader.ts";
import { readUvtt } from "../../shared/map/uvtt/read.ts";
import { upgradedMap } from "../../shared/map/uvtt/upgrades.ts";
import { readRulesetFile, rulesetFile } from "../../shared/rules/ruleset/read.ts";
import { richFile } from "../fixtures/rich.ts";

let calls = 0;
/** A small game in its third format. Its first kept guests on cards, and had no weather. */
const catalogue = catalogueOf([
  {
    collections: {
      house: one(
        z.object({
          strict: z.boolean().default(false),
          dice: z.object({ sides: z.int().default(6), count: z.int().default(2) }).prefault({}),
        }),
      ),
      weather: one(z.object({ rain: z.boolean().default(true) })),
      cards: many(z.object({ id: z.string(), pips: z.array(z.object({ red: z.boolean().default(false) })) })),
      people: many(z.object({ id: z.string(), called: z.string(), tags: z.array(z.string()).default([]) })),
    },
    kinds: { knocked: { times: z.int(), loud: z.boolean().default(false) } },
    upgrades: [
      upgrade<{ id: string; name: string }>({
        format: 3,
        of: "records.people",
        covers: ["name"],
        change: ({ name, ...rest }) => ({ ...rest, called: name }),
      }),
      upgrade<{ id: string; guests: string[] }>({
        format: 2,
        of: "records.cards",
        covers: ["guests"],
        change({ guests, ...card }, add) {
          calls++;
          for (const name of guests) add("people", { id: `${card.id}.${name}`, name });
          return card;
        },
      }),
      upgrade({ format: 2, of: "records.omens", covers: ["*"], change: () => null }),
      upgrade<object>({ format: 2, of: "records.house", covers: [], change: (house) => ({ ...house, strict: true }) }),
      upgrade<object>({
        format: 2,
        of: "entries.rapped",
        covers: ["*"],
        change: (entry) => ({ ...entry, kind: "knocked", times: 1 }),
      }),
    ],
  },
]);
const from = (format: number) => new Upgrader(catalogue, format);
const card = (...guests: string[]) => ({ id: "c", pips: [{}, { red: true }], guests });
const change = (before: object | null, after: object | null): StoredChange => ({
  collection: "cards",
  key: "c",
  before,
  after,
});
const OLD = { house: { the: { dice: { sides: 8 } } }, cards: { c: card("Ana") }, omens: { o: { id: "o" } } };

test("a snapshot goes through each later format in turn, and then gains defaults at every depth", () => {
  expect(from(1).game(OLD)).toEqual({
    house: { the: { strict: true, dice: { sides: 8, count: 2 } } },
    weather: { the: { rain: true } },
    cards: { c: { id: "c", pips: [{ red: false }, { red: true }] } },
    people: { "c.Ana": { id: "c.Ana", called: "Ana", tags: [] } },
  });
});

test("what today's format stored gains defaults and no upgrade, so a new table differs from an old one", () => {
  expect(from(3).game({ house: OLD.house })).toMatchObject({
    house: { the: { strict: false, dice: { count: 2 } } },
    people: {},
  });
});

test("a first commit makes the same game as its snapshot, with the single records that came later", () => {
  const first = Object.entries(OLD).flatMap(([collection, records]) =>
    Object.entries(records).map(([key, after]) => ({ collection, key, before: null, after })),
  );
  expect(applyChanges(catalogue.NO_RECORDS, from(1).firstChanges(first))).toEqual(from(1).game(OLD));
});

test("added records come and go with their source, forward and in undo", () => {
  const gameWith = (old: object | null) => from(1).game(old ? { cards: { c: old } } : {});
  const stages = [null, card("Ana", "Bea"), card("Bea", "Cy"), card(), card("Ana"), null];
  for (const [index, after] of stages.slice(1).entries()) {
    const before = stages[index] ?? null;
    const changes = from(1).changes([change(before, after)]);
    expect(applyChanges(gameWith(before), changes)).toEqual(gameWith(after));
    expect(applyChanges(gameWith(after), changes.map(inverse))).toEqual(gameWith(before));
  }
  expect(
    from(1)
      .changes([change(card("Ana", "Bea"), card("Bea"))])
      .map(({ key }) => key),
  ).toEqual(["c.Ana"]);
});

test("an entry can change its kind, and gains that kind's defaults", () => {
  const news = [{ to: ["gm"], entry: { id: "e_1", at: 1, kind: "rapped" } }] as unknown as Addressed[];
  expect(from(1).news(news)).toEqual([
    { to: ["gm"], entry: { id: "e_1", at: 1, kind: "knocked", times: 1, loud: false } },
  ]);
});

test.each([100, 2000])("the work on %i commits is in step with them, however large the game has grown", (count) => {
  const upgrader = from(1);
  calls = 0;
  const made = Array.from({ length: count }, (_, index) =>
    upgrader.changes([{ ...change(null, { ...card("Ana"), id: `c${index}` }), key: `c${index}` }]),
  );
  expect([calls, made.flat().length]).toEqual([count, 2 * count]);
});

test("a ruleset file of format 1 opens, today's comes back as it went, and a newer one is refused", () => {
  const rules = readRulesetFile(richFile("ruleset.json").toString());
  expect(rules).toMatchObject({ magick: { witherMost: 6 }, thresholds: { standard: { transcendence: 60 } } });
  expect(readRulesetFile(rulesetFile(rules))).toEqual(rules);
  const withVersion = (version: unknown) =>
    attempt(() => readRulesetFile(JSON.stringify({ ...JSON.parse(rulesetFile(rules)), version })));
  expect(withVersion(FORMAT + 1)).toEqual({ ok: false, reason: NEWER_FILE });
  expect(withVersion("two")).toMatchObject({ reason: expect.stringContaining("version") });
});

test("a map that format 1 exported opens with our fields, which upgrades reach, and a newer one is refused", () => {
  const bytes = richFile("cellar.uvtt");
  const file = JSON.parse(bytes.toString());
  expect(readUvtt(bytes, "other").blueprint).toMatchObject({
    name: file.ossuary.name,
    entrance: file.ossuary.entrance,
  });
  const steps = [
    upgrade<object>({ format: 2, of: "files.map", covers: [], change: (old) => ({ ...old, seen: true }) }),
  ];
  const inFormat = (format: number) => ({ ...file, ossuary: { ...file.ossuary, format } });
  expect(upgradedMap(file, steps)).toHaveProperty("seen");
  for (const other of [inFormat(2), { format: 0.3 }]) expect(upgradedMap(other, steps)).toBe(other);
  expect(attempt(() => readUvtt(Buffer.from(JSON.stringify(inFormat(FORMAT + 1))), "other"))).toEqual({
    ok: false,
    reason: NEWER_FILE,
  });
});
