import { expect, test } from "vitest";
import { SPECTATOR } from "../../../shared/engine/viewer.ts";
import { COLLECTION_NAMES, specOf } from "../../../shared/game.ts";
import { canStand } from "../../../shared/map/steps.ts";
import { approach } from "../../../shared/rules/combat/reach.ts";
import { LocalTable } from "../../support/local-table.ts";

const { game, scene } = new LocalTable("demo", 1);
const everyone = Object.values(game.creatures);

test("B1 the demo shows a fair fight, and hides one lurker", () => {
  const seen = Object.values(new LocalTable("demo", 1).view(SPECTATOR).creatures).map(({ kind }) => kind);
  expect(seen.sort()).toEqual([...Array(4).fill("feral"), "monarch", ...Array(4).fill("necromancer"), "talker"]);
  expect(everyone.filter(({ hidden }) => hidden).map(({ kind }) => kind)).toEqual(["feral"]);
});

test("each Necromancer of the demo can strike in their first turn", () => {
  const ghouls = everyone.filter(({ nature, hidden }) => nature === "ghoul" && !hidden);
  for (const necromancer of everyone.filter(({ nature }) => nature === "necromancer")) {
    expect(Math.min(...ghouls.map((it) => approach(game, necromancer, it)!.length))).toBeLessThanOrEqual(8);
  }
  expect(everyone.filter((it) => !canStand(game, scene, it))).toEqual([]);
});

test("the demo is a founded cult in session, with valid records and free characters", () => {
  expect(game.cult.the.founded).toBe(true);
  expect(game.gameSession.the).toMatchObject({ number: 1, open: true });
  expect(Object.values(game.seats).flatMap(({ owns }) => owns)).toEqual([]);
  for (const name of COLLECTION_NAMES) for (const record of Object.values(game[name])) specOf(name).shape.parse(record);
});
