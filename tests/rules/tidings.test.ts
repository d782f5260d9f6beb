import fc from "fast-check";
import { expect, test } from "vitest";
import type { Entry } from "../../shared/engine/chronicle.ts";
import { NO_TIDINGS, phrased, type Tidings, TidingsReader, TidingsWriter } from "../../shared/protocol/tidings.ts";

const buffer = new Uint8Array(1024 * 1024);

function written(writer: TidingsWriter, tidings: Tidings) {
  const cursor = { offset: 0 };
  writer.write(buffer, cursor, { ...tidings, news: tidings.news.map(phrased) });
  return buffer.slice(0, cursor.offset);
}

const text = fc.oneof(
  fc.constantFrom("", "0", '{"a":1}', "\ud83d", "x".repeat(158), "é".repeat(159)),
  fc.string({ unit: "binary" }),
);
const value = fc.oneof(text, fc.nat(400), fc.constantFrom(null, undefined, true, 0.1, { a: 1 }, [[]]));
const entry = fc.record(
  {
    id: fc.stringMatching(/^e_\w{10}$/),
    at: fc.nat(2 ** 31 - 1).map((it) => it * 1001),
    kind: text,
    left: value,
    actor: value,
  },
  { requiredKeys: ["id", "at", "kind"] },
);
const message = fc.record({
  answer: fc.oneof(fc.constantFrom(null, { ok: true }), fc.record({ ok: fc.constant(false), reason: text })),
  desk: fc.option(fc.record({ token: text })),
  news: fc.array(entry, { maxLength: 150, size: "max" }),
}) as fc.Arbitrary<Tidings>;

test("any tidings arrive as they would as JSON, also for a reader who joins when the writer starts afresh", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(message, fc.nat(3))), (messages) => {
      const writer = new TidingsWriter();
      const readers = [new TidingsReader()];
      for (const [tidings, chance] of messages) {
        if (chance === 0) {
          writer.startAfresh();
          readers.push(new TidingsReader());
        }
        const bytes = written(writer, tidings);
        for (const reader of readers) {
          const cursor = { offset: 0 };
          expect([reader.read(bytes, cursor), cursor.offset]).toStrictEqual([
            JSON.parse(JSON.stringify(tidings)),
            bytes.length,
          ]);
        }
      }
    }),
    { seed: 1349, numRuns: 40 },
  );
});

test("a phrase is spelt out once, unless it is as long as talk", () => {
  const writer = new TidingsWriter();
  const sizes = ["Ouch", "Ouch", "o".repeat(500), "o".repeat(500)].map((text, at) => {
    const said = { id: "e_1", at, kind: "said", text } as Entry;
    return written(writer, { ...NO_TIDINGS, news: [said] }).length;
  });
  expect(sizes).toEqual([36, 9, 513, 513]);
});
