import { expect, test } from "vitest";
import { SETTINGS } from "../../../shared/content/settings.ts";
import { Upgrader } from "../../../shared/engine/upgrader.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { givenFace } from "../../../shared/faces/face.ts";
import { CATALOGUE } from "../../../shared/game.ts";
import { BESTIARY } from "../../../shared/rules/creatures/built-in.ts";
import { PARTIES, readyMadeOffered } from "../../../shared/rules/necromancer/parties.ts";
import { profile, sheet } from "../../../shared/rules/necromancer/records.ts";
import { dearOne } from "../../../shared/rules/people/kin.ts";
import { tokenOf } from "../../../shared/rules/people/people.ts";
import { person } from "../../../shared/rules/people/records.ts";
import { addScene } from "../../../shared/rules/scenes/scenes.ts";
import { LocalTable } from "../../support/local-table.ts";
import { founded } from "../cult-table.ts";

const newest = (table: LocalTable) => Object.values(table.game.people).at(-1)!;
const CARD = { type: "writeCard", card: null, sort: "person", icon: "gi:person", text: "", secret: "" } as const;

test("H1 a card, a token and a second scene are one person, whose new name they all take", () => {
  const { table, ana } = founded();
  table.gm({ ...CARD, name: "Dean Harrow" });
  const { id } = newest(table);
  const study = table.arrange((play) => addScene(play, "The study"));
  table.gm({ type: "bringPerson", person: id, scene: study });
  const token = tokenOf(table.game, id)!.id;
  expect(table.known(ana)).not.toContain("Harrow");
  table.gm({ type: "hurtCreatures", creatures: [token], damage: 1 });
  table.gm({ type: "bringPerson", person: id, scene: table.scene });
  expect(table.view(ana).creatures[token]).toMatchObject({ name: "Dean Harrow", endurance: 2, person: id });
  table.gm({ type: "writePerson", person: id, name: "Bishop Harrow" });
  const names = [table.view(ana).people[id], table.game.creatures[token], Object.values(table.game.cards)[0]];
  expect(names.map((it) => it?.name)).toEqual(Array(3).fill("Bishop Harrow"));
});

test("H1 a named kind of the GM's own that is placed in a second scene is the same creature", () => {
  const table = new LocalTable();
  const victim = BESTIARY.find(({ id }) => id === "victim")!;
  const dean = { ...victim, id: "kind_dean", name: "Dean", called: "Dean Harrow", unique: true };
  table.arrange((play) => play.put("bestiary", dean));
  const study = table.arrange((play) => addScene(play, "The study"));
  for (const scene of [table.scene, study]) table.gm({ type: "placeCreatures", kind: dean.id, scene });
  expect(Object.values(table.game.creatures)).toMatchObject([{ name: "Dean Harrow", scene: study }]);
});

test("H1 a placed victim has a number until they are bound, and then a name", () => {
  const { table, ana } = founded();
  table.gm({ type: "placeCreatures", kind: "victim", scene: table.scene });
  const { id } = Object.values(table.game.creatures).find(({ name }) => name === "Victim 1")!;
  table.arrange((play) => play.patch("creatures", id, { bound: true }));
  const { name, kind, person: who } = table.game.creatures[id]!;
  expect([kind, /\d/.test(name)]).toEqual(["victim", false]);
  expect(table.view(ana).people[who!]).toMatchObject({ name, fate: "captive" });
});

test("H1 a death that nobody sees changes nothing for the players, until they are told", () => {
  const { table, ana } = founded();
  table.gm({ type: "addStranger" });
  const { id } = newest(table);
  const cellar = table.arrange((play) => addScene(play, "The cellar"));
  table.gm({ type: "showPerson", person: id }).gm({ type: "bringPerson", person: id, scene: cellar });
  const before = [ana, SPECTATOR].map((it) => table.known(it));
  table.arrange((play) => play.patch("creatures", tokenOf(play.game, id)!.id, { state: "dead" }));
  expect(table.view(GM).people[id]!.fate).toBe("dead");
  expect([ana, SPECTATOR].map((it) => table.known(it))).toEqual(before);
  expect(table.gm({ type: "showPerson", person: id, fate: true }).view(ana).people[id]!.fate).toBe("dead");
});

test("H1 K3 a Relationship sacrificed in secret is dead to the celebrant, alive to their owner, and then missing", () => {
  const { table, ana, bea, cy, sheet: sheetOf } = founded();
  const { id } = dearOne(table.game, cy.id, sheetOf(cy).relationships[0]!.id)!;
  const fates = () => [ana, bea, cy].map((it) => table.view(it).people[id]?.fate);
  expect(fates()).toEqual([undefined, undefined, "alive"]);
  table.gm({ type: "correctSheet", creature: cy.id, depravity: 1 });
  const before = [bea, cy, SPECTATOR].map((it) => table.known(it));
  table.gm({ type: "offerSacrifice", by: ana.id, bereaved: cy.id, concealed: true });
  expect([bea, cy, SPECTATOR].map((it) => table.known(it))).toEqual(before);
  expect(table.view(ana).people[id]).toMatchObject({ fate: "dead", dearTo: [] });
  table.send(cy, { type: "visitRelationship", creature: cy.id });
  expect(fates()).toEqual(["dead", undefined, "missing"]);
});

test("H1 stored cards and Relationships become people, and keep all that they held", () => {
  const card = {
    id: "card_a",
    sort: "person",
    name: "Dean",
    icon: "gi:spy",
    text: "Tall",
    secret: "Ours",
    shown: true,
  };
  const relationships = [
    { name: "Perrette, my granddaughter", member: null },
    { name: "Odo", member: "c_odo" },
  ];
  const game = new Upgrader(CATALOGUE, 1).game({
    cards: { card_a: card, card_b: { ...card, id: "card_b", sort: "place" } },
    sheets: { c_isaut: { id: "c_isaut", relationships } },
  });
  const [dean, perrette, ...others] = Object.values(game.people).map((it) => person.parse(it));
  const { id: owner, relationships: rows } = Object.values(game.sheets)[0]!;
  expect(game.cards).toMatchObject({ card_a: { ...card, person: dean!.id }, card_b: { person: null } });
  expect([rows, dean, others]).toMatchObject([relationships, { name: "Dean", known: true }, []]);
  expect(dearOne(game, owner, rows[0]!.id)).toEqual(perrette);
  expect(perrette).toMatchObject({ name: "Perrette", known: false, face: expect.stringContaining("woman") });
});

test("K1 each setting offers four Necromancers of its own, and every key is good at any table", () => {
  const table = new LocalTable();
  expect(readyMadeOffered(table.game)).toEqual(["isaut", "aubin", "odo", "mahaut"]);
  for (const { start, charter, map } of SETTINGS) {
    table.gm({ type: "describeCult", start, locus: charter.locus });
    expect(readyMadeOffered(table.game)).toEqual(PARTIES[map as keyof typeof PARTIES]);
  }
  expect(readyMadeOffered(table.gm({ type: "describeCult", locus: "Oslo" }).game)).toEqual(PARTIES.anywhere);
  for (const key of Object.values(PARTIES).flat()) table.gm({ type: "takeReadyMade", key });
  for (const it of Object.values(table.game.profiles)) {
    expect(givenFace.parse(profile.parse(it).face)).not.toBe("");
    expect(sheet.parse(table.game.sheets[it.id]).agenda).not.toBe("");
  }
});

test("H1 strangers come from the lists that the GM has written, which no player gets", () => {
  const { table, ana } = founded();
  table.gm({ type: "editLore", women: ["Ulla"], men: ["Ulf"], surnames: ["Zetterberg"] }).gm({ type: "addStranger" });
  const { name, face } = newest(table);
  expect(name).toBe(face.includes("woman") ? "Ulla Zetterberg" : "Ulf Zetterberg");
  expect(table.known(ana)).not.toContain("Zetterberg");
  expect(table.refusal(GM, { type: "editLore", surnames: [] })).toMatch(/surnames.*empty/i);
});
