import { expect, test } from "vitest";
import { GM } from "../../shared/engine/viewer.ts";
import { addScene } from "../../shared/rules/scenes/scenes.ts";
import { nearestRealDate } from "../../shared/rules/time/calendar.ts";
import { willOf } from "../../shared/rules/will/pool.ts";
import { founded } from "./cult-table.ts";
import { coven } from "./magick/coven.ts";

test("deleting a lair keeps the cult's own Ghouls and captives, and no others", () => {
  const { table, captive } = founded();
  const scene = table.arrange((play) => addScene(play, "A lair"));
  table.gm({ type: "sendToScene", scene, creatures: [captive()] }).gm({ type: "callGhouls", scene });
  const kept = Object.keys(table.game.creatures).sort();
  table.gm({ type: "placeCreatures", scene, kind: "feral", count: 4 });
  table.creature("A trussed Ghoul", { scene, bound: true });
  expect(Object.keys(table.gm({ type: "deleteScene", scene }).game.creatures).sort()).toEqual(kept);
});

test.each(["", "Cy's aunt"])("K3 a Relationship who was taken in secret is found missing (named %j)", (victim) => {
  const { table, bea, cy, days, sheet, knowledge } = founded();
  const relationships = ["Cy's aunt", "Cy's son"].map((name, index) => ({ id: `n_${index}`, name, member: null }));
  table.send(cy, { type: "editNecromancer", creature: cy.id, relationships });
  table.gm({ type: "offerSacrifice", by: bea.id, bereaved: cy.id, concealed: true });
  days(1).send(cy, { type: "offerSacrifice", by: cy.id, bereaved: cy.id, victim });
  table.gm({ type: "answerOffering", by: cy.id, allow: true });
  expect(table.entries(cy).at(-1)).toMatchObject({ kind: "relationshipMissing", name: "Cy's aunt" });
  expect([sheet(cy).relationships, knowledge()]).toEqual([[relationships[1]], [0, 5, 0]]);
});

test("K3 another who finds them missing does not tell their Necromancer", () => {
  const { table, ana, bea, cy, days } = founded();
  table.gm({ type: "offerSacrifice", by: bea.id, bereaved: cy.id, concealed: true });
  const before = days(1).known(cy);
  table.gm({ type: "offerSacrifice", by: ana.id, bereaved: cy.id });
  expect([table.entries(ana).at(-1)!.kind, table.known(cy)]).toEqual(["relationshipMissing", before]);
});

test("K3 a sacrifice has one victim, the one who is named", () => {
  const { table, ana, captive, sheet } = founded();
  const offer = { type: "offerSacrifice", by: ana.id, bereaved: ana.id } as const;
  expect(table.refusal(GM, { ...offer, captive: captive() })).toBe(
    "There is one victim: A pilgrim, or Ana's Relationship.",
  );
  expect(table.refusal(GM, { ...offer, victim: "Her uncle" })).toBe("Ana has no such living Relationship.");
  table.gm({ ...offer, captive: captive("Ana's aunt") });
  expect(sheet(ana).relationships).toEqual([]);
});

test.each([{ state: "unconscious" }, { scene: null }, { bound: true }] as const)(
  "K3 the GM is asked about a helper who is %j",
  (fields) => {
    const { table, ana, bea, captive, knowledge } = founded();
    table.arrange((play) => play.patch("creatures", bea.id, fields));
    table.send(ana, { type: "offerSacrifice", by: ana.id, helpers: [bea.id], captive: captive() });
    expect([Object.keys(table.game.offerings), knowledge()]).toEqual([[ana.id], [0, 0, 0]]);
  },
);

test("K6 a Pontiff is marked no longer once no Ghouls are left", () => {
  const { table, ana, days } = founded();
  expect(days(7).game.cult.the.starving).toBe(true);
  table.gm({ type: "callGhouls", scene: table.scene });
  table.gm({ type: "hurtCreatures", creatures: table.game.warren.the.ghouls, damage: 99 });
  expect(table.view(ana).cult.the).toMatchObject({ starving: false, pontiff: ana.id });
});

test("a plan that was asked for again stands, for all to see, once the asking stops", () => {
  const { table, ana, bea } = founded();
  table.send(ana, { type: "handInPlan", creature: ana.id, days: [["visit"]] });
  expect(table.gm({ type: "askForPlans" }).game.plans[ana.id]!.ready).toBe(false);
  table.gm({ type: "askForPlans", asking: false });
  expect([ana, bea].map((viewer) => table.view(viewer).plans[ana.id]?.ready)).toEqual([true, true]);
});

test.each([60, 10, 480])("C11 N3 two days come to the same in steps of %i minutes", (minutes) => {
  const after = (amount: number) => {
    const { table, ana } = founded();
    table.gm({ type: "correctSheet", creature: ana.id, depravity: 4 });
    table.gm({ type: "hurtCreatures", creatures: [ana.id], damage: 5 });
    table.send(ana, { type: "handInPlan", creature: ana.id, days: [["visit"], [], ["visit"]] });
    for (let left = 2880; left > 0; left -= amount) table.gm({ type: "advanceTime", unit: "minutes", amount });
    const { sheets, creatures, plans, clock } = table.game;
    return [sheets[ana.id]!.depravity, creatures[ana.id]!.endurance, plans[ana.id]!.days, clock];
  };
  expect(after(minutes)).toEqual(after(1440));
  expect(after(minutes).slice(0, 3)).toEqual([3, 7, [["visit"]]]);
});

test("N6 a Summoned Necromancer is no living member, and their player may begin another", () => {
  const { table, cast, why, bea } = coven();
  table.gm({ type: "editCreatures", creatures: [bea.id], fields: { state: "dead" } });
  cast({ effect: "summon", target: bea.id });
  const reason = "Bea is a Spirit, and no living member.";
  expect(table.refusal(GM, { type: "grantTitle", title: "pontiff", member: bea.id })).toBe(reason);
  expect([why("visitRelationship", {}, bea), why("handInPlan", { days: [] }, bea)]).toEqual([reason, reason]);
  expect(why("castSpell", { effect: "summon", target: bea.id })).toBe("Bea is not among the dead.");
  table.send(bea, { type: "makeNecromancer", name: "Dee" });
  expect(why("proposeSpell", { name: "Revenge" }, bea)).toBeNull();
});

test("W2 Will lapses for whoever goes to another scene, who can then Focus again", () => {
  const { table, rule, act, why, ana, bea } = coven();
  rule("will", "enabled", true);
  for (const member of [ana, bea]) {
    table.dice(10, 10, 7, 9, 6, 1, 2);
    act("focusWill", {}, member);
  }
  table.gm({ type: "sendToScene", scene: table.arrange((play) => addScene(play, "A street")), creatures: [ana.id] });
  expect([ana, bea].map(({ id }) => willOf(table.game, id).sceneWill)).toEqual([0, 3]);
  table.dice(1, 1, 1, 1, 1, 1, 1);
  expect([why("focusWill"), why("focusWill", {}, bea)]).toEqual([null, "Bea has already Focused in this scene."]);
});

test("K1 a day that its month lacks becomes the last one before it", () => {
  const dayOf = (year: number, month: number, day: number) => nearestRealDate({ year, month, day }).day;
  expect([dayOf(1995, 2, 31), dayOf(1996, 2, 31), dayOf(1582, 10, 10), dayOf(1349, 3, 31)]).toEqual([28, 29, 4, 31]);
});
