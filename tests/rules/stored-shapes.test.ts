import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { FORMAT, type Upgrade } from "../../shared/engine/upgrade.ts";
import { CATALOGUE } from "../../shared/game.ts";
import { uvttFile } from "../../shared/map/uvtt/format.ts";
import { upgrades as mapUpgrades } from "../../shared/map/uvtt/upgrades.ts";
import { type Frozen, freeze, uncovered } from "../fixtures/shapes.ts";
import { storedShapes } from "../fixtures/stored.ts";

const FIXTURES = join(import.meta.dirname, "../fixtures");
const RELEASED = readdirSync(FIXTURES)
  .map((folder) => join(FIXTURES, folder, "shapes.json"))
  .filter(existsSync)
  .map((file): Frozen => JSON.parse(readFileSync(file, "utf8")));
const TODAY = storedShapes(CATALOGUE, uvttFile);
const UPGRADES = [...CATALOGUE.UPGRADES, ...mapUpgrades];

test("each format before today's has a frozen description", () => {
  const earlier = Array.from({ length: FORMAT - 1 }, (_, index) => index + 1);
  expect(RELEASED.map(({ format }) => format)).toEqual(expect.arrayContaining(earlier));
});

test.each(RELEASED)("every change since format $format has a default or a written upgrade", (frozen) => {
  expect(uncovered(frozen, TODAY, UPGRADES), 'See "Changing what is stored" in docs/architecture.md').toEqual([]);
});

test("each upgrade leads to a format that exists, from something that has been stored", () => {
  const known = new Set([TODAY, ...RELEASED.map(({ shapes }) => shapes)].flatMap(Object.keys));
  expect(UPGRADES.filter(({ format, of }) => format < 2 || format > FORMAT || !known.has(of))).toEqual([]);
});

test("a real record that loses a field is caught", () => {
  const shrunk = { ...TODAY, "records.seats": (TODAY["records.seats"] as z.ZodObject).omit({ name: true }) };
  expect(uncovered(RELEASED[0]!, shrunk, [])).toContain("records.seats.name was removed or renamed");
});

const candle = z.object({ hours: z.int().min(0).max(9), wax: z.enum(["tallow", "bees"]) });
const lamp = z.object({
  name: z.string().max(20),
  keeper: z.string().nullable(),
  lit: z.boolean().default(false),
  candles: z.array(candle).max(5),
  oils: z.record(z.enum(["olive", "whale"]), z.int()),
});
const withCandle = (shape: z.ZodObject) => lamp.extend({ candles: z.array(shape).max(5) });
const faultsIn = (shape: z.ZodType | null, upgrades: Upgrade[] = []) =>
  uncovered(freeze(1, { "records.lamps": lamp }), shape ? { "records.lamps": shape } : {}, upgrades);

test.each<[string, z.ZodType]>([
  ["nothing", lamp],
  ["a field with a default", lamp.extend({ soot: z.int().default(0), glass: z.string().nullable().default(null) })],
  ["an object of defaults", lamp.extend({ wick: z.object({ inches: z.int().default(1) }).prefault({}) })],
  ["a nested field with a default", withCandle(candle.extend({ scent: z.string().default("") }))],
  ["a wider choice", withCandle(candle.extend({ wax: z.enum(["tallow", "bees", "paraffin"]) }))],
  ["a choice that becomes any text", withCandle(candle.extend({ wax: z.string().max(10) }))],
  ["wider limits", lamp.extend({ name: z.string().max(40).nullable(), candles: z.array(candle) })],
])("the check passes %s", (_, shape) => expect(faultsIn(shape)).toEqual([]));

test.each<[string, z.ZodType | null]>([
  [" was removed or renamed", null],
  [".lit was removed or renamed", lamp.omit({ lit: true }).extend({ burning: z.boolean().default(false) })],
  [".soot needs a default", lamp.extend({ soot: z.int() })],
  [".soot needs a default", lamp.extend({ soot: z.int().optional() })],
  [".candles.scent needs a default", withCandle(candle.extend({ scent: z.string() }))],
  [".candles.hours was removed or renamed", withCandle(candle.omit({ hours: true }))],
  ['.candles.wax no longer takes "bees"', withCandle(candle.extend({ wax: z.enum(["tallow"]) }))],
  [".candles.hours has a narrower minimum", withCandle(candle.extend({ hours: z.int().min(1).max(9) }))],
  [".candles has a narrower maxItems", lamp.extend({ candles: z.array(candle).max(4) })],
  [".name has a narrower maxLength", lamp.extend({ name: z.string().max(19) })],
  [".name has a narrower pattern", lamp.extend({ name: lamp.shape.name.regex(/^\w+$/) })],
  [".name has a narrower refinement", lamp.extend({ name: lamp.shape.name.refine((it) => it !== "") })],
  [".name no longer takes every string", lamp.extend({ name: z.enum(["Davy"]) })],
  [".keeper no longer takes every null", lamp.extend({ keeper: z.string() })],
  [".oils.rock needs a default", lamp.extend({ oils: z.record(z.enum(["olive", "whale", "rock"]), z.int()) })],
])("the check fails when lamps%s", (fault, shape) => expect(faultsIn(shape)).toEqual([`records.lamps${fault}`]));

test("an upgrade answers only for the fields that it names, and only for earlier formats", () => {
  const shape = withCandle(candle.omit({ hours: true })).omit({ lit: true });
  const step = (format: number, ...covers: string[]): Upgrade => ({
    format,
    of: "records.lamps",
    covers,
    change: (old) => old,
  });
  expect(faultsIn(shape, [step(2, "candles.hours")])).toEqual(["records.lamps.lit was removed or renamed"]);
  expect(faultsIn(shape, [step(2, "candles", "lit")])).toEqual([]);
  expect(faultsIn(shape, [step(1, "candles", "lit")])).toHaveLength(2);
  expect(faultsIn(null, [step(2, "*")])).toEqual([]);
});
