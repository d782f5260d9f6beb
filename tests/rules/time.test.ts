import { expect, test } from "vitest";
import { momentInWords } from "../../client/words/time.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { editArt } from "../../shared/rules/magick/essence.ts";
import { DAY, dateOfDay, HOUR, isRealDate, MINUTE, now, today } from "../../shared/rules/time/calendar.ts";
import { passTime } from "../../shared/rules/time/pass.ts";
import { pursuitsOf } from "../../shared/rules/week/plans.ts";
import { LocalTable } from "../support/local-table.ts";
import { seeded } from "../support/monkey.ts";
import { founded, gathering } from "./cult-table.ts";

function wounded() {
  const group = founded();
  group.table.arrange((play) => {
    play.patch("creatures", group.ana.id, { endurance: 2 });
    play.patch("profiles", group.bea.id, { healer: true });
    play.patch("profiles", group.cy.id, { healer: true });
    play.patch("sheets", group.cy.id, { depravity: 5 });
  });
  return group;
}

test("K1 dates are Julian before October 1582 and Gregorian since", () => {
  expect(momentInWords({ year: 1349, month: 3, day: 9 }, 0)).toBe("Monday 9 March 1349, 21:00");
  expect(momentInWords({ year: 1346, month: 8, day: 25 }, 3 * HOUR)).toBe("Saturday 26 August 1346, 00:00");
  expect(dateOfDay({ year: 1582, month: 10, day: 4 }, 1)).toEqual({ year: 1582, month: 10, day: 15, weekday: 4 });
  expect([1300, 1900].map((year) => isRealDate({ year, month: 2, day: 29 }))).toEqual([true, false]);
  expect(isRealDate({ year: 1582, month: 10, day: 10 })).toBe(false);
  for (let day = 0; day < 200_000; day += 97) {
    const date = new Date(Date.UTC(1600, 0, 1 + day));
    expect(dateOfDay({ year: 1600, month: 1, day: 1 }, day)).toEqual({
      year: date.getUTCFullYear(),
      month: date.getUTCMonth() + 1,
      day: date.getUTCDate(),
      weekday: (date.getUTCDay() + 6) % 7,
    });
  }
  const start = { year: 1995, month: 4, day: 31 };
  expect(gathering().table.refusal(GM, { type: "describeCult", start })).toContain("not a day on the calendar");
});

test("C11 a night's rest heals 1, and a dawn that comes in a fight heals nothing", () => {
  const { table, ana, body } = wounded();
  table.gm({ type: "advanceTime", unit: "nights" });
  expect([now(table.game), body(ana).endurance]).toEqual([9 * HOUR, 3]);
  table.arrange((play) => passTime(play, DAY - 1));
  table.gm({ type: "startFight", scene: table.scene, creatures: [ana.id], initiative: "set" });
  table.gm({ type: "endTurn", scene: table.scene, turn: table.game.turns[table.scene]!.key });
  expect([now(table.game), body(ana).endurance]).toEqual([9 * HOUR + DAY + 5, 3]);
});

test("C11 a healer adds 1 on a successful roll, with one try for a patient who rests that day", () => {
  const { table, ana, bea, cy, body, days } = wounded();
  const tend = [`tend:${ana.id}`];
  expect(table.refusal(ana, { type: "handInPlan", creature: ana.id, days: [tend] })).toContain("cannot do");
  for (const healer of [bea, cy])
    table.send(healer, { type: "handInPlan", creature: healer.id, days: [tend, tend, tend] });
  table.send(ana, { type: "handInPlan", creature: ana.id, days: [[], [], ["visit"]] });
  table.dice(3, 4, 3, 3);
  expect([1, 1, 1].map((day) => days(day) && body(ana).endurance)).toEqual([4, 5, 6]);
  expect(table.game.plans).toEqual({});
});

test("C10 an advance stops at the moment when the dying die", () => {
  const { table, ana, body, days } = founded();
  table.dice(5, 4).gm({ type: "hurtCreatures", creatures: [ana.id], damage: 10 });
  days(3);
  expect([now(table.game), body(ana).state]).toEqual([4 * MINUTE, "dead"]);
  expect(table.entries()).toContainEqual(expect.objectContaining({ stoppedBy: [{ why: "death", name: "Ana" }] }));
});

test("C11 N3 K6 jumping seven days gives the same game as seven single days", () => {
  const [jumped, stepped] = [[7], [1, 1, 1, 1, 1, 1, 1]].map((steps) => {
    const { table, ana, bea, cy, days } = wounded();
    table.send(bea, { type: "handInPlan", creature: bea.id, days: [[`tend:${ana.id}`], [], [`tend:${ana.id}`]] });
    table.send(cy, { type: "handInPlan", creature: cy.id, days: [["visit"], [], ["visit"], ["visit"]] });
    table.dice(6, 5, 2, 1);
    for (const step of steps) days(step);
    expect([table.game.creatures[ana.id]!.endurance, table.game.sheets[cy.id]!.depravity]).toEqual([10, 2]);
    expect(table.game.cult.the.starving).toBe(true);
    // `latest` is the dice of the last command alone.
    return { ...table.game, draws: { ...table.game.draws.the, latest: [] } };
  });
  expect(jumped).toEqual(stepped);
});

test("N1 plans are sealed, and each reader gets one summary of what they may know", () => {
  const { table, bea, cy, days } = wounded();
  table.gm({ type: "askForPlans" }).send(cy, { type: "handInPlan", creature: cy.id, days: [["visit"], ["visit"]] });
  expect(table.view(bea).plans[cy.id]).toEqual({ id: cy.id, ready: true, days: [] });
  const readers = [GM, cy, bea, SPECTATOR];
  const read = readers.map((viewer) => table.entries(viewer).length);
  days(3);
  const healed = { name: "Ana", changes: [{ measure: "endurance", from: 2, to: 5 }] };
  const eased = { name: "Cy", changes: [{ measure: "depravity", from: 5, to: 3 }] };
  expect(
    readers.map((viewer, index) =>
      table
        .entries(viewer)
        .slice(read[index])
        .filter(({ kind }) => kind !== "townNews"),
    ),
  ).toMatchObject([
    [{ differences: [healed, eased] }],
    [{ differences: [healed, eased] }],
    [{ differences: [healed] }],
    [{ differences: [healed] }],
  ]);
  expect(table.game.clock.the.planning).toBe(false);
});

test("undo takes back a whole advance", () => {
  const { table, days } = wounded();
  const before = table.game;
  days(7).undo();
  expect(table.game).toEqual(before);
});

test("M10 C11 N3 any week of plans comes out the same in one jump as day by day, on the real dice", () => {
  let stones = 0;
  for (let seed = 1; seed <= 12; seed++) {
    const [jumped, stepped] = [7, 1].map((stride) => {
      const table = new LocalTable("blank", seed);
      const random = seeded(seed);
      for (const key of ["aubin", "isaut", "odo"]) table.gm({ type: "takeReadyMade", key });
      const ids = Object.values(table.game.profiles).map(({ id }) => id);
      for (const creature of ids) {
        table.gm({ type: "correctSheet", creature, knowledge: 30, depravity: 1 });
        table.gm({ type: "hurtCreatures", creatures: [creature], damage: 8 });
        table.arrange((play) => editArt(play, creature, (art) => Object.assign(art, { laboratory: true })));
        const keys = pursuitsOf(table.game, creature).flatMap(
          ({ key, variants, written }) => variants?.map((it) => `${key}:${it.key}`) ?? (written ? `${key}:Idle` : key),
        );
        const days = Array.from({ length: 7 }, () => [keys[Math.floor(random() * keys.length)]!]);
        table.gm({ type: "handInPlan", creature, days });
      }
      // A Disaster stops an advance at dawn, and the GM goes on from there.
      while (today(table.game) < 7) {
        const left = 7 - today(table.game);
        table.gm({ type: "advanceTime", unit: "days", amount: Math.min(stride, left) });
      }
      const { sheets, creatures, arts, draws } = table.game;
      stones += ids.filter((id) => arts[id]?.stone).length;
      return {
        sheets,
        rolled: [draws.the.open, draws.the.secret],
        bodies: ids.map((id) => [creatures[id], arts[id]?.stone, arts[id]?.items.length]),
      };
    });
    expect(jumped, `seed ${seed}`).toEqual(stepped);
  }
  expect(stones).toBeGreaterThan(0);
});
