import { expect, test } from "vitest";
import { sentenceOf } from "../../../client/words/index.ts";
import { faceOf } from "../../../shared/engine/dice.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import type { Intent } from "../../../shared/game.ts";
import { COLLECTION_NAMES, specOf } from "../../../shared/game.ts";
import { artOf } from "../../../shared/rules/magick/essence.ts";
import { EFFECTS, STORABLE, WORKS } from "../../../shared/rules/magick/records.ts";
import { sustainedSpells } from "../../../shared/rules/magick/sustain.ts";
import { optionsOf } from "../../../shared/rules/rolls/roll.ts";
import { LocalTable } from "../../support/local-table.ts";

const KINDS = 14;

function randomMagick(table: LocalTable, pick: <T>(from: readonly T[]) => T): object[] {
  const { game, scene } = table;
  const creature = pick(Object.values(game.sheets)).id;
  const [target, other] = [0, 1].map(() => pick(Object.values(game.creatures)).id);
  const { holds, items } = artOf(game, creature);
  const roll = pick(Object.values(game.rolls));
  const spell = { creature, effect: pick(EFFECTS), stored: pick(STORABLE), text: "A word", strength: pick([null, 3]) };
  const aimed = { ...spell, target: pick([null, target, target]), material: pick([null, null, "remains"]) };
  if (roll && pick([true, true, false]))
    return [{ type: "settleRoll", roll: roll.id, option: pick(optionsOf(roll))?.id }];
  return [
    { type: "castSpell", ...aimed, knowledge: pick([0, 1]) },
    { type: "castSpell", ...aimed },
    { type: "castByWill", ...aimed },
    { type: "focusWill", creature, flurry: pick([null, "plain"]) },
    { type: "workAlchemy", creature, work: pick(WORKS), effect: pick(STORABLE), features: ["Bulk"] },
    { type: "useItem", creature, item: pick(items)?.id, target },
    { type: "giveItem", creature, item: pick(items)?.id, to: target },
    { type: "endSpell", creature, hold: pick(holds)?.id },
    { type: "maintainSpirit", creature, spirit: pick(Object.keys(game.returned)) },
    { type: "attack", creature: other, target },
    { type: "correctSheet", creature, knowledge: 9, depravity: 0 },
    { type: "editWill", creature, sceneWill: 10, circle: 3 },
    { type: "endTurn", scene, turn: game.turns[scene]?.key },
    pick<object>([
      { type: "editCreatures", creatures: [target], fields: { state: "dead" } },
      { type: "advanceTime", unit: "days", amount: 1 },
      { type: "startFight", scene, creatures: [creature, target] },
      { type: "endFight", scene },
      { type: "gatherRemains", creature, corpse: target },
    ]),
  ];
}

test.each([1, 2, 3, 4])("M1 M6 W3 random Magick keeps every record valid and every entry worded, seed %i", (seed) => {
  const table = new LocalTable("demo", seed);
  let draws = 0;
  const pick = <T>(from: readonly T[]) => from[faceOf(`${seed}`, draws++, Math.max(1, from.length)) - 1]!;
  table.gm({ type: "setRule", path: ["will", "enabled"], value: true });
  table.gm({ type: "setRule", path: ["magick", "spellDepravity"], value: 0 });
  for (let step = 0; step < 250; step++) {
    // Most random orders are refused, so each kind gets several tries.
    const kind = pick([...Array(KINDS).keys()]);
    for (let tries = 0; tries < 8; tries++) {
      const orders = randomMagick(table, pick);
      if (table.refusal(GM, (orders[kind] ?? orders[0]) as Intent) === null) break;
    }
    const { game } = table;
    for (const { id, holds } of Object.values(game.arts))
      expect(holds.reduce((sum, { essence }) => sum + essence, 0)).toBeLessThanOrEqual(game.sheets[id]!.maxEssence);
    const spells = sustainedSpells(game).map(({ hold }) => hold);
    for (const { id, wards, nature, kind, master } of Object.values(game.creatures)) {
      const own = spells.filter(({ creature }) => creature === id);
      expect(wards).toBe(own.reduce((sum, { blocks }) => sum + blocks, 0));
      if (master && (nature === "astral" || kind === "servant")) expect(own).not.toEqual([]);
    }
  }
  for (const name of COLLECTION_NAMES)
    for (const record of Object.values(table.game[name])) specOf(name).shape.parse(record);
  expect(table.entries().filter(({ kind }) => kind === "spellCast").length).toBeGreaterThan(3);
  expect(table.entries().map(sentenceOf).join("\n")).not.toMatch(/undefined|null|NaN/);
});
