import { expect, test } from "vitest";
import { changesBetween } from "../../shared/engine/changes.ts";
import { digestOf, faceOf, openFace, sealAfter } from "../../shared/engine/dice.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import type { Intent } from "../../shared/game.ts";
import { LEDGER_FORMAT, type Ledger, verifyLedger } from "../../shared/protocol/ledger.ts";
import { LocalTable } from "../support/local-table.ts";

const ROLL = { type: "rollFree", count: 4, sides: 20 } as const;

function session(salt = "a-salt-from-a-browser") {
  const table = new LocalTable("blank", 1).gm({ type: "startSession" });
  const { id, commitment } = Object.values(table.game.reels)[0]!;
  const events: Ledger["events"] = [];
  for (const intent of [
    ROLL,
    { type: "stirDice", reel: id, salt },
    ROLL,
    { ...ROLL, secret: true },
    ROLL,
    ROLL,
  ] as Intent[]) {
    const before = table.game;
    if (changesBetween(before, table.gm(intent).game).some(({ collection }) => collection === "draws")) {
      events.push(...table.game.draws.the.latest.map((event) => ({ ...event, at: 0 })));
    }
  }
  const hidden = table.known(SPECTATOR);
  const { seed, count, seal } = table.gm({ type: "endSession" }).game.reels[id]!.end!;
  const ledger: Ledger = { format: LEDGER_FORMAT, table: "Test", session: 1, commitment, seed, count, seal, events };
  return { table, ledger, hidden };
}

const faultIn = (file: unknown, anchors = {}) => {
  const verdict = verifyLedger(file, anchors);
  return verdict.ok ? null : verdict.reason;
};

test("a million dice from the real generator pass a chi-squared test", () => {
  const pairs = Array(36).fill(0);
  let seal = "";
  for (let roll = 0; roll < 50_000; roll++) {
    const faces = Array.from({ length: 20 }, (_, die) => openFace("any seed", seal, die, 6));
    seal = sealAfter(seal, { n: roll, sides: 6, faces });
    for (let die = 0; die < 20; die += 2) pairs[(faces[die]! - 1) * 6 + faces[die + 1]! - 1]++;
  }
  const expected = 500_000 / 36;
  // The 99.9th percentile for 35 degrees of freedom.
  expect(pairs.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)).toBeLessThan(66.6);
});

test("the seed is committed to first, revealed last, and never used again", () => {
  const { table, ledger, hidden } = session();
  expect(verifyLedger(ledger)).toMatchObject({
    ok: true,
    value: { rolls: 4, dice: 16, salts: ["a-salt-from-a-browser"] },
  });
  expect([hidden.includes(ledger.commitment), hidden.includes(ledger.seed)]).toEqual([true, false]);
  expect(Object.values(table.game.seeds.the)).not.toContain(ledger.seed);
  const secret = table.entries(GM).find((entry) => entry.kind === "freeRoll" && entry.secret)!;
  expect(secret.dice!.map(({ face }) => face)).toEqual(
    [0, 1, 2, 3].map((n) => faceOf(table.game.seeds.the.secret, n, 20)),
  );
});

test("a browser's stir changes every roll after it", () => {
  const [one, other] = [session().ledger.events, session("some-other-randomness").ledger.events];
  expect(one.map((event, index) => JSON.stringify(event) === JSON.stringify(other[index]))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("a record that was tampered with fails at the first roll that is wrong", () => {
  const { ledger } = session();
  const [a, b, c, d, e] = ledger.events as Extract<Ledger["events"][number], { faces: unknown }>[];
  const withEvents = (...events: unknown[]) => faultIn({ ...ledger, events });
  expect(withEvents(a, b, { ...c, faces: [21, 1, 1, 1] }, d, e)).toMatch(/^Roll 3 was changed/);
  expect(withEvents(a, b, d, e)).toBe("Roll 3 was dropped.");
  expect(withEvents(a, b, c, d)).toBe("Roll 5 was dropped.");
  expect(withEvents(a, b, d, c, e)).toBe("Roll 3 was reordered.");
  expect(withEvents(a, b, c, c, d, e)).toBe("Roll 3 was repeated.");
  expect(withEvents(a, b, { ...d, n: 3 }, { ...c, n: 4 }, e)).toMatch(/^Roll 3 was changed/);
  expect(withEvents(a, b, c, d, { ...e, faces: e!.faces.slice(1, 0) })).toMatch(/^The seal does not match/);
  expect(faultIn({ ...ledger, events: [a, b, c, d], count: 4 })).toMatch(/^The seal does not match/);
  expect(faultIn({ ...ledger, seed: "another" })).toMatch(/^The seed is not/);
  expect(faultIn(ledger, { commitment: digestOf("another") })).toMatch(/^The commitment is not/);
  expect(faultIn({ ...ledger, events: [], count: 0, seal: "" })).toMatch(/proves nothing/);
});
