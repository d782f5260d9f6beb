import { expect, test } from "vitest";
import { likeliestFirst } from "../../../client/panels/play/targets.ts";
import { sentenceOf } from "../../../client/words/index.ts";
import { chanceText, hitChances } from "../../../client/words/odds.ts";
import { oddsAt } from "../../../shared/rules/rolls/odds.ts";
import { Arena } from "./arena.ts";

const lastOf = (table: Arena, kind: string) => sentenceOf(table.told(kind).at(-1)!);

test("C10 each Trauma roll tells the countdown as it stands, and its end tells the cause", () => {
  const table = new Arena();
  const { id } = table.hero("Odo");
  const hurt = (...faces: number[]) =>
    lastOf(table.dice(...faces).gm({ type: "hurtCreatures", creatures: [id], damage: 10 }), "trauma");
  expect(hurt(5, 2)).toContain("Dying: 2 minutes to live");
  table.fight(table.npc()).next(2);
  expect(hurt(5, 6)).toContain("Still dying: 1 minute and 48 seconds to live");
  expect(hurt(3)).toContain(
    "Still dying: 1 minute and 48 seconds to live without help, and maximum Endurance falls by 2",
  );
  expect(hurt(5, 1)).toContain("Dying: 1 minute to live");
  expect(lastOf(table, "harmed")).toBe("Odo takes 10 damage at the GM's word and falls.");
  expect(lastOf(table.gm({ type: "advanceTime", unit: "minutes" }), "died")).toBe("Odo dies of untended wounds.");
});

test("C1 the chronicle has tied initiative in the order of the fight", () => {
  const table = new Arena();
  const creatures = [table.npc(), table.hero("Odo").id, table.npc()];
  table.dice(3, 4, 3, 4, 3, 4).gm({ type: "startFight", scene: table.scene, creatures, initiative: "roll" });
  expect(table.order()).toEqual(["Odo", "Feral 1", "Feral 2"]);
  expect(lastOf(table, "initiativesRolled")).toBe("Initiative: Odo (7), Feral 1 (7), Feral 2 (7).");
});

test("C1 newcomers join the place that their kind shares, and act from its next turn", () => {
  const table = new Arena(undefined, 1);
  const { scene } = table;
  const creatures = [table.npc(), table.hero("Odo").id];
  const sizes = () => table.game.encounters[scene]!.slots.map(({ members }) => members.length);
  table.gm({ type: "startFight", scene, creatures, initiative: "set", grouped: true }).next();
  table.gm({ type: "placeCreatures", scene, kind: "feral", count: 3 });
  expect([sizes(), table.next().turn.round, table.acting]).toEqual([[4, 1], 2, "Feral 1,Feral 2,Feral 3,Feral 4"]);
  table.gm({ type: "placeCreatures", scene, kind: "talker", count: 2 });
  expect(sizes().sort()).toEqual([1, 2, 4]);
  table
    .gm({ type: "endFight", scene })
    .fight(...creatures)
    .gm({ type: "placeCreatures", scene, kind: "feral", count: 2 });
  expect(sizes()).toEqual([1, 1, 1, 1]);
});

test("W1 the dice of a pool are listed, and not added", () => {
  const actor = { id: null, name: "Odo", icon: "gi:spectre", side: "cult" };
  const dice = [8, 4, 10].map((face) => ({ sides: 10, face }));
  const roll = { actor, dice, attribute: "force", successes: 3, difficulty: 3, flurry: null };
  expect(sentenceOf({ kind: "willFocused", id: "e_1", at: 0, ...roll })).toContain("8, 4, 10 → 3 successes.");
});

test("A1 the odds say what a Complication can still do", () => {
  expect(chanceText(oddsAt(0))).toBe("58% Success or better · 39% can succeed at a price · 3% Disaster");
  expect([hitChances(oddsAt(0), true), hitChances(oddsAt(0), false), hitChances(oddsAt(12), true)]).toEqual([
    ...["58% hit, 39% more at a price", "58% hit", "97% hit"],
  ]);
});

test("targets are listed with the likeliest first", () => {
  const table = new Arena();
  const odo = table.of(table.hero("Odo", { endurance: 4 }).id);
  const others = [table.hero("Isaut").id, table.npc("victim"), table.npc()].map((id) => table.of(id));
  const names = (purpose, those) => those.toSorted(likeliestFirst(odo, purpose)).map(({ name }) => name);
  expect(names("harm", others)).toEqual(["Feral 1", "Victim 1", "Isaut"]);
  expect(names("heal", [...others, odo])).toEqual(["Odo", "Isaut", "Victim 1", "Feral 1"]);
});
