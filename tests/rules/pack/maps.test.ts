import { hash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellKey, cellsBetween } from "../../../shared/map/cells.ts";
import { generateLair, LAIR_KINDS, LAIR_SIZES } from "../../../shared/map/generator/generate.ts";
import { drawPlan } from "../../../shared/map/generator/plan.ts";
import { DROWNED_CRYPT } from "../../../shared/map/lairs/drowned-crypt.ts";
import { READY_MAPS } from "../../../shared/map/lairs/index.ts";
import { type Blueprint, blueprint } from "../../../shared/map/model.ts";
import { reachFrom } from "../../../shared/map/paths.ts";
import { canStand } from "../../../shared/map/steps.ts";
import { tableWith } from "../../support/lairs.ts";

/** Cells that a body could stand on but not walk to from the entrance, once every door is unlocked. */
function cutOff(map: Blueprint, passes: (portal: Blueprint["portals"][number]) => boolean = () => true) {
  const { game, scene } = tableWith({ ...map, portals: map.portals.map((it) => ({ ...it, locked: !passes(it) })) });
  const reached = new Set(reachFrom(game, scene, map.entrance, { through: "doors" }).map(cellKey));
  const standing = cellsBetween({ x: 0, y: 0 }, { x: map.width - 1, y: map.height - 1 }).filter((cell) =>
    canStand(game, scene, cell),
  );
  return [...standing, map.entrance, ...map.dens].filter((cell) => !reached.has(cellKey(cell)));
}

/** Ends of walls and portals that meet no other, through which sight would leak. */
function looseEnds({ walls }: Blueprint) {
  const ends = walls.flatMap(([x1, y1, x2, y2]) => [`${x1},${y1}`, `${x2},${y2}`]);
  return ends.filter((end) => ends.filter((it) => it === end).length === 1);
}

describe("ready maps", () => {
  const plans = [DROWNED_CRYPT, ...Object.values(READY_MAPS).map(({ plan }) => plan)];
  test.each(plans)("$name is valid, closed and connected", (plan) => {
    const map = blueprint.parse(drawPlan(plan));
    expect(looseEnds(map)).toEqual([]);
    expect(cutOff(map)).toEqual([]);
    expect(map.marks).toHaveLength(Object.keys(plan.marks).length);
    expect(map.lights.length).toBeGreaterThan(2);
  });

  test("K1 each setting's lair has an altar", () => {
    for (const name of ["toronto", "paris", "canterbury", "cairo"] as const) {
      expect(drawPlan(READY_MAPS[name].plan).props.map(({ kind }) => kind)).toContain("altar");
    }
  });
});

describe.each(LAIR_KINDS)("a generated %s", (kind) => {
  test("is connected, and has an altar, props, lights and dens", () => {
    const recipes = fc.record({ size: fc.constantFrom("small", "medium"), seed: fc.string({ maxLength: 12 }) });
    const holds = fc.property(recipes, (recipe) => {
      const map = blueprint.parse(generateLair({ kind, ...recipe }));
      expect(cutOff(map)).toEqual([]);
      expect(looseEnds(map)).toEqual([]);
      expect(map.props.filter((it) => it.kind === "altar")).toHaveLength(1);
      expect(map.props.length).toBeGreaterThan(15);
      expect(map.lights.length).toBeGreaterThan(3);
      expect(map.dens.length).toBeGreaterThan(4);
    });
    fc.assert(holds, { seed: 1349, numRuns: Number(process.env.LAIR_RUNS ?? 12) });
  });

  test("grows with its size and stays connected", () => {
    const maps = LAIR_SIZES.map((size) => generateLair({ kind, size, seed: "worm" }));
    const areas = maps.map(({ width, height }) => width * height);
    expect(new Set(areas).size).toBe(4);
    expect(areas).toEqual(areas.toSorted((a, b) => a - b));
    expect(cutOff(maps[3]!)).toEqual([]);
  });

  test("follows from its seed, in any case", () => {
    const from = (seed: string) => generateLair({ kind, size: "small", seed }).floor;
    expect(from("Жук")).toEqual(from("жук"));
    expect(from("worm")).not.toEqual(from("moth"));
  });

  test("stays the lair that a GM has noted its seed for", () => {
    const digests = { catacombs: "12886636e99e", crypt: "83cd11eb464d", sewer: "008bcf07d437", burrow: "d65bb5e31556" };
    const maps = LAIR_SIZES.map((size) => generateLair({ kind, size, seed: "lantern" }));
    expect(hash("sha256", JSON.stringify(maps)).slice(0, 12)).toBe(digests[kind]);
  });
});

test("no room of a generated crypt lies behind a secret door alone", () => {
  const map = generateLair({ kind: "crypt", size: "large", seed: "worm" });
  expect(map.portals.some(({ kind }) => kind === "secret")).toBe(true);
  const lost = cutOff(map, ({ kind }) => kind !== "secret");
  const inPassage = ({ x, y }: { x: number; y: number }) =>
    map.floor[y]![x - 1] === " " || map.floor[y - 1]![x] === " ";
  expect(lost.filter((cell) => !inPassage(cell))).toEqual([]);
});
