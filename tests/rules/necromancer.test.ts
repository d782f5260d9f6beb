import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { putReadyMadeParty } from "../../shared/rules/necromancer/ready-made.ts";
import { READY_MADE } from "../../shared/rules/necromancer/ready-made-party.ts";
import { profile, sheet as sheetShape } from "../../shared/rules/necromancer/records.ts";
import { necromancersInPlay } from "../../shared/rules/necromancer/roster.ts";
import { LocalTable } from "../support/local-table.ts";
import { gathering } from "./cult-table.ts";

const CELLS = [0, 1, 2, 3].map((x) => ({ x, y: 0 }));

test("N1 a new Necromancer starts with the book's numbers, and belongs to the player who made them", () => {
  const table = new LocalTable();
  const zoe = table.player("Zoe");
  const arms = [{ name: "Musket", heft: "heavy", ranged: true } as const];
  table.send(zoe, { type: "makeNecromancer", name: "  Ysabeau  ла Noire ", arms, armor: "light", agenda: "Revenge" });
  const id = table.game.seats[zoe.seat]!.owns[0]!;
  expect(table.view(zoe).creatures[id]).toMatchObject({
    name: "Ysabeau ла Noire",
    endurance: 10,
    armor: "light",
    scene: table.scene,
    weapons: [{ damage: 4, ammo: "full" }],
  });
  const numbers = { maxEssence: 10, depravity: 0, knowledge: 0, influence: 5, agenda: "Revenge" };
  expect(sheetShape.parse(table.view(zoe).sheets[id])).toMatchObject(numbers);
  expect(table.refusal(zoe, { type: "makeNecromancer", name: "Twin" })).toBe("You already play Ysabeau ла Noire.");
  expect(table.refusal(GM, { type: "makeNecromancer", name: " " })).toContain("The name is empty.");
});

test("N1 a ready-made Necromancer goes to the first who asks, whether or not they are on the map yet", () => {
  for (const isPlaced of [true, false]) {
    const table = new LocalTable();
    if (isPlaced) table.arrange((play) => putReadyMadeParty(play, table.scene, CELLS));
    const [zoe, max] = [table.player("Zoe"), table.player("Max")];
    table.send(zoe, { type: "takeReadyMade", key: "odo" });
    expect(table.refusal(max, { type: "takeReadyMade", key: "odo" })).toBe("Zoe has taken Odo.");
    expect(Object.values(table.view(zoe).sheets).map(({ age }) => age)).toEqual(["33"]);
    expect(Object.keys(table.game.profiles)).toHaveLength(isPlaced ? 4 : 1);
  }
});

test("N1 the ready-made party is valid, and its Rivals differ from table to table", () => {
  const rivalries = new Set<string>();
  for (let seed = 1; seed <= 8; seed++) {
    const table = new LocalTable("blank", seed);
    const ids = table.arrange((play) => putReadyMadeParty(play, table.scene, CELLS));
    const rivals = ids.map((id) => sheetShape.parse(table.game.sheets[id]).rival!);
    ids.forEach((id, index) => {
      expect([id, profile.parse(table.game.profiles[id]).ally]).not.toContain(rivals[index]);
      expect(READY_MADE[index]!.agendas).toContain(table.game.sheets[id]!.agenda);
    });
    rivalries.add(rivals.map((id) => ids.indexOf(id)).join());
  }
  expect(rivalries.size).toBeGreaterThan(2);
});

test("N1 the private half of a sheet reaches its player and the GM, and a borrower gets no Rival or Agenda", () => {
  const { table, ana, bea, cy } = gathering();
  table.send(ana, { type: "editNecromancer", creature: ana.id, agenda: "PLOT", equipment: "KIT" });
  table.send(ana, { type: "chooseBond", creature: ana.id, bond: "rival", member: bea.id, reason: "PLOT" });
  table.send(ana, { type: "chooseBond", creature: ana.id, bond: "ally", member: cy.id, reason: "KIT" });
  table.gm({ type: "correctSheet", creature: ana.id, knowledge: 9 });
  for (const viewer of [ana, GM]) expect(table.known(viewer)).toMatch(/PLOT.*scoreChanged/);
  for (const viewer of [bea, SPECTATOR]) expect(table.known(viewer)).not.toMatch(/PLOT|KIT|scoreChanged/);
  expect(table.view(SPECTATOR).profiles[ana.id]!.ally).toBe(cy.id);

  table.arrange((play) => play.patch("seats", bea.seat, { borrows: [ana.id] }));
  expect(table.view(bea).sheets[ana.id]).toMatchObject({ equipment: "KIT", knowledge: 9, rival: null });
  expect(table.known(bea)).not.toContain("PLOT");
  expect(table.refusal(bea, { type: "editNecromancer", creature: ana.id, agenda: "" })).toContain("own player");
  expect(table.refusal(bea, { type: "chooseBond", creature: ana.id, bond: "rival", member: null })).toContain("own");
  expect(table.refusal(bea, { type: "showSheet", creature: ana.id, part: "agenda" })).toContain("own player");
});

test("N1 a player may show any of it, to one player or to all", () => {
  const { table, ana, bea, cy } = gathering();
  table.send(ana, { type: "showSheet", creature: ana.id, part: "agenda", to: bea.seat });
  expect(table.known(bea)).toContain("Ana's scheme");
  expect(table.known(cy)).not.toContain("Ana's scheme");
  table.send(ana, { type: "showSheet", creature: ana.id, part: "agenda" });
  expect(table.known(SPECTATOR)).toContain("Ana's scheme");
});

test("N1 only the GM edits numbers, and nobody edits another's sheet", () => {
  const { table, ana, bea, sheet } = gathering();
  expect(table.refusal(ana, { type: "correctSheet", creature: ana.id, knowledge: 9 })).toBe("Only the GM can do that.");
  expect(table.refusal(bea, { type: "editNecromancer", creature: ana.id, age: "9" })).toBe("Ana is not yours to play.");
  table.gm({ type: "correctSheet", creature: ana.id, influence: 2, maxEssence: 12 });
  expect(sheet(ana)).toMatchObject({ influence: 2, maxEssence: 12, knowledge: 0 });
});

test("N1 renaming a weapon does not reload it", () => {
  const { table, ana, body } = gathering();
  const bow = { name: "Bow", heft: "light", ranged: true } as const;
  table.arrange((play) => play.patch("creatures", ana.id, { weapons: [{ ...bow, damage: 3, ammo: "empty" }] }));
  table.send(ana, { type: "editNecromancer", creature: ana.id, arms: [{ ...bow, name: "Yew bow" }] });
  expect(body(ana).weapons).toEqual([{ ...bow, name: "Yew bow", damage: 3, ammo: "empty" }]);
});

test("N1 the roster names members in other scenes, but not a hidden one", () => {
  const { table, ana, bea, cy } = gathering();
  table.send(bea, { type: "editNecromancer", creature: bea.id, name: "Beatrix" });
  table.arrange((play) => play.patch("creatures", bea.id, { scene: null }));
  table.arrange((play) => play.patch("creatures", cy.id, { hidden: true }));
  expect(Object.values(table.view(ana).profiles).map(({ name }) => name)).toEqual(["Ana", "Beatrix"]);
});

test("N2 five Knowledge buy an Essence, and two remove a Depravity", () => {
  const { table, ana, sheet } = gathering();
  table.gm({ type: "correctSheet", creature: ana.id, knowledge: 11, depravity: 1 });
  table.send(ana, { type: "spendKnowledge", creature: ana.id, on: "essence" });
  table.send(ana, { type: "spendKnowledge", creature: ana.id, on: "purge" });
  expect(sheet(ana)).toMatchObject({ knowledge: 4, maxEssence: 11, depravity: 0 });
  expect(table.refusal(ana, { type: "spendKnowledge", creature: ana.id, on: "essence" })).toContain("takes 5");
  expect(table.refusal(ana, { type: "spendKnowledge", creature: ana.id, on: "purge" })).toContain("no Depravity");
});

test("N3 a Relationship removes one Depravity a day, while they live", () => {
  const { table, ana, bea, sheet } = gathering();
  const visit = { type: "visitRelationship", creature: ana.id } as const;
  table.gm({ type: "correctSheet", creature: ana.id, depravity: 4 }).send(ana, visit);
  expect(table.refusal(ana, visit)).toBe("Ana has had today's visit.");
  table.gm({ type: "advanceTime", unit: "nights" }).send(ana, visit);
  expect(sheet(ana).depravity).toBe(2);
  table.send(ana, { type: "editNecromancer", creature: ana.id, relationships: [{ name: "Bea", member: bea.id }] });
  table.arrange((play) => play.patch("creatures", bea.id, { state: "dead" }));
  expect(table.refusal(ana, visit)).toBe("Ana has no living Relationship.");
});

test("N4 seven Depravity leave one mark, which stays", () => {
  const { table, ana, bea, sheet } = gathering();
  const describe = { type: "describeMark", creature: ana.id, mark: "Dogs howl" } as const;
  table.gm({ type: "correctSheet", creature: ana.id, depravity: 6 });
  expect(table.refusal(ana, describe)).toBe("Ana has no mark to describe.");
  for (const depravity of [7, 0]) table.gm({ type: "correctSheet", creature: ana.id, depravity });
  table.send(ana, describe).gm({ type: "correctSheet", creature: ana.id, depravity: 8 });
  expect(table.view(bea).profiles[ana.id]!.marks).toEqual(["Dogs howl"]);
  expect(sheet(ana).mark).toBe("borne");
});

test("N5 an Agenda pays 5 when the GM confirms it, and the next game session opens a new one", () => {
  const { table, ana, sheet } = gathering();
  const claim = { type: "claimAgenda", creature: ana.id } as const;
  const rewrite = { type: "editNecromancer", creature: ana.id, agenda: "More" } as const;
  table.send(ana, claim).gm({ type: "judgeClaim", creature: ana.id, claim: "agenda", granted: false });
  table.send(ana, claim);
  expect(sheet(ana).knowledge).toBe(0);
  table.gm({ type: "judgeClaim", creature: ana.id, claim: "agenda", granted: true });
  expect(sheet(ana).knowledge).toBe(5);
  expect(table.refusal(ana, claim)).toContain("already");
  expect(table.refusal(ana, rewrite)).toContain("next game session");
  table.gm({ type: "startSession" }).send(ana, rewrite);
  expect(sheet(ana)).toMatchObject({ agenda: "More", agendaState: "open" });
});

test("N5 a Grimoire pays each reader once, however its title is typed", () => {
  const { table, ana, bea, knowledge } = gathering();
  table.send(ana, { type: "readGrimoire", creature: ana.id, title: "Le Dragon Noir" });
  table.gm({ type: "judgeClaim", creature: ana.id, claim: "grimoire", granted: true });
  table.gm({ type: "readGrimoire", creature: bea.id, title: "Le Dragon Noir" });
  expect(table.refusal(ana, { type: "readGrimoire", creature: ana.id, title: " le  dragón noir" })).toContain(
    "already",
  );
  expect(knowledge()).toEqual([5, 5, 0]);
});

test("N6 the dead stay in play and their player keeps them, beside a new Necromancer", () => {
  const { table, ana } = gathering();
  table.arrange((play) => play.patch("creatures", ana.id, { state: "dead" }));
  expect(table.refusal(ana, { type: "spendKnowledge", creature: ana.id, on: "essence" })).toBe("Ana is dead.");
  table.send(ana, { type: "makeNecromancer", name: "Heir" });
  expect(table.game.seats[ana.seat]!.owns.map((id) => table.game.profiles[id]!.name)).toEqual(["Heir", "Ana"]);
  expect(necromancersInPlay(table.game)).toHaveLength(4);
});

test("N1 a player whose Necromancer was undone, or given away, can choose again", () => {
  const table = new LocalTable();
  const zoe = table.player("Zoe");
  table.send(zoe, { type: "makeNecromancer", name: "Draft" }).undo();
  table.send(zoe, { type: "takeReadyMade", key: "odo" });
  table.gm({ type: "giveNecromancer", creature: table.game.seats[zoe.seat]!.owns[0]!, seat: null });
  expect(table.view(zoe).sheets).toEqual({});
  expect(table.refusal(zoe, { type: "takeReadyMade", key: "isaut" })).toBeNull();
});
