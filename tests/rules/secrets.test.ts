import { expect, test } from "vitest";
import { sentenceOf } from "../../client/words/index.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { putNecromancer } from "../../shared/rules/necromancer/make.ts";
import { Arena } from "./combat/arena.ts";
import { founded } from "./cult-table.ts";

test("a hidden carrier, master or target is in no record that a player gets", () => {
  const table = new Arena();
  const ana = table.hero("Ana");
  const lurker = table.npc("feral", { hidden: true, name: "Lurker" });
  const load = table.npc("victim", { bound: true, carrier: lurker });
  table.npc("servant", { master: lurker });
  table.dice(2, 2).gm({ type: "attack", creature: ana.id, target: lurker });
  expect(table.view(ana.seat).rolls[table.roll]).toBeDefined();
  for (const viewer of [ana.seat, SPECTATOR]) expect(table.known(viewer)).not.toMatch(new RegExp(`${lurker}"|Lurker`));
  table.gm({ type: "hideCreatures", creatures: [lurker], hidden: false });
  expect(table.view(ana.seat).creatures[load]!.carrier).toBe(lurker);
});

test("a hidden Necromancer is nameless as Ally, Pontiff, celebrant and giver of Aid, and once removed", () => {
  const { table, ana } = founded();
  const draft = { creature: { name: "Magister", hidden: true }, profile: { ally: ana.id } };
  const magister = table.arrange((play) => putNecromancer(play, draft));
  table.gm({ type: "sway", creature: magister, how: "aid" });
  table.gm({ type: "chooseBond", creature: ana.id, bond: "ally", member: magister });
  table.gm({ type: "grantTitle", title: "pontiff", member: magister });
  table.gm({ type: "offerSacrifice", by: magister, bereaved: ana.id });
  expect(Object.values(table.view(ana).modifiers)).toMatchObject([{ source: "aid", name: "Someone unseen" }]);
  const expectNameless = () => {
    for (const viewer of [ana, SPECTATOR]) expect(table.known(viewer)).not.toMatch(new RegExp(`${magister}"|Magister`));
  };
  expectNameless();
  table.gm({ type: "handInPlan", creature: magister, days: [] });
  table.gm({ type: "removeCreatures", creatures: [magister] });
  expectNameless();
});

test("a player whose character is hidden gets its rolls, and not the name of a hidden attacker", () => {
  const table = new Arena();
  const [ana, bea] = [table.hero("Ana", { hidden: true }), table.hero("Bea")];
  const [feral, lurker] = [table.npc(), table.npc("feral", { hidden: true, name: "Lurker" })];
  table.strike(ana.id, feral, [4, 4]).strike(lurker, ana.id, [4, 4]);
  const rolls = (seat: typeof GM) => table.told("actionRoll", seat).map((it) => [it.actor?.name, it.target?.name]);
  expect(rolls(ana.seat)).toEqual([
    ["Ana", "Feral 1"],
    ["Something unseen", "Ana"],
  ]);
  expect(rolls(bea.seat)).toEqual([["Something unseen", "Feral 1"]]);
  expect(table.told("harmed", ana.seat)).toHaveLength(2);
  expect(table.known(ana.seat)).not.toContain("Lurker");
});

test("dice that the party has no sight of stay out of the record that is published", () => {
  const table = new Arena();
  const ana = table.hero("Ana");
  const sneak = table.hero("Sneak", { hidden: true, endurance: 1 });
  const lurker = table.npc("feral", { hidden: true });
  table.dice(4, 4).gm({ type: "rollMundane", creature: lurker });
  table.strike(lurker, sneak.id, [4, 4, 5, 3]);
  expect(table.game.draws.the).toMatchObject({ open: 0, secret: 6 });
  table.strike(lurker, ana.id, [4, 4]);
  expect(table.game.draws.the).toMatchObject({ open: 1, secret: 6 });
});

test("A4 N1 a borrower does not learn the Rival from a Sabotage", () => {
  const { table, ana, bea, cy } = founded();
  table.send(ana, { type: "chooseBond", creature: ana.id, bond: "rival", member: cy.id });
  table.gm({ type: "lendCharacter", creature: ana.id, seat: bea.seat });
  table.send(ana, { type: "sway", creature: ana.id, how: "sabotage" });
  expect(table.known(ana)).toMatch(/sabotage.*sabotage/i);
  expect(table.known(bea)).not.toMatch(/sabotage/i);
});

test("K3 a borrower who leads a concealed sacrifice knows the new week, and a later borrower does not", () => {
  const { table, ana, bea, cy, days, captive } = founded();
  days(2);
  table.gm({ type: "lendCharacter", creature: ana.id, seat: bea.seat });
  table.send(bea, { type: "offerSacrifice", by: ana.id, captive: captive(), concealed: true });
  table.gm({ type: "lendCharacter", creature: ana.id, seat: cy.seat });
  const { seconds } = table.game.clock.the;
  expect([ana, bea, cy].map((it) => table.view(it).warren.the.weekFrom)).toEqual([seconds, seconds, 0]);
});

test("M10 the dice of a planned working go to its player and the GM alone", () => {
  const { table, ana, bea, days } = founded();
  table.gm({ type: "correctSheet", creature: ana.id, knowledge: 5 });
  table.send(ana, { type: "handInPlan", creature: ana.id, days: [["work:laboratory"]] }).dice(4, 5);
  days(1);
  const totals = [GM, ana, bea, SPECTATOR].map((viewer) =>
    table.entries(viewer).flatMap((entry) => (entry.kind === "actionRoll" ? entry.total : [])),
  );
  expect(totals).toEqual([[9], [9], [], []]);
});

test("N1 the GM is told when a player writes in new gear, and nobody else is", () => {
  const table = new Arena();
  const [ana, bea] = [table.hero("Ana"), table.hero("Bea")];
  const arms = [{ name: "Musket", heft: "heavy", ranged: true } as const];
  const edit = { type: "editNecromancer", creature: ana.id, arms, spareAmmo: 9 } as const;
  table
    .send(ana.seat, edit)
    .send(ana.seat, edit)
    .gm({ ...edit, spareAmmo: 2 });
  expect(table.told("gearChanged").map(sentenceOf)).toEqual([
    "Ana now carries Musket (heavy, ranged), no armor and 9 spare reloads. Private.",
  ]);
  expect(table.told("gearChanged", bea.seat)).toEqual([]);
});
