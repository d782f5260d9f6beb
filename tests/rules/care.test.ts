import { expect, test } from "vitest";
import { GM } from "../../shared/engine/viewer.ts";
import { LocalTable } from "../support/local-table.ts";

test("S1 the list of left-out themes does not show in what order they were asked for", () => {
  const listAfter = (...themes: string[]) => {
    const table = new LocalTable();
    for (const theme of themes) table.send(table.player("Someone"), { type: "leaveOutTheme", theme });
    return table.view(GM).care.the.themes;
  };
  expect(listAfter("spiders", "drowning", "Spiders")).toEqual(["drowning", "spiders"]);
  expect(listAfter("drowning", "spiders")).toEqual(["drowning", "spiders"]);
});
