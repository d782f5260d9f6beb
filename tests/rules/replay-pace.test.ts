import { expect, test } from "vitest";
import { waitBetween } from "../../client/net/replay.ts";
import { SPECTATOR } from "../../shared/engine/viewer.ts";
import { LocalTable } from "../support/local-table.ts";

test("T5 a replay cuts silences short, but holds each beat of the Jailers until its titles have faded in", () => {
  const table = new LocalTable("demo");
  const waitOver = (intent: Parameters<typeof table.gm>[0], elapsed: number) => {
    const shown = table.view(SPECTATOR);
    table.gm(intent);
    return waitBetween(shown, table.view(SPECTATOR), elapsed);
  };
  expect(waitOver({ type: "unleashJailers" }, 60_000)).toBe(2200);
  expect(waitOver({ type: "say", text: "Run" }, 5)).toBe(350);
  expect(waitOver({ type: "advanceJailers", step: table.game.veil.the.step }, 5)).toBe(8000);
});
