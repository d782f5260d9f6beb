import { expect, test } from "vitest";
import { READY_ENCOUNTERS } from "../../../shared/content/encounters/index.ts";
import type { Game } from "../../../shared/engine/game.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { abilitiesOf } from "../../../shared/rules/abilities/repertoire.ts";
import { creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import type { ScriptInput } from "../../../shared/rules/encounters/script.ts";
import { careful } from "../../balance/careful.ts";
import { careless } from "../../balance/careless.ts";
import { playOut, setStage } from "../../balance/match.ts";
import { LocalTable } from "../../support/local-table.ts";

const SCRIPTS = READY_ENCOUNTERS.map(({ script }) => script);
const castOf = (game: Game) => creaturesIn(game, Object.keys(game.objectives)[0] as SceneId);

test.each(SCRIPTS)("E8 $name is dropped unseen, as one step of undo", (script) => {
  const table = new LocalTable("demo", 1);
  const mira = table.player("Mira", creaturesIn(table.game, table.scene).find(({ side }) => side === "cult")!.id);
  const known = () => [table.known(mira), table.known(SPECTATOR)];
  const [before, seen] = [JSON.stringify(table.game), known()];
  table.gm({ type: "dropEncounter", script });
  expect(known()).toEqual(seen);
  expect(JSON.stringify(table.game)).not.toContain("clock_own");
  expect(JSON.parse(JSON.stringify(table.undo().game))).toEqual(JSON.parse(before));
});

test.each(SCRIPTS)("E10 $name keeps its abilities by the book, and its advice from those who arrive", (script) => {
  const table = new LocalTable("demo", 1);
  const mira = table.player("Mira", creaturesIn(table.game, table.scene).find(({ side }) => side === "cult")!.id);
  table.gm({ type: "setRule", path: ["effects", "byTheBook"], value: true }).gm({ type: "dropEncounter", script });
  const written = script.cast.flatMap(({ abilities = [] }) => abilities.map(({ name }) => name));
  const kept = castOf(table.game).flatMap((it) => abilitiesOf(table.game, it).map(({ name }) => name));
  expect(new Set(kept)).toEqual(new Set(written));
  table.gm({ type: "sendToScene", scene: castOf(table.game)[0]!.scene!, cut: true });
  expect(table.known(GM)).toContain(script.advice[0]);
  for (const secret of [...script.advice, ...written]) expect(table.known(mira)).not.toContain(secret);
});

test.each(SCRIPTS)("E8 $name is played to an end by a party of any size", (script) => {
  for (const [party, bot] of [
    [1, careful],
    [4, careful],
    [8, careless],
  ] as const)
    expect(playOut(setStage(script, party), bot, party).reason).not.toBeNull();
});

test.each(SCRIPTS)("E8 $name grows with the party", (script) => {
  const strength = (party: number) =>
    castOf(setStage(script, party)).reduce((sum, it) => sum + (it.side === "cult" ? 0 : it.endurance), 0);
  expect(strength(2)).toBeLessThan(strength(4));
  expect(strength(4)).toBeLessThan(strength(6));
});

test("E8 an encounter that cannot be laid out is refused with the cause", () => {
  const script = SCRIPTS[0]!;
  const refusal = (changed: Partial<ScriptInput>) =>
    new LocalTable().refusal(GM, { type: "dropEncounter", script: { ...script, ...changed } });
  expect(refusal({ cast: [{ kind: "feral", at: "9" }] })).toBe("The map has no cell marked 9.");
  expect(refusal({ cast: [] })).toBe("The objective's creature is not in the cast.");
  expect(refusal({ goal: { kind: "reach" } })).toBe("The objective needs a place.");
  expect(refusal({ map: { ...script.map, rows: `${script.map.rows}\n A` } })).toMatch(/altar .* is not of its size/);
  expect(refusal({ map: { ...script.map, rows: ".".repeat(41) } })).toMatch(/more than 40 cells across/);
});
