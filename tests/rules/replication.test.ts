import { deepStrictEqual } from "node:assert";
import {
  type ArraySchema,
  Encoder,
  getRawChangesCallback,
  type MapSchema,
  Reflection,
  type Schema,
} from "@colyseus/schema";
import { afterEach, beforeEach, expect, expectTypeOf, test, vi } from "vitest";
import * as z from "zod";
import { Replica } from "../../client/net/replica.ts";
import { read } from "../../client/net/schema-reader.ts";
import { write } from "../../server/colyseus/schema-writer.ts";
import { DESCRIPTION } from "../../server/colyseus/serializer.ts";
import { ViewerState } from "../../server/colyseus/viewer-state.ts";
import { applyChanges, changesBetween } from "../../shared/engine/changes.ts";
import type { Records, View } from "../../shared/engine/game.ts";
import { COLLECTION_NAMES, NO_RECORDS, SUBJECTS, specOf } from "../../shared/game.ts";
import { layoutOf } from "../../shared/protocol/layout.ts";
import type { RoomState } from "../../shared/protocol/state-type.ts";
import { LocalTable } from "../support/local-table.ts";
import { seeded } from "../support/monkey.ts";
import { someValue } from "../support/shape-values.ts";

// Schema tells of a buffer that overflowed, or of a patch that it cannot follow, only on the console.
const complaints = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
beforeEach(() => void vi.clearAllMocks());
afterEach(() => expect(complaints.flatMap(({ mock }) => mock.calls).slice(0, 1)).toEqual([]));

/** What a socket does with the bytes that it gets. */
function clientOf(state: ViewerState) {
  const decoder = Reflection.decode<RoomState>(DESCRIPTION);
  const replica = new Replica(decoder.state);
  getRawChangesCallback(decoder, (changes) => replica.note(changes));
  const receive = (bytes: Buffer | null) => {
    if (bytes) decoder.decode(bytes, { offset: 1 });
    return replica.view;
  };
  return { state: decoder.state, receive, first: receive(state.whole()) };
}

/** Every part that is equal in both must be the very same. */
function expectShared(before: unknown, after: unknown) {
  if (typeof before !== "object" || typeof after !== "object" || !before || !after || before === after) return;
  if (JSON.stringify(before) === JSON.stringify(after)) expect(after).toBe(before);
  for (const key of Object.keys(after)) expectShared(before[key as never], after[key as never]);
}

test.for([1, 2, 3])("each viewer holds exactly their view of every collection, and no more (seed %i)", (seed) => {
  const random = seeded(seed);
  const viewers = ["ONLY-0", "ONLY-1", "ONLY-2"].map((mark) => {
    const state = new ViewerState(NO_RECORDS);
    const client = clientOf(state);
    return { mark, state, client, view: NO_RECORDS as View, held: client.first };
  });
  for (let step = 0; step < 2 * COLLECTION_NAMES.length; step++) {
    const names = [0, 1, 2].map((n) => COLLECTION_NAMES[(step + 7 * n) % COLLECTION_NAMES.length]!);
    for (let round = 0; round < 4; round++) {
      const slots = names.map((collection) => {
        const { shape, single } = specOf(collection);
        const key = single ? "the" : `r_${Math.floor(random() * 2)}`;
        return { collection, key, shape, common: someValue(shape, random) as object };
      });
      for (const viewer of viewers) {
        // Each loses a record, gets the one that others get, or gets one of their own.
        const view = { ...viewer.view };
        for (const { collection, key, shape, common } of slots) {
          const { [key]: last, ...others } = (view as Records)[collection];
          const chance = random();
          const record = chance < 0.3 ? common : someValue(shape, random, last, viewer.mark);
          Object.assign(view, { [collection]: chance < 0.15 ? others : { ...others, [key]: record } });
        }
        const patch = viewer.state.patchTo(view);
        const held = viewer.client.receive(patch);
        for (const name of new Set([...names, ...changesBetween(viewer.held, held).map((it) => it.collection)]))
          deepStrictEqual([name, held[name]], [name, view[name]]);
        expectShared(viewer.held, held);
        expect(patch === null).toBe(held === viewer.held);
        for (const other of viewers) if (other !== viewer) expect(patch?.includes(other.mark)).toBeFalsy();
        Object.assign(viewer, { view, held });
      }
    }
    // One who joins late follows on from the whole state.
    const viewer = viewers[step % 3]!;
    if (step % 10 > 0) continue;
    viewer.client = clientOf(viewer.state);
    viewer.held = viewer.client.first;
    deepStrictEqual(viewer.held, viewer.view);
  }
});

const cell = z.object({ x: z.int(), y: z.int() });
const effect = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("harm"), amount: z.int(), target: z.string().nullable() }),
  z.object({ kind: z.enum(["push", "pull"]), amount: z.number(), to: cell, path: z.array(cell).optional() }),
  z.object({ kind: z.literal("say"), amount: z.string(), to: z.array(z.string()), target: z.string().optional() }),
]);
const EVERY_KIND = z.object({
  effects: z.array(effect),
  effect: effect.nullable(),
  untagged: z.union([z.object({ a: z.int().nullable() }), z.object({ b: z.object({ c: z.boolean() }) })]),
  grid: z.array(z.array(z.array(z.int()))),
  paths: z.array(z.array(cell)),
  holes: z.array(z.string().nullable()),
  gaps: z.array(cell.nullable()),
  either: z.string().nullish(),
  tuple: z.tuple([z.string(), z.number(), cell, z.tuple([z.boolean()])]),
  lists: z.record(z.string(), z.array(z.object({ tags: z.array(z.enum(["a", "b"])) }))),
  counts: z.partialRecord(z.enum(["x", "y", "z"]), z.int().nullable()),
  tables: z.record(z.string(), z.record(z.string(), z.number())),
  mixed: z.union([z.literal([1, "all", false]), z.array(z.int()), z.null()]).default(null),
  anything: z.unknown(),
  wrapped: z.array(z.email().pipe(z.string())).readonly().prefault([]),
  empty: z.object({}),
});

test("every kind of shape is carried, with the order of its keys", () => {
  const layout = layoutOf(EVERY_KIND, "sample");
  const random = seeded(4);
  let value = someValue(EVERY_KIND, random);
  const state = write(layout, undefined, undefined, value) as Schema;
  const encoder = new Encoder(state);
  const decoder = Reflection.decode(Reflection.encode(encoder));
  const buffer = new Uint8Array(1 << 20);
  decoder.decode(encoder.encodeAll({ offset: 0 }, buffer));
  let held: unknown;
  for (let step = 0; step < 1500; step++) {
    encoder.discardChanges();
    const now = read(layout, decoder.state, held, () => undefined);
    expect(now).toEqual(value);
    const keysOf = (it: unknown) => Object.keys((it as z.infer<typeof EVERY_KIND>).lists);
    expect(keysOf(now)).toEqual(keysOf(value));
    expectShared(held, now);
    held = now;
    const next = someValue(EVERY_KIND, random, value);
    write(layout, state, value, next);
    value = next;
    decoder.decode(encoder.encode({ offset: 0 }, undefined, buffer));
  }
});

test("a shape that cannot be carried is named", () => {
  const tree = z.object({
    get children(): z.ZodType {
      return z.array(tree);
    },
  });
  const wide = Object.fromEntries(Array.from({ length: 64 }, (_, n) => [`f${n}`, z.int()]));
  const faults = [
    [z.array(z.object({ when: z.date() })), /^things\.it\.when .* zod date/],
    [z.string().transform(Number), /^things\.it .* zod transform/],
    [z.looseObject({}), /^things\.it .* open object/],
    [z.object({ clone: z.int() }), /^things\.it\.clone .* name/],
    [z.object(wide), /^things\.it .* 63 fields/],
    [tree, /^things\.it\.children.* contains itself/],
  ] as const;
  for (const [it, fault] of faults) expect(() => layoutOf(z.object({ it }), "things")).toThrow(fault);
});

test("the state has a child for each subject, with records by id in real, typed fields", () => {
  const table = new LocalTable();
  const id = table.creature("Feral");
  const { state } = clientOf(new ViewerState(table.game));
  expect(Object.keys(state.toJSON())).toEqual(Object.keys(SUBJECTS));
  expect(state.creatures.creatures.get(id)!.endurance).toBe(table.game.creatures[id]!.endurance);
  expect(state.thresholds.veil.phase).toBe(table.game.veil.the.phase);
  type Of<Map> = Map extends MapSchema<infer Item> | ArraySchema<infer Item> ? Item : never;
  expectTypeOf<Of<RoomState["combat"]["turns"]>["round"]>().toEqualTypeOf<number>();
  expectTypeOf<Of<RoomState["combat"]["combatants"]>["initiative"]>().toEqualTypeOf<number | undefined>();
  expectTypeOf<Of<RoomState["lair"]["drawings"]>["points"]>().toEqualTypeOf<ArraySchema<number>>();
  expectTypeOf<Of<Of<RoomState["week"]["plans"]>["days"]>["value"]>().toEqualTypeOf<ArraySchema<string>>();
  expectTypeOf<RoomState["thresholds"]["veil"]["phase"]>().toEqualTypeOf<View["veil"]["the"]["phase"]>();
});

test("a large record, half an emoji and a copy that differs in nothing all leave the stream whole", () => {
  const table = new LocalTable();
  const key = table.creature("Feral");
  const named = (name: string) =>
    applyChanges(table.game, [{ collection: "creatures", key, after: { ...table.game.creatures[key], name } }]);
  const state = new ViewerState(table.game);
  const client = clientOf(state);
  expect(state.patchTo(structuredClone(table.game))).toBeNull();
  const patches = ["骨".repeat(100_000), "\ud83e", "Odo"].map((name) => state.patchTo(named(name)));
  expect(patches.map((patch) => client.receive(patch).creatures[key]!.name)).toEqual([
    "骨".repeat(100_000),
    "\ufffd",
    "Odo",
  ]);
});
