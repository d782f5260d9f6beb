import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { putNecromancer } from "../../../shared/rules/necromancer/make.ts";
import { hall, sketch, tableWith } from "../../support/lairs.ts";
import { COMPLICATION, coven, DISASTER, SUCCESS, TRIUMPH } from "./coven.ts";

test("M1 a listed effect needs no GM, and holds its Essence until a night's rest", () => {
  const { cast, feral, free, at, days, why } = coven();
  cast({ effect: "wither", strength: 3, target: feral });
  expect([at(feral).endurance, free()]).toEqual([2, 7]);
  expect(why("castSpell", { effect: "dread", strength: 8, target: feral })).toBe(
    "That takes 8 Essence, and Ana has 7 free.",
  );
  days(1);
  expect(free()).toBe(10);
});

test("M1 Knowledge pays one for one and is spent, and a failed spell costs neither", () => {
  const { cast, feral, free, set, ana, sheet, why, depravity } = coven();
  set(ana, { knowledge: 2 });
  const spell = { effect: "wither", strength: 3, target: feral };
  expect(why("castSpell", { ...spell, knowledge: 3 })).toBe("That takes 3 Knowledge, and Ana has 2.");
  cast({ ...spell, knowledge: 2 }, COMPLICATION, "failure");
  expect([free(), sheet(ana).knowledge, depravity()]).toEqual([10, 2, 0]);
  cast({ ...spell, knowledge: 2 });
  expect([free(), sheet(ana).knowledge]).toEqual([9, 0]);
});

test("M1 an invented spell is proposed, priced, agreed and rolled, in private until it is cast", () => {
  const { table, act, why, cast, ana, bea, free, art, depravity, days } = coven();
  act("proposeSpell", { name: "The Drowned Bell", text: "MARKER" });
  const petition = Object.keys(table.game.petitions)[0]!;
  const spell = { effect: "invented", petition };
  expect(why("castSpell", spell)).toBe("The GM has not named its price yet.");
  expect(table.refusal(ana, { type: "priceSpell", petition, essence: 1 })).toBe("Only the GM can do that.");
  expect(table.refusal(bea, { type: "closePetition", petition })).toBe("That is already settled.");
  table.gm({ type: "priceSpell", petition, essence: 5, sustained: true });
  expect(why("castSpell", spell, bea)).toBe("Propose that spell to the GM first.");
  expect(table.known(bea)).not.toContain("Drowned Bell");
  cast(spell, COMPLICATION, "failure");
  cast({ ...spell, strength: 1 });
  expect([free(), depravity(), table.game.petitions]).toEqual([5, 2, {}]);
  expect(table.known(bea)).toContain("Drowned Bell");
  expect(table.known(bea)).not.toContain("MARKER");
  days(1);
  expect(free()).toBe(5);
  act("endSpell", { hold: art().holds[0]!.id });
  expect(free()).toBe(10);
});

test("M1 proposals are bounded, and go when the Veil tears", () => {
  const { table, act, why } = coven();
  expect(why("proposeSpell", { name: "  " })).toBe("Give the spell a name.");
  for (let count = 0; count < 5; count++) act("proposeSpell", { name: "Again" });
  expect(why("proposeSpell", { name: "Again" })).toBe("Ana has 5 matters before the GM already.");
  table.arrange((play) => play.announce({ type: "veilTorn" }));
  expect(table.game.petitions).toEqual({});
});

test("M1 in a fight a spell is the Major Action, and combat modifiers apply", () => {
  const { table, cast, fight, ana, bea, feral, why } = coven();
  fight(ana.id, bea.id, feral);
  table.gm({ type: "setModifier", creature: ana.id, value: 2, scope: "combat" });
  const spell = { effect: "wither", target: feral };
  expect(why("castSpell", spell, bea)).toBe("It is not Bea's turn.");
  cast(spell, [2, 3]);
  expect(table.entries().find((it) => it.kind === "actionRoll")).toMatchObject({ total: 7, outcome: "success" });
  expect(why("castSpell", spell)).toBe("Ana has no Major Action left this turn.");
});

test("M1 a spell whose target or price went while its roll waited costs nothing", () => {
  const { table, cast, choose, feral, free, ana, set, depravity, at, bea } = coven();
  set(ana, { knowledge: 2 });
  cast({ effect: "wither", strength: 2, knowledge: 2, target: feral }, TRIUMPH);
  set(ana, { knowledge: 0 });
  choose("whim");
  expect(at(feral).endurance).toBe(5);
  cast({ effect: "wither", target: feral }, TRIUMPH);
  table.gm({ type: "removeCreatures", creatures: [feral] });
  choose("whim");
  expect([free(), depravity()]).toEqual([10, 0]);
  expect(table.entries(bea).filter(({ kind }) => kind === "spellFailed")).toHaveLength(2);
});

test.each([
  [4, 1],
  [5, 2],
  [10, 3],
])("M2 a spell of %i Essence adds %i Depravity", (strength, gained) => {
  const { cast, feral, depravity } = coven();
  cast({ effect: "dread", strength, target: feral });
  expect(depravity()).toBe(gained);
});

test.each([
  ["miscast", 7, 1, 3],
  ["depraved", 8, 2, 3],
  ["failure", 10, 0, 5],
])("M3 a Complication taken as %s", (option, ...expected) => {
  const { cast, feral, free, depravity, at } = coven();
  cast({ effect: "wither", strength: 2, target: feral }, COMPLICATION, option);
  expect([free(), depravity(), at(feral).endurance]).toEqual(expected);
});

test("M3 a caster with no Essence to spare cannot Miscast", () => {
  const { cast, feral, waiting } = coven();
  cast({ effect: "dread", strength: 10, target: feral }, COMPLICATION);
  expect(waiting().options.complication!.map(({ id }) => id)).toEqual(["depraved", "failure"]);
});

test.each([
  ["pure", 0, 5],
  ["whim", 1, 3],
])("M4 a Triumph taken as %s", (option, gained, left) => {
  const { table, cast, free, depravity, at } = coven();
  const target = table.creature("Ogre", { maxEndurance: 9 });
  cast({ effect: "wither", strength: 4, target }, TRIUMPH, option);
  expect([free(), depravity(), at(target).endurance]).toEqual([6, gained, left]);
});

test("M4 the Whim pays for part of a spell that has one price", () => {
  const { cast, free, corpse } = coven();
  cast({ effect: "resurrect", target: corpse() }, TRIUMPH, "whim");
  expect(free()).toBe(4);
});

test("M5 a Disaster fails and adds 1d6 Depravity, on a die that only its caster sees", () => {
  const { table, cast, feral, free, depravity, at, ana, bea } = coven();
  cast({ effect: "wither", target: feral }, [...DISASTER, 4], "bear");
  expect([free(), depravity(), at(feral).endurance]).toEqual([10, 4, 5]);
  expect(table.known(ana)).toContain("depravityRolled");
  expect(table.known(bea)).not.toContain("depravityRolled");
});

type Coven = ReturnType<typeof coven>;

test.each<[string, (it: Coven) => unknown, unknown]>([
  ["mishap0", (it) => it.body(it.ana).endurance, 8],
  ["mishap1", (it) => it.free(), 7],
  ["mishap2", (it) => Object.values(it.table.game.modifiers), [{ source: "dread", value: -2, uses: 2 }]],
  ["mishap3", (it) => it.table.entries().filter(({ kind }) => kind === "noticeDrawn"), [{ cause: "disaster", by: 1 }]],
  ["mishap4", (it) => it.ofKind("servant"), [{ side: "outsiders", endurance: 4, master: null }]],
  ["mishap5", (it) => it.table.game.profiles[it.ana.id]!.marks, ["Breath that frosts the air, even in summer."]],
])("M5 the Spell Disaster %s cancels 1 Depravity and has its effect", (option, read, expected) => {
  const it = coven();
  it.cast({ effect: "wither", target: it.feral }, [...DISASTER, 4], option);
  expect(it.depravity()).toBe(3);
  expect([read(it)]).toMatchObject([expected]);
});

test("M6 Wither needs a clear line, and an unseen target answers like an unknown one", () => {
  const table = tableWith(sketch(hall(8, 6), { walls: [[4, 0, 4, 6]] }));
  const [id] = [1, 6].map((x) => table.arrange((play) => putNecromancer(play, { creature: { name: "Ana", x, y: 2 } })));
  const ana = table.player("Ana", id!);
  const at = (target: string) => table.refusal(ana, { type: "castSpell", creature: id!, effect: "wither", target });
  expect(at(table.creature("Feral", { x: 5, y: 2 }))).toBe("Ana has no clear sight of Feral.");
  expect(at(table.creature("Lurker", { x: 2, y: 2, hidden: true }))).toBe(at("c_nobody"));
});

test("M11 remains add 2 free Essence with no Depravity, to a spell that holds 1 of the caster's own", () => {
  const { table, cast, why, feral, free, depravity } = coven();
  const spell = { effect: "dread", target: feral, material: "remains" };
  expect(why("castSpell", spell)).toBe("The cult has no human remains left.");
  table.gm({ type: "editStock", remains: 1, rare: 1 });
  cast({ ...spell, strength: 6 }, SUCCESS);
  expect([free(), depravity(), Object.values(table.game.modifiers)[0]!.uses]).toEqual([6, 1, 6]);
  cast({ effect: "divination", text: "Why?", material: "rare" });
  expect([free(), table.game.stock.the]).toEqual([5, { remains: 0, rare: 0 }]);
});

test("M11 a table option makes remains the price of every spell, and corpses supply them", () => {
  const { table, rule, why, act, feral, corpse } = coven();
  rule("magick", "remainsRequired", true);
  expect(why("castSpell", { effect: "wither", target: feral })).toMatch(/every spell uses up remains/);
  expect(why("gatherRemains", { corpse: feral })).toBe("Remains come only from a human corpse.");
  const body = corpse();
  act("gatherRemains", { corpse: body });
  expect([table.game.stock.the.remains, table.game.creatures[body]]).toEqual([1, undefined]);
});

test("N1 onlookers learn nothing of what a spell cost", () => {
  const knownAfter = (spell: object) => {
    const { table, cast, set, ana, bea } = coven();
    set(ana, { knowledge: 5 });
    cast({ effect: "enchant", ...spell }, COMPLICATION);
    const during = table.view(bea);
    table.send(ana, { type: "settleRoll", roll: Object.keys(table.game.rolls)[0]!, option: "depraved" });
    expect(table.known(GM)).toContain("MARKER");
    const seen = JSON.stringify([during, table.known(bea), table.known(SPECTATOR)]);
    return seen.replace(/e_0*x\d+/g, "");
  };
  const seen = knownAfter({ stored: "mend", strength: 10, text: "MARKER" });
  expect(seen).not.toContain("MARKER");
  expect(seen).toBe(knownAfter({ stored: "ward", strength: 2, knowledge: 1, text: "MARKER 2" }));
});

test("M2 a Miscast's point counts towards the five that add a Depravity", () => {
  const { cast, feral, depravity, free } = coven();
  cast({ effect: "dread", strength: 4, target: feral }, COMPLICATION, "miscast");
  expect([free(), depravity()]).toEqual([5, 2]);
});
