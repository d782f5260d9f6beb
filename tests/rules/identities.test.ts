import { expect, test } from "vitest";
import { Upgrader } from "../../shared/engine/upgrader.ts";
import { CATALOGUE } from "../../shared/game.ts";
import { founded } from "./cult-table.ts";
import { coven } from "./magick/coven.ts";

const CROWS = { name: "Crows", when: "", least: 1, most: 1, uses: 1, per: "session", method: "claim" };

function sorcerers(rituals: object[]) {
  const it = coven();
  it.rule("will", "enabled", true);
  it.rule("will", "rituals", rituals);
  const { table, ana } = it;
  return {
    ...it,
    ids: () => table.game.ruleset.the.will.rituals.map(({ id }) => id),
    confirm: () => table.gm({ type: "confirmRitual", trial: Object.keys(table.game.trials)[0]! }),
    will: () => table.game.wills[ana.id]!,
  };
}

test("W7 a ritual that is renamed stays known, claimed and spent, under either name", () => {
  const { table, act, why, confirm, will } = sorcerers([CROWS]);
  act("learnRitual", { ritual: "Crows" });
  act("claimRitual", { ritual: "Crows" });
  table.gm({ type: "setRule", path: ["will", "rituals", 0, "name"], value: "Rooks" });
  confirm();
  expect(will().sessionWill).toBe(1);
  for (const ritual of ["Crows", "Rooks"])
    expect(why("claimRitual", { ritual })).toBe("Rooks is spent for this session.");
});

test("W7 two rituals of one name are two, and a copied row or a list without ids disturbs neither", () => {
  const twins = [CROWS, { ...CROWS, most: 4 }];
  const { table, act, rule, ids, confirm, will } = sorcerers(twins);
  const before = ids();
  act("learnRitual", { ritual: before[1] });
  rule("will", "rituals", twins);
  const { rituals } = table.game.ruleset.the.will;
  rule("will", "rituals", [...rituals, rituals[1]]);
  expect([ids().slice(0, 2), new Set(ids()).size]).toEqual([before, 3]);
  act("claimRitual", { ritual: "Crows" });
  confirm();
  expect(will().sessionWill).toBe(4);
});

test("M10 two features of one name can both be grown", () => {
  const { table, ana, rule, set, work, ofKind } = coven();
  set(ana, { knowledge: 30 });
  table.gm({ type: "editAlchemy", creature: ana.id, laboratory: true });
  const glow = { name: "Gift", text: "", effect: "light", amount: 7 };
  rule("magick", "homunculusFeatures", [glow, { ...glow, effect: "ranged attack" }]);
  work({ work: "homunculus", features: table.game.ruleset.the.magick.homunculusFeatures.map(({ id }) => id) });
  const [grown] = ofKind("homunculus");
  expect([grown!.light, grown!.weapons.at(-1)!.damage]).toEqual([7, 7]);
});

test("K3 of two Relationships with one name, only the chosen one dies, though renamed while the GM thinks", () => {
  const { table, cy, sheet } = founded();
  const edit = (relationships: { name: string; member: null | typeof cy.id }[]) =>
    table.send(cy, { type: "editNecromancer", creature: cy.id, relationships });
  edit(["Marie", "Marie"].map((name) => ({ name, member: null })));
  const [first, second] = sheet(cy).relationships;
  table.send(cy, { type: "offerSacrifice", by: cy.id, bereaved: cy.id, relationship: second!.id });
  edit([first!, { ...second!, name: "Anne" }]);
  table.gm({ type: "answerOffering", by: cy.id, allow: true });
  expect(sheet(cy).relationships).toEqual([first]);
});

test("K3 renaming a Relationship who was taken in secret does not bring them back", () => {
  const { table, bea, cy, sheet } = founded();
  table.gm({ type: "offerSacrifice", by: bea.id, bereaved: cy.id, concealed: true });
  const relationships = sheet(cy).relationships.map((it) => ({ ...it, name: "Aunt Maud" }));
  table.send(cy, { type: "editNecromancer", creature: cy.id, relationships });
  table
    .gm({ type: "correctSheet", creature: cy.id, depravity: 1 })
    .send(cy, { type: "visitRelationship", creature: cy.id });
  expect(sheet(cy)).toMatchObject({ relationships: [], depravity: 1 });
  expect(table.entries(cy).at(-1)).toMatchObject({ kind: "relationshipMissing", name: "Aunt Maud" });
});

test("what format 1 referred to by name is referred to by the same id", () => {
  const { ruleset, wills, trials, sheets, warren } = new Upgrader(CATALOGUE, 1).game({
    ruleset: { the: { will: { rituals: [CROWS, CROWS] } } },
    wills: { c_a: { rituals: [{ name: "Crows" }] } },
    trials: { q_a: { kind: "ritual", name: "Crows" } },
    sheets: { c_a: { relationships: [{ name: "Marie" }, { name: "Anne" }] } },
    warren: { the: { missing: [{ owner: "c_a", name: "Anne" }] } },
  });
  const [ritual, twin] = ruleset.the.will.rituals.map(({ id }) => id);
  const [marie, anne] = Object.values(sheets)[0]!.relationships.map(({ id }) => id);
  expect(new Set([ritual, twin, marie, anne, ""]).size).toBe(5);
  expect([Object.values(wills)[0]!.rituals[0]!.id, trials.q_a!.ritual]).toEqual([ritual, ritual]);
  expect(warren.the.missing[0]!.id).toBe(anne);
});
