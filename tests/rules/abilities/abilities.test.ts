import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { MOVES } from "../../../shared/rules/abilities/built-in.ts";
import type { AbilityInput } from "../../../shared/rules/abilities/records.ts";
import { abilitiesOf, abilitiesOwnedBy, giveAbilities } from "../../../shared/rules/abilities/repertoire.ts";
import { windUpsOver } from "../../../shared/rules/abilities/wind-ups.ts";
import { push } from "../../../shared/rules/combat/push.ts";
import { BESTIARY } from "../../../shared/rules/creatures/built-in.ts";
import { inParts, menagerieOf } from "../../../shared/rules/ruleset/menagerie.ts";
import { readMenagerie, readRulesetFile, rulesetFile } from "../../../shared/rules/ruleset/read.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { Arena } from "../combat/arena.ts";

const BELL: AbilityInput = {
  ...{ name: "Black Bell", note: "Stolen from Ely", windUp: true, recharge: 1 },
  area: { shape: "burst", feet: 15, range: 0 },
  effects: [{ kind: "harm", amount: 2 }, { kind: "push" }, { kind: "tell", text: "It knows you", privately: true }],
};
const STING: AbilityInput = { name: "Sting", area: { range: 30 }, effects: [{ kind: "harm", amount: 1 }] };

/** A foe with no built-in move, three cells from Odo. The foe acts first. */
function duel(...written: AbilityInput[]) {
  const table = new Arena(sketch(hall(20, 9)));
  const foe = table.npc("victim", { ...at(8, 4), name: "Finder", side: "outsiders", maxEndurance: 10 });
  const odo = table.hero("Odo", at(11, 4));
  const [ability = ""] = table.arrange((play) => giveAbilities(play, foe, ...written));
  const use = { type: "useAbility", creature: foe, ability, target: odo.id } as const;
  const hurt = (damage: number) => table.gm({ type: "hurtCreatures", creatures: [foe], damage });
  table.fight(foe, odo.id);
  return { table, foe, odo, ability, use, hurt };
}

test("E3 a wound-up area is marked for all, and lands on its creature's next turn", () => {
  const { table, odo, use } = duel(BELL);
  table.gm(use);
  for (const viewer of [GM, odo.seat, SPECTATOR]) {
    const [wound] = Object.values(table.view(viewer).windUps);
    expect([wound!.cells.length, wound!.caught]).toEqual([49, [odo.id]]);
  }
  const isOver = (x: number) => windUpsOver(table.view(odo.seat), table.of(odo.id), at(x, 4)).length;
  expect([isOver(11), isOver(12), table.of(odo.id).endurance]).toEqual([1, 0, 10]);
  table.next(2);
  expect([table.of(odo.id), table.game.windUps]).toMatchObject([{ endurance: 8, x: 13 }, {}]);
  expect(table.refusal(GM, use)).toBe("Black Bell is ready again next turn.");
  expect(Object.keys(table.undo().game.windUps)).toHaveLength(1);
});

test("E3 a push moves a wound-up area, and a hold or a fall breaks it off", () => {
  const pushed = duel(BELL);
  pushed.table.gm(pushed.use).arrange((play) => push(play, pushed.foe, { from: at(9, 4), feet: 5 }, undefined));
  expect(Object.values(pushed.table.game.windUps)[0]!.caught).toEqual([]);
  expect(pushed.table.next(2).of(pushed.odo.id).endurance).toBe(10);
  const [held, felled] = [duel(BELL), duel(BELL)];
  held.table.gm(held.use).gm({ type: "setCondition", creatures: [held.foe], condition: "held" });
  felled.table.gm(felled.use);
  felled.hurt(10);
  for (const { table, odo } of [held, felled]) {
    expect(table.game.windUps).toEqual({});
    expect(table.told("windUpBroken", odo.seat)).toHaveLength(1);
  }
});

test("E3 players get nothing of an ability until they see it, then its open terms, and never its note", () => {
  const { table, foe, odo, ability, use } = duel(BELL, STING);
  for (const viewer of [odo.seat, SPECTATOR]) expect(table.known(viewer)).not.toMatch(/Black Bell|Sting|a_0/);
  table.gm(use);
  table.gm({
    type: "saveAbility",
    id: ability,
    owner: foe,
    ability: { ...BELL, effects: [{ kind: "harm", amount: 77 }] },
  });
  expect(table.view(odo.seat).sightings[ability]!.effects).toMatchObject([{ amount: 2 }, { kind: "push" }]);
  for (const viewer of [odo.seat, SPECTATOR])
    expect(table.known(viewer)).not.toMatch(/Ely|Sting|knows you|"amount":77/);
});

test("E3 an ability that is used unseen, or in another scene, is not named to a player", () => {
  const { table, foe, odo, use, hurt } = duel({ ...STING, moment: "hurt" });
  table.gm({ type: "hideCreatures", creatures: [foe], hidden: true });
  hurt(1);
  expect(table.of(odo.id).endurance).toBe(9);
  expect(table.known(odo.seat)).not.toContain("Sting");
  const away = table.dice(1, 1).hero("Isaut", at(0, 0));
  table.gm({ type: "createScene", name: "Attic" });
  const attic = Object.values(table.game.scenes).find(({ name }) => name === "Attic")!.id;
  table.arrange((play) => play.patch("creatures", away.id, { scene: attic }));
  table.gm(use);
  expect([table.known(odo.seat).includes("Sting"), table.known(away.seat).includes("Sting")]).toEqual([true, false]);
});

test("E3 each moment sets its ability off, and half Endurance only once", () => {
  const moments = ["turnStart", "hurt", "half", "death"] as const;
  const { table, hurt } = duel(...moments.map((moment) => ({ ...STING, name: moment, moment })));
  for (const damage of [4, 1, 1, 4]) hurt(damage);
  const names = table.entries().flatMap((it) => (it.kind === "abilityUsed" ? it.name : []));
  expect(names).toEqual(["turnStart", "hurt", "hurt", "half", "hurt", "death"]);
});

test("E3 a roll can fail, the Action and the use are spent all the same, and uses return after the fight", () => {
  const { table, odo, use } = duel({ ...STING, roll: true, uses: 2 });
  expect(table.dice(2, 3).gm(use).of(odo.id).endurance).toBe(10);
  expect(table.refusal(GM, use)).toBe("Finder has no Major Action left this turn.");
  expect(table.next(2).dice(4, 4).gm(use).of(odo.id).endurance).toBe(9);
  expect(table.next(2).refusal(GM, use)).toBe("Sting is used up for this fight.");
  expect(table.gm({ type: "endFight", scene: table.scene }).dice(4, 4).refusal(GM, use)).toBeNull();
});

test("E3 the limits are refused in words", () => {
  const { table, foe, odo, use } = duel({ ...STING, area: { range: 10 } }, ...Array(5).fill(STING));
  const save = (owner: string, ability: AbilityInput) => table.refusal(GM, { type: "saveAbility", owner, ability });
  expect(save(foe, STING)).toBe("Finder can have at most 6 abilities.");
  expect(save("zealot", { ...BELL, moment: "death" })).toBe("Black Bell cannot be wound up by one who is dead.");
  expect(save("dragon", STING)).toBe("There is no such creature here or in the bestiary.");
  expect(table.refusal(GM, use)).toBe("That is out of the reach of Sting.");
  expect(table.refusal(odo.seat, use)).toBe("Finder is not yours to play.");
  expect(table.gm({ type: "removeCreatures", creatures: [foe] }).game.abilities).toEqual({});
});

test("E4 E10 each built-in creature that fights has a move, and none by the book, where the GM's own stay", () => {
  const { table, foe } = duel(STING);
  const fighters = BESTIARY.filter(({ weapons }) => weapons.length > 0).map(({ id }) => id);
  expect([...new Set(MOVES.map(({ owner }) => owner))].sort()).toEqual(fighters.sort());
  table.gm({ type: "setRule", path: ["effects", "byTheBook"], value: true });
  expect(fighters.flatMap((kind) => abilitiesOwnedBy(table.game, kind))).toEqual([]);
  expect(abilitiesOf(table.game, table.of(foe))).toHaveLength(1);
});

test("E3 the bestiary and its abilities travel in the ruleset file, however many, and load twice to the same", () => {
  const [first, second] = [new Arena(), new Arena()];
  const { id: _, ...entry } = BESTIARY[0]!;
  for (let count = 0; count < 40; count++) first.gm({ type: "saveBestiaryEntry", like: "feral", entry });
  first.gm({ type: "removeAbility", id: "move_howl" }).gm({ type: "saveAbility", owner: "zealot", ability: BELL });
  const text = rulesetFile(first.game.ruleset.the, menagerieOf(first.game));
  expect(readRulesetFile(text)).toEqual(first.game.ruleset.the);
  const parts = inParts(readMenagerie(text), first.game.ruleset.the);
  expect(parts.length).toBeGreaterThan(0);
  for (const part of [...parts, ...parts]) second.gm({ type: "loadBestiary", ...part });
  expect([second.game.bestiary, second.game.abilities]).toEqual([first.game.bestiary, first.game.abilities]);
  expect(Object.keys(second.game.abilities)).toHaveLength(82);
});

test("E3 a ruleset file's numbers and bestiary load as one step of undo", () => {
  const [first, second] = [new Arena(), new Arena()];
  first.gm({ type: "saveAbility", owner: "zealot", ability: BELL });
  first.gm({ type: "setRule", path: ["will", "enabled"], value: !first.game.ruleset.the.will.enabled });
  const rules = first.game.ruleset.the;
  const [creatures, ...rest] = inParts(menagerieOf(first.game), rules);
  expect(rest).toEqual([]);
  const loaded = ({ game }: Arena) => [game.ruleset, game.abilities];
  const before = loaded(second);
  second.gm({ type: "loadRuleset", rules, creatures });
  expect(loaded(second)).toEqual(loaded(first));
  second.undo();
  expect(loaded(second)).toEqual(before);
});
