import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { canStand } from "../../../shared/map/steps.ts";
import { LocalTable } from "../../support/local-table.ts";

const source = { from: "generated", kind: "sewer", size: "small", seed: "MARKER-SEED" } as const;

test("a ready map makes a new scene that only the GM has, with a pack if asked", () => {
  const table = new LocalTable().gm({ type: "layMap", source: { from: "ready", map: "cairo" }, pack: true });
  expect(Object.values(table.game.scenes).map(({ name }) => name)).toContain("The Flooded Tunnels");
  const names = Object.values(table.game.creatures).map(({ name }) => name);
  expect(names.sort()).toEqual(["Crocodile 1", "Crocodile 2", "Feral 1", "Talker 1", "The Monarch"]);
  expect(table.known(SPECTATOR)).not.toMatch(/Flooded|Monarch/);
});

test("a new map for an old scene leaves nobody in rock, and its seed with the GM", () => {
  const table = new LocalTable("demo", 1);
  const player = table.player("Mira");
  const before = table.game;
  table.gm({ type: "layMap", source, scene: table.scene });
  table.gm({ type: "setMap", scene: table.scene, fog: false });
  const everyone = Object.values(table.game.creatures);
  expect(everyone.filter((it) => !canStand(table.game, table.scene, it))).toEqual([]);
  expect(new Set(everyone.map(({ x, y }) => `${x},${y}`)).size).toBe(everyone.length);
  expect(table.known(GM)).toContain(source.seed);
  expect(table.known(player) + table.known(SPECTATOR)).not.toContain(source.seed);
  expect(table.undo().undo().game.terrain).toEqual(before.terrain);
});

test("an unknown map or scene is refused", () => {
  const table = new LocalTable();
  expect(table.refusal(GM, { type: "layMap", source, scene: "n_none" })).toBe("There is no such scene.");
  expect(table.refusal(GM, { type: "layMap", source: { from: "ready", map: "moon" as never } })).toContain(
    "must be one of toronto, paris",
  );
});
