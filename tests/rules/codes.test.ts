import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { sentenceOf } from "../../client/words/index.ts";
import { holdName } from "../../client/words/magick.ts";
import { optionHint, optionName } from "../../client/words/options.ts";
import { upgraderFrom } from "../../server/store/upgrader.ts";
import type { RecordOf } from "../../shared/engine/game.ts";
import { optionsOf } from "../../shared/rules/rolls/roll.ts";
import { richFile } from "../fixtures/rich.ts";
import { LocalTable } from "../support/local-table.ts";

const COMMITS = gunzipSync(richFile("table.ossuary"))
  .toString()
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ line }) => line === "commit");
const upgrader = upgraderFrom(1);
const CHANGES = COMMITS.flatMap(({ changes }) => changes);

/** Each state that format 1 stored of a collection's records, beside what it has become. */
const versionsOf = <C extends "arts" | "rolls">(name: C) =>
  CHANGES.filter(({ collection, after }) => collection === name && after).map(({ key, after: old }) => ({
    old,
    now: Object.values(upgrader.game({ [name]: { [key]: old } })[name])[0] as RecordOf<C>,
  }));

test("the English that format 1 stored in entries becomes codes, and is worded again as it was", () => {
  const stored = COMMITS.flatMap(({ news }) => news);
  const entries = upgrader.news(stored).map(({ entry }) => entry);
  let phrases = 0;
  for (const [index, { entry: old }] of stored.entries()) {
    const told = {
      actionRoll: [old.deed, ...(old.bonuses ?? []).map(({ label }: { label: string }) => label)],
      rollCalled: [old.deed],
      optionChosen: [old.option],
      scoreChanged: [old.cause],
      timeAdvanced: old.stoppedBy,
      itemGiven: [old.name],
    }[old.kind as string];
    for (const phrase of told ?? []) expect(sentenceOf(entries[index]!), `phrase ${++phrases}`).toContain(phrase);
  }
  expect(phrases).toBeGreaterThan(100);
  expect(entries).toContainEqual(expect.objectContaining({ deed: "ward", onSelf: true }));
  expect(entries).toContainEqual(expect.objectContaining({ deed: "invented", about: "Candle of Tallow" }));
  expect(entries).toContainEqual(expect.objectContaining({ cause: "grimoire", about: "The Black Psalter" }));
});

test("the options of a roll that waited in format 1 are offered in the same words", () => {
  const { game } = new LocalTable();
  const thrown = versionsOf("rolls").filter(({ now }) => now.faces.length > 0);
  for (const { old, now } of thrown) {
    const worded = optionsOf(now).map((it) => ({ label: optionName(it), hint: optionHint(game, now, it) }));
    expect(optionsOf({ ...now, options: old.options })).toMatchObject(worded);
  }
  expect(new Set(thrown.map(({ now }) => now.kind)).size).toBe(3);
});

test("the holds of format 1 gain their sources, and keep what the sheet called them", () => {
  const arts = versionsOf("arts");
  for (const { old, now } of arts)
    expect(old.holds).toMatchObject(now.holds.map((it) => ({ name: holdName(it, now.items) })));
  const sources = new Set(arts.flatMap(({ now }) => now.holds.map(({ source }) => source)));
  expect([...sources].sort()).toEqual(["ceremony", "gm", "shadowHands", "spell", "upkeep"]);
});
