import { expect, test } from "vitest";
import type { Opening } from "../../client/board/contract.ts";
import { topNumber } from "../../client/board/dice/solids.ts";
import { tumblesOf } from "../../client/board/dice/tumble.ts";
import { turned } from "../../client/board/dice/vectors.ts";
import { chanceAt } from "../../client/board/maths.ts";
import { Foresight, openingOf } from "../../client/net/foresight.ts";
import { GM, type Viewer } from "../../shared/engine/viewer.ts";
import { type Intent, rehearse } from "../../shared/game.ts";
import { Party } from "../bench/commands/party.ts";

function atTheDemo() {
  const { table, members, seats } = new Party(1, false);
  const index = members.findIndex((id) => table.game.creatures[id]!.name.startsWith("Odo"));
  const feral = Object.values(table.game.creatures).find(({ name }) => name === "Feral 3")!;
  return { table, odo: table.game.creatures[members[index]!]!, seat: seats[index]!, feral };
}
type Demo = ReturnType<typeof atTheDemo>;

const outline = ({ walks, dice }: Opening) => ({ walks, sides: dice.map(({ sides }) => sides) });

test.each<[string, (demo: Demo) => [Viewer, Intent], walks: number, dice: number]>([
  ["a walk", ({ seat, odo }) => [seat, { type: "walk", creature: odo.id, to: { x: odo.x + 2, y: odo.y } }], 1, 0],
  ["an attack", ({ seat, odo, feral }) => [seat, { type: "attack", creature: odo.id, target: feral.id }], 1, 2],
  ["a typed roll", ({ seat }) => [seat, { type: "say", text: "/r 2d10+1d4" }], 0, 3],
  ["a secret roll", () => [GM, { type: "rollFree", count: 2, sides: 8, secret: true }], 0, 2],
  ["a roll that its sender may not see", ({ seat }) => [seat, { type: "say", text: "/blindroll 2d6" }], 0, 0],
])("the opening of %s is what the server then tells its sender", (_, make, walks, dice) => {
  const demo = atTheDemo();
  const { table } = demo;
  const [sender, intent] = make(demo);
  const rehearsed = rehearse(table.view(sender), sender, intent);
  const opening = openingOf(rehearsed.ok ? rehearsed.value.told : []);
  expect([opening.walks.length, opening.dice.length]).toEqual([walks, dice]);
  table.forget();
  const told = table.send(sender, intent).entries(sender);
  const upToDice = told.slice(0, told.findIndex((it) => it.dice) + 1 || undefined);
  expect(outline(opening)).toEqual(outline(openingOf(upToDice)));
});

test("when the link drops, a walk is put right once, is not begun again, and the next step still starts from its end", () => {
  const { table, seat, odo } = atTheDemo();
  const step = (by: number): Intent => ({ type: "walk", creature: odo.id, to: { x: odo.x + by, y: odo.y } });
  const [foresight, view, seen] = [new Foresight(), table.view(seat), [] as string[]];
  foresight.performer = () => {
    seen.push("begun");
    return () => seen.push("put right");
  };
  const ends = [foresight.begin(view, seat, step(1), true)];
  table.forget();
  const news = table.send(seat, step(1)).entries(seat);
  expect(foresight.recognise(news)[0]).toHaveProperty("headStart");
  foresight.abandon();
  ends.push(foresight.begin(view, seat, step(2), false));
  expect(foresight.recognise(news)).toEqual(news);
  expect(foresight.ahead(view, seat).creatures[odo.id]!.x).toBe(odo.x + 2);
  for (const end of ends) end();
  expect(seen).toEqual(["begun", "put right"]);
  expect(foresight.ahead(view, seat)).toBe(view);
});

test("dice in the air go on from where they are, and land on the server's faces with any that join them", () => {
  const poses = tumblesOf([{ sides: 6, face: 1 }], chanceAt(1, 0)).map(({ at }) => at(0.3, 5));
  for (let face = 1; face <= 6; face++) {
    const dice = [face, 7 - face].map((it) => ({ sides: 6, face: it }));
    const tumbles = tumblesOf(dice, chanceAt(1, 0), { t: 0.3, poses });
    const [was, is] = [poses[0]!, tumbles[0]!.at(0.3)].map((it) => [...it.position, ...turned([1, 2, 3], it.turn)]);
    expect(is).toEqual(was!.map((value) => expect.closeTo(value)));
    const tops = tumbles.map(({ solid, at }) => topNumber(solid, (way) => turned(way, at(1).turn)[1]));
    expect(tops).toEqual([face, 7 - face]);
  }
});
