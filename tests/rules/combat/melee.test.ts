import { expect, test } from "vitest";
import { GM } from "../../../shared/engine/viewer.ts";
import { COMMANDS, specOf } from "../../../shared/game.ts";
import { actingIn, combatantsIn } from "../../../shared/rules/combat/order.ts";
import { isAble, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { Monkey } from "../../support/monkey.ts";
import { Arena, BOW } from "./arena.ts";

const RARE = ["removeCreatures", "saveBestiaryEntry", "placeCreatures", "endFight"];
const FILES = import.meta.glob("../../../shared/rules/{combat,rolls,creatures}/*.ts", { eager: true });
const TYPES = Object.values(FILES).flatMap((file) => Object.keys(file as object).filter((name) => name in COMMANDS));

function faultsOf({ game, scene }: Arena) {
  const standing = Object.values(game.creatures).filter((it) => isInPlay(it) && !it.carrier && it.nature !== "astral");
  const upright = standing.filter(isAble);
  const order = combatantsIn(game, scene);
  const records = ["creatures", "combatants", "encounters", "turns", "wounds", "rolls", "modifiers", "sheets"] as const;
  return Object.entries({
    "the order and the combatants differ": order.toSorted().join() !== Object.keys(game.combatants).sort().join(),
    "the dead are in the order": order.some((id) => !isInPlay(game.creatures[id]!)),
    "a turn that nobody can take": game.turns[scene]?.slot && !actingIn(game, scene)[0] && !Object.keys(game.rolls)[0],
    "up with no Endurance": standing.some((it) => it.state === "up" && it.endurance === 0),
    "above the maximum": standing.some((it) => it.endurance > it.maxEndurance),
    "two upright on one cell": new Set(upright.map(({ x, y }) => `${x} ${y}`)).size < upright.length,
    "carried by the helpless": Object.values(game.creatures).some(
      (it) => it.carrier && !isAble(game.creatures[it.carrier]!),
    ),
    "dying with no countdown": standing.some(
      (it) => it.state === "dying" && !Object.values(game.wounds).some((wound) => wound.creature === it.id),
    ),
    "an invalid record": records.some((name) =>
      Object.values(game[name]).some((it) => !specOf(name).shape.safeParse(it).success),
    ),
  }).flatMap(([fault, isSo]) => (isSo ? fault : []));
}

test.each([1, 2, 3, 4, 5, 6])("a brawl of random commands keeps the fight whole (seed %i)", (seed) => {
  const table = new Arena(sketch(hall(7, 5), { walls: [[3, 0, 3, 3]] }), seed);
  const monkey = new Monkey(seed);
  const seats = [table.hero("Isaut", at(0, 0)).seat, table.hero("Mahaut", { ...at(1, 1), weapons: [BOW] }).seat];
  table.gm({ type: "placeCreatures", kind: "talker", scene: table.scene, at: at(5, 2), count: 4 });
  let carriedOut = 0;
  for (let step = 0; step < 3000 && carriedOut < 150; step++) {
    const type = monkey.pick([
      monkey.pick(TYPES),
      monkey.pick(["attack", "walk", "handleBody", "endTurn", "settleRoll"]),
    ]);
    if (RARE.includes(type) && step % 5 > 0) continue;
    const { game, scene } = table;
    const turn = game.turns[scene]?.key ?? null;
    const creature = actingIn(game, scene)[0]?.id ?? monkey.pick(Object.keys(game.creatures));
    const apt = {
      attack: { creature, turn, weapon: 0 },
      walk: { creature, turn, to: at(step % 7, step % 5) },
      handleBody: { creature, turn },
      endTurn: { turn },
      placeCreatures: { kind: "feral", count: 1 },
      settleRoll: { roll: table.roll, option: monkey.pick([null, "misstep"]), narration: null },
    }[type];
    const intent = { ...monkey.intent(game, type), ...apt };
    if (table.refusal(step % 4 > 0 ? GM : monkey.pick(seats), intent) !== null) continue;
    carriedOut++;
    expect(faultsOf(table), JSON.stringify(intent)).toEqual([]);
  }
  expect(carriedOut).toBe(150);
});
