import { expect, test } from "vitest";
import { SPECTATOR } from "../../../shared/engine/viewer.ts";
import { addModifier } from "../../../shared/rules/rolls/modifiers.ts";
import { coven, SUCCESS } from "./coven.ts";

test("M10 a planned day's Alchemy uses up no modifier whose going would betray it, or the GM's secret roll", () => {
  const { table, ana, bea, set, days, art } = coven();
  set(ana, { knowledge: 7 });
  table.arrange((play) => {
    addModifier(play, { creature: ana.id, source: "bonus", value: 2 });
    addModifier(play, { creature: ana.id, source: "sabotage", value: -2, from: bea.id, secret: true });
    addModifier(play, { creature: ana.id, source: "setback", value: -2, secret: true });
  });
  const seen = () => [table.game, table.view(bea), table.view(SPECTATOR)].map(({ modifiers }) => modifiers);
  const before = seen();
  table.gm({ type: "handInPlan", creature: ana.id, days: [["work:laboratory"]] }).dice(...SUCCESS);
  days(1);
  expect([art().laboratory, seen()]).toEqual([true, before]);
  expect(table.entries(ana).find(({ kind }) => kind === "actionRoll")).toMatchObject({ secret: true, bonuses: [] });
});
