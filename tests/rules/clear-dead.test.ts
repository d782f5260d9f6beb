import { expect, test } from "vitest";
import { GM } from "../../shared/engine/viewer.ts";
import { Arena } from "./combat/arena.ts";

test("the GM clears a scene's corpses at once, but for a Necromancer's and one that is carried", () => {
  const table = new Arena();
  const dead = { state: "dead", endurance: 0 } as const;
  const { id, seat } = table.hero("Isaut");
  table.hero("Odo", dead);
  table.npc("victim", { ...dead, carrier: id });
  for (const given of [{}, dead, dead, { ...dead, scene: null }]) table.npc("feral", given);
  const names = () => Object.values(table.game.creatures).map(({ name }) => name);
  const clear = { type: "clearDead", scene: table.scene } as const;

  expect(table.refusal(seat, clear)).toBe("Only the GM can do that.");
  table.gm(clear);
  expect(names().sort()).toEqual(["Feral 1", "Feral 4", "Isaut", "Odo", "Victim 1"]);
  expect(table.refusal(GM, clear)).toBe("There are no corpses to clear away.");
  table.undo();
  expect(names()).toHaveLength(7);
});
