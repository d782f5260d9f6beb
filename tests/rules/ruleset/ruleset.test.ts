import { expect, test } from "vitest";
import { attempt } from "../../../shared/engine/refusal.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { readRulesetFile, rulesetFile } from "../../../shared/rules/ruleset/read.ts";
import { LocalTable } from "../../support/local-table.ts";

const faultOf = (text: string) => {
  const read = attempt(() => readRulesetFile(text));
  return read.ok ? null : read.reason;
};
const file = (rules: unknown) => JSON.stringify({ format: "ossuary-ruleset", rules });

test("T1 the length of the game picks the Thresholds, and a group can enter its own", () => {
  const table = new LocalTable();
  const { short } = table.game.ruleset.the.thresholds;
  table.gm({ type: "setRule", path: ["thresholds", "length"], value: "short" });
  table.gm({ type: "setRule", path: ["thresholds", "short", "liche"], value: 42 });
  expect(thresholdsOf(table.game)).toEqual({ ...short, liche: 42 });
});

test("a row of a list can be changed", () => {
  const table = new LocalTable().gm({ type: "setRule", path: ["magick", "spellDisasters", 1, "amount"], value: 9 });
  expect(table.game.ruleset.the.magick.spellDisasters[1]?.amount).toBe(9);
});

test.each([
  [["thresholds", "short", "liche"], 0, "” must be at least 1 (thresholds.short.liche)"],
  [["thresholds", "short", "liche"], "9", "” must be a whole number (thresholds.short.liche)"],
  [["thresholds", "tiny"], 1, "The ruleset has no thresholds.tiny."],
  [["__proto__", "x"], 1, "The ruleset has no __proto__.x."],
  [["magick", "spellDisasters", "length"], 1, "The ruleset has no magick.spellDisasters.length."],
])("a bad value for %j names the field and changes nothing", (path, value, reason) => {
  const table = new LocalTable();
  const before = table.game;
  expect(table.refusal(GM, { type: "setRule", path, value })).toContain(reason);
  expect(table.game).toBe(before);
});

test("a ruleset goes to another table through a file, whatever its line ends and with a byte order mark", () => {
  const first = new LocalTable().gm({ type: "setRule", path: ["will", "enabled"], value: true });
  const text = `\uFEFF${rulesetFile(first.game.ruleset.the).replaceAll("\n", "\r\n")}`;
  const second = new LocalTable().gm({ type: "loadRuleset", rules: readRulesetFile(text) });
  expect(second.game.ruleset.the).toEqual(first.game.ruleset.the);
  expect(second.undo().game.ruleset.the.will.enabled).toBe(false);
});

test.each([
  ["", "not valid JSON"],
  ["[]", "format: must be"],
  ['{"format":"ossuary-ruleset"}', "rules: must be an object"],
  ['{"format":"ossuary-ruleset","rules":{},"rulez":{}}', "rulez: there is no such field"],
  [file({ thresholds: { long: { jailor: 3 } } }), "thresholds.long.jailor: there is no such field"],
  [file({ thresholds: { long: { jailer: 2.5 } } }), "” must be a whole number (thresholds.long.jailer)"],
  [file({ magick: { spellDisasters: [{ name: "x", text: "", effect: "?", amount: 1 }] } }), "spellDisasters.0.effect"],
  ['{"format":"ossuary-ruleset","rules":{"__proto__":{}}}', "__proto__: there is no such field"],
])("a bad file is refused by its field: %s", (text, reason) => {
  expect(faultOf(text)).toContain(reason);
});

test("only the GM changes the ruleset", () => {
  const table = new LocalTable();
  expect(table.refusal(table.player("Ann"), { type: "loadRuleset", rules: {} })).toBe("Only the GM can do that.");
});
