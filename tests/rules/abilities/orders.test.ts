import { expect, test } from "vitest";
import { movesInWords } from "../../../client/words/pack.ts";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { GM, SERVER } from "../../../shared/engine/viewer.ts";
import { type IntentOf, nextCue } from "../../../shared/game.ts";
import { placeGround } from "../../../shared/rules/ground/laying.ts";
import { giveOrder } from "../../../shared/rules/pack/orders.ts";
import { suggestTurn } from "../../../shared/rules/pack/tactics.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { Arena } from "../combat/arena.ts";

function field(options = {}) {
  const table = new Arena(sketch(hall(30, 7), options), 1);
  return {
    table,
    order: (id: CreatureId, order: IntentOf<"setOrder">["order"]) =>
      table.gm({ type: "setOrder", creatures: [id], order }),
    words: (id: CreatureId, pick?: string) => movesInWords(suggestTurn(table.game, [table.of(id)], pick)),
    take: () => table.gm({ type: "takeSuggestedTurn", scene: table.scene, turn: table.turn.key }),
  };
}

test("E7 hold, guard, hunt and flee each turn a suggestion, and no player is sent the order", () => {
  const { table, order, words } = field();
  const [zealot, priest] = [table.npc("zealot", at(10, 3)), table.npc("zealot", at(6, 3))];
  const [odo, isaut] = [table.hero("Odo", at(13, 3)), table.hero("Isaut", at(17, 3))];
  table.fight(zealot, odo.id, isaut.id, priest);
  expect(words(zealot)).toBe("Zealot 1 attacks Odo.");
  order(zealot, { kind: "hold" });
  expect(words(zealot)).toBe("Zealot 1 holds the place.");
  order(zealot, { kind: "guard", creature: priest });
  expect(suggestTurn(table.game, [table.of(zealot)])[0]!.steps.at(-1)).toEqual(at(7, 3));
  order(zealot, { kind: "hunt", creature: isaut.id });
  expect(words(zealot)).toBe("Zealot 1 attacks Isaut.");
  expect(table.view(odo.seat).orders).toEqual({});
  order(zealot, { kind: "flee" });
  expect(words(zealot)).toBe("Zealot 1 runs away.");
});

test("E7 a patrol walks its round and comes back", () => {
  const { table, order, take } = field();
  const zealot = table.npc("zealot", at(2, 3));
  order(zealot, { kind: "patrol", cells: [at(14, 3)] }).fight(zealot);
  expect([0, 1, 2, 3].map(() => take().of(zealot).x)).toEqual([10, 14, 6, 2]);
});

test("E7 outside a fight a walk halts where it springs an ambush, or first sees a foe", () => {
  const { table, order } = field({ ambient: "dark" });
  const odo = table.hero("Odo", { ...at(0, 3), light: 3 });
  const [lurker, far] = [table.npc("feral", at(8, 4)), table.npc("feral", at(20, 3))];
  order(lurker, { kind: "wait" });
  table.gm({ type: "walk", creature: odo.id, to: at(28, 3) });
  expect([table.of(odo.id).x, table.of(lurker).hidden]).toEqual([6, false]);
  expect(table.told("ambushed", odo.seat)).toHaveLength(1);
  table.gm({ type: "walk", creature: odo.id, to: at(28, 3) });
  expect([table.of(odo.id).x, far in table.view(odo.seat).creatures]).toEqual([17, true]);
});

test("E4 a feral pounces only from a run, the GM can pick otherwise, and it drags the fallen to a tunnel", () => {
  const { table, words, take } = field();
  const [feral, odo] = [table.npc("feral", at(4, 3)), table.hero("Odo", at(10, 3))];
  table.fight(feral, odo.id);
  expect([words(feral), words(feral, "plain")]).toEqual(["Feral 1 uses Pounce on Odo.", "Feral 1 rushes Odo."]);
  table.gm({ type: "moveCreatures", moves: [{ creature: feral, to: at(8, 3) }] });
  const picked = {
    type: "takeSuggestedTurn",
    scene: table.scene,
    turn: table.turn.key,
    ability: "move_pounce",
  } as const;
  expect(table.refusal(GM, picked)).toBe("That ability would reach nobody this turn.");
  table.arrange((play) => {
    play.patch("creatures", odo.id, { state: "unconscious", endurance: 0 });
    placeGround(play, table.scene, { zones: [{ name: "Run", look: "tunnel", cells: [at(0, 3)] }] });
  });
  table.hero("Isaut", at(25, 3));
  expect(take().of(odo.id)).toMatchObject({ carrier: feral, x: 6 });
});

test("E7 the order effect sets a guard on whoever gives it, in place of an earlier order", () => {
  const { table } = field();
  const [priest, zealot] = [table.npc("zealot", at(4, 3)), table.npc("victim", { ...at(5, 3), side: "outsiders" })];
  table.arrange((play) => giveOrder(play, zealot, { kind: "hold" }));
  table.gm({
    type: "saveAbility",
    owner: priest,
    ability: {
      ...{ name: "To me", moment: "hurt", area: { shape: "burst", range: 0, catches: "allies" } },
      effects: [{ kind: "order", order: { kind: "guard" } }],
    },
  });
  table.gm({ type: "hurtCreatures", creatures: [priest], damage: 1 });
  expect(table.game.orders[zealot]).toMatchObject({ kind: "guard", creature: priest });
});

test("the autopilot plays six who share a turn in one command", () => {
  const { table } = field();
  const pack = [0, 1, 2, 3, 4, 5].map((y) => table.npc("feral", at(4, y)));
  const odo = table.hero("Odo", { ...at(9, 3), maxEndurance: 99 });
  table.gm({ type: "startFight", scene: table.scene, creatures: [...pack, odo.id], initiative: "set", grouped: true });
  table.gm({ type: "setAutopilot", creatures: pack, on: true });
  table.send(SERVER, nextCue(table.game)!.intent as never);
  expect([table.told("actionRoll").length, table.acting]).toEqual([6, "Odo"]);
});
