import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { ViewerState } from "../../server/colyseus/viewer-state.ts";
import { openAdventure } from "../../server/pictures/adventure-files.ts";
import { PlainError } from "../../server/problem.ts";
import { adventureOf } from "../../shared/adventures/adventure.ts";
import { ofScene } from "../../shared/engine/collection.ts";
import { GM, SERVER, SPECTATOR } from "../../shared/engine/viewer.ts";
import { type Intent, nextCue, run } from "../../shared/game.ts";
import { LocalTable } from "../support/local-table.ts";
import { Monkey } from "../support/monkey.ts";
import { fileOf, linesOf, SAMPLE } from "../support/sample-adventure.ts";

const ROUNDS = Number(process.env.SEEDS ?? 1) * 120;
const ODD = [
  null,
  true,
  -1,
  0,
  1,
  7,
  255,
  0.5,
  2 ** 53 - 1,
  "",
  "__proto__",
  "constructor",
  "necromancer",
  "s_gm",
  "dying",
  "jailer",
  "cult",
  "https://example.test/x",
  [],
  {},
];

const opened = (lines: readonly unknown[]) => openAdventure(Readable.from([fileOf(lines)]));

type Branch = Record<string, unknown>;
const placesIn = (value: unknown): [Branch, string][] =>
  value && typeof value === "object"
    ? Object.entries(value).flatMap(([key, it]) => [[value as Branch, key] as [Branch, string], ...placesIn(it)])
    : [];

function mutated(monkey: Monkey, lines: Branch[]): Branch[] {
  const at = Math.floor(monkey.random() * lines.length);
  const [holder, key] = monkey.pick(placesIn(lines[at]));
  const alike = placesIn(lines)
    .map(([it, field]) => it[field])
    .filter((it) => typeof it === typeof holder[key]);
  monkey.pick([
    () => lines.splice(at, 1),
    () => lines.splice(at, 0, lines[at]!),
    () => delete holder[key],
    ...Array(3).fill(() => Object.assign(holder, { [key]: structuredClone(monkey.pick(ODD)) })),
    ...Array(12).fill(() => Object.assign(holder, { [key]: structuredClone(monkey.pick(alike)) })),
  ])();
  return lines;
}

test("a mutated file is refused in a sentence, or can be imported, shown, sent and played", async () => {
  const outcomes = { refused: 0, played: 0 };
  const demo = new LocalTable("demo");
  const cover = { title: "Crypt", author: "", licence: "", pitch: "", first: demo.scene };
  const sources = [SAMPLE.make(), SAMPLE.make(), adventureOf(demo.game, [demo.scene], cover)].map(linesOf);
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const monkey = new Monkey(seed);
    const result = await opened(mutated(monkey, structuredClone(monkey.pick(sources)))).catch((error: unknown) => {
      if (!(error instanceof PlainError)) throw error;
      expect(error.message, `seed ${seed}`).toMatch(/^That .*\.$/);
    });
    outcomes[result ? "played" : "refused"]++;
    if (!result) continue;
    const table = new LocalTable("blank", seed);
    const player = table.player("Mira");
    table.send(player, { type: "takeReadyMade", key: "mahaut" });
    const { title, records } = result.adventure;
    const seen = table.known(player);
    table.send(SERVER, { type: "placeAdventure", title, records });
    expect(table.known(player), `seed ${seed}`).toEqual(seen);
    const attempt = (intent: Intent) => {
      const outcome = run(table.game, table.game, SERVER, intent, table.world);
      if (outcome.ok) table.game = outcome.value.game;
    };
    const scene = records.maps?.[0]?.id ?? result.adventure.first;
    attempt({ type: "sendToScene", scene, cut: true });
    for (const { id } of [...ofScene(table.game.zones, scene), ...Object.values(table.game.triggers)].slice(0, 4))
      attempt({ type: "fireTrigger", holder: id });
    attempt({ type: "startSoloFight", scene });
    for (let step = 0; step < 4; step++)
      attempt(
        (nextCue(table.game)?.intent as Intent) ?? { type: "endTurn", scene, turn: table.game.turns[scene]?.key },
      );
    for (const viewer of [GM, SPECTATOR, player])
      expect(new ViewerState(table.view(viewer)).whole()).not.toHaveLength(0);
    table.gm({ type: "putSceneBack", scene });
  }
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(ROUNDS / 5);
});

const edited = (collection: string, fields: object) =>
  linesOf(SAMPLE.make()).map((it) =>
    it.collection === collection ? { ...it, record: { ...(it.record as object), ...fields } } : it,
  );
const withLines = (...more: object[]) => linesOf(SAMPLE.make()).toSpliced(1, 0, ...(more as Branch[]));

test.each([
  ["an adventure holds no “seats”", withLines({ line: "record", collection: "seats", record: {} })],
  ["the creature kind “Eel-wife” belongs to a table", edited("bestiary", { id: "feral" })],
  ["belongs to a table", edited("creatures", { kind: "necromancer" })],
  ["names a picture or a sound that is not in the file", edited("scenes", { backdrop: "https://example.test/x" })],
  [
    "names a picture or a sound that is not in the file",
    edited("creatures", { portrait: "/api/tables/other/pictures/x" }),
  ],
  [
    "is not a PNG",
    [...edited("creatures", { portrait: "/api/tables/adventure/pictures/a" })].toSpliced(1, 0, {
      line: "file",
      name: "a",
      bytes: btoa("<svg/>"),
    }),
  ],
  ["beyond its edge", edited("creatures", { x: 200 })],
  ["the zone “The sluice” belongs to no map", edited("zones", { scene: SAMPLE.make().first })],
  [
    "more than 30,000 records",
    withLines(
      ...Array(30_001).fill({ line: "record", collection: "gmClocks", record: SAMPLE.make().records.gmClocks![0] }),
    ),
  ],
])("a file is refused: %s", async (why, lines) => {
  await expect(opened(lines)).rejects.toThrow(why);
});

test("an older file is brought forward, and the marks of play are taken off whatever it says", async () => {
  const [head, ...rest] = edited("triggers", { spent: true });
  const { adventure } = await opened([{ ...head, format: 1 }, ...rest]);
  expect(adventure.records.triggers).toMatchObject([{ spent: false }]);
});
