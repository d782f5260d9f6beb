import { expect, test } from "vitest";
import { findPapers } from "../../client/panels/memory/find.ts";
import { howThingsStand, recapOf } from "../../client/panels/memory/moments.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import { GM, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { withheldIn } from "../../shared/rules/broadcast/exhibits.ts";
import { ghoulsOf } from "../../shared/rules/cult/census.ts";
import { addScene } from "../../shared/rules/scenes/scenes.ts";
import { LocalTable } from "../support/local-table.ts";
import { founded, gathering } from "./cult-table.ts";

const setClock = (table: LocalTable, now: number) => Object.assign(table.world, { now });
const namesSeen = (table: LocalTable, viewer: Viewer, kind: string) =>
  Object.values(table.view(viewer).creatures)
    .flatMap((it) => (it.kind === kind ? it.name : []))
    .sort();

test("every kind of exhibit that is first shown in a dropped stretch is withheld until it is shown again", () => {
  const table = new LocalTable("demo", 1);
  const { scene } = table;
  const odo = Object.values(table.game.creatures).find(({ name }) => name === "Odo")!;
  const player = table.player("Mira", odo.id);
  const show = (name: string) => {
    const url = (use: string) => `/api/tables/t/pictures/${name}${use}`;
    table.arrange((play) => {
      const id = (prefix: string) => play.newId(prefix);
      play.put("handouts", { id: id("h"), title: `${name}handout`, url: url("a"), seats: [], open: true });
      play.put("cards", {
        id: id("card"),
        sort: "place",
        name: `${name}card`,
        icon: odo.icon,
        text: "",
        secret: "",
        shown: true,
      });
      play.put("gmClocks", { id: id("clock"), name: `${name}clock`, count: 0, threshold: 3, open: true });
      play.patch("scenes", scene, { backdrop: url("backdrop") });
      play.patch("creatures", odo.id, { portrait: url("portrait") });
    });
    table.arrange((play) =>
      play.put("marks", { id: play.newId("m"), scene, kind: "label", x: odo.x, y: odo.y, text: `${name}label` }),
    );
  };
  const seenOf = (viewer: Viewer, name: string) =>
    ["handout", "card", "clock", "backdrop", "portrait", "label", "poll"].filter((it) =>
      JSON.stringify(table.view(viewer)).includes(name + it),
    );
  table.gm({ type: "setBroadcast", delay: 60 });
  setClock(table, 1000);
  show("Early");
  setClock(table, 100_000);
  show("Late");
  table.gm({ type: "openPoll", question: "Latepoll", options: ["Yes", "No"] });
  table.gm({ type: "setBroadcast", curtain: true }).gm({ type: "dropUnaired" });
  table.gm({ type: "setBroadcast", curtain: false, delay: 0 });
  expect([seenOf(SPECTATOR, "Late"), seenOf(player, "Late").length]).toEqual([[], 7]);
  expect(seenOf(SPECTATOR, "Early")).toEqual(["handout", "card", "clock", "label"]);

  const card = Object.values(table.game.cards).find(({ name }) => name === "Latecard")!;
  const { id, shown, ...fields } = card;
  table.gm({ type: "writeCard", card: id, ...fields, text: "Reworded" });
  table.gm({ type: "showCard", card: id, shown: false }).undo();
  expect(seenOf(SPECTATOR, "Late")).toEqual([]);
  table.gm({ type: "showCard", card: id, shown });
  expect(seenOf(SPECTATOR, "Late")).toEqual(["card"]);
  table.gm({ type: "airWithheld", exhibits: withheldIn(table.game).map((it) => it.id) });
  expect(seenOf(SPECTATOR, "Late")).toHaveLength(7);
});

test("A5 a secret roll neither uses nor leaves a modifier that its player can see", () => {
  const { table, ana } = gathering();
  const lastBonuses = () => table.entries().findLast((it) => it.kind === "actionRoll")?.bonuses;
  const secretly = { type: "callRoll", creatures: [ana.id] as CreatureId[], secret: true } as const;
  table.gm({ type: "setModifier", creature: ana.id, value: 2 });
  table.arrange((play) => play.patch("sheets", ana.id, { influence: 1 }));
  const known = table.known(ana);
  table.dice(3, 3).gm(secretly);
  table.gm({ type: "settleRoll", roll: Object.keys(table.game.rolls)[0]!, option: "setback", narration: "It slips." });
  expect([lastBonuses(), table.known(ana)]).toEqual([[], known]);

  table.dice(4, 4).send(ana, { type: "rollMundane", creature: ana.id });
  expect(lastBonuses()).toEqual([expect.objectContaining({ value: 2 })]);
  expect(JSON.stringify([table.entries(ana), table.view(ana).modifiers])).not.toMatch(/setback/i);
  table.dice(6, 5).gm(secretly);
  expect(lastBonuses()).toEqual([{ source: "setback", name: "", value: -2 }]);
});

test("B1 the numbers that players see count only what they have met, in the view and the chronicle", () => {
  const { table, ana } = gathering();
  const { scene } = table;
  const lair = table.arrange((play) => addScene(play, "The lair"));
  table.gm({ type: "placeCreatures", kind: "feral", scene });
  table.gm({ type: "placeCreatures", kind: "feral", scene: lair, count: 40 });
  table.gm({ type: "placeCreatures", kind: "monarch", scene: lair });
  table.gm({ type: "placeCreatures", kind: "feral", scene, hidden: true });
  table.gm({ type: "placeCreatures", kind: "feral", scene }).gm({ type: "placeCreatures", kind: "monarch", scene });
  expect(namesSeen(table, ana, "feral")).toEqual(["Feral 1", "Feral 2"]);
  expect(namesSeen(table, ana, "monarch")).toEqual(["The Monarch"]);

  const lurker = Object.values(table.game.creatures).find(({ hidden }) => hidden)!;
  const before = table.game.creatures;
  table.gm({ type: "hideCreatures", creatures: [lurker.id], hidden: false });
  expect(table.entries(ana).at(-1)).toMatchObject({ kind: "creatureRevealed", actor: { name: "Feral 3" } });
  expect(namesSeen(table, SPECTATOR, "feral")).toEqual(["Feral 1", "Feral 2", "Feral 3"]);
  expect(new Set(namesSeen(table, GM, "feral")).size).toBe(43);
  expect(table.undo().game.creatures).toEqual(before);
});

test("B1 a stranger whom the GM has named keeps that name", () => {
  const { table, ana } = gathering();
  table.gm({ type: "placeCreatures", kind: "feral", scene: table.scene, hidden: true });
  const creatures = Object.keys(table.game.strangers) as CreatureId[];
  table.gm({ type: "editCreatures", creatures, fields: { name: "Old Gnaw" } });
  table.gm({ type: "hideCreatures", creatures, hidden: false });
  expect(namesSeen(table, ana, "feral")).toEqual(["Old Gnaw"]);
});

test("K2 the players count a Ghoul that died unseen until they see its body, or the rest come up without it", () => {
  const { table, ana } = founded();
  const ferals = () => [GM, ana, SPECTATOR].map((viewer) => table.view(viewer).cult.the.census.ferals);
  const [first, second, third] = ghoulsOf(table.game).flatMap(({ id, kind }) => (kind === "feral" ? id : []));
  const known = table.known(ana);
  table
    .gm({ type: "hurtCreatures", creatures: [first!], damage: 99 })
    .gm({ type: "removeCreatures", creatures: [second!] });
  expect([ferals(), table.known(ana)]).toEqual([[1, 3, 3], known]);
  table.arrange((play) => play.patch("creatures", first!, { scene: table.scene }));
  expect(ferals()).toEqual([1, 2, 2]);
  table.gm({ type: "callGhouls", scene: table.scene });
  expect(ferals()).toEqual([1, 1, 1]);
  table.gm({ type: "hurtCreatures", creatures: [third!], damage: 99 });
  expect(ferals()).toEqual([0, 0, 0]);
  table.gm({ type: "hideCreatures", creatures: [third!], hidden: true });
  for (const state of ["up", "dead", "up"] as const) {
    table.gm({ type: "editCreatures", creatures: [third!], fields: { state } });
    expect(ferals()).toEqual([state === "up" ? 1 : 0, 0, 0]);
  }
  table.gm({ type: "hideCreatures", creatures: [third!], hidden: false });
  expect(ferals()).toEqual([1, 1, 1]);
});

test.each(["a week", "an offering"])("K6 a cult whose Ghouls all died unseen learns of it by %s", (how) => {
  const { table, ana, days, captive, knowledge } = founded();
  const isTold = () => table.entries(ana).some(({ kind }) => kind === "ghoulsLost");
  table.gm({ type: "hurtCreatures", creatures: ghoulsOf(table.game).map(({ id }) => id), damage: 99 });
  days(2);
  expect(isTold()).toBe(false);
  if (how === "a week") days(5);
  else table.send(ana, { type: "offerSacrifice", by: ana.id, captive: captive() });
  expect([isTold(), table.view(ana).cult.the.census.ferals, knowledge()[0]]).toEqual([true, 0, 0]);
  expect(table.game.cult.the.starving).toBe(false);
});

test("a recap keeps a Relationship's sacrifice and a lost title among many lesser things, and says how things stand", () => {
  const { table, ana, bea, days } = founded();
  table.gm({ type: "startSession" });
  table.gm({ type: "offerSacrifice", by: bea.id, bereaved: bea.id, victim: "Bea's aunt" });
  table.gm({ type: "editCreatures", creatures: [ana.id], fields: { state: "dead" } });
  table.arrange((play) => {
    for (let count = 0; count < 20; count++) {
      const victim = `Stranger ${count}`;
      play.tell({ kind: "sacrificed", by: "Bea", helpers: [], victim, bereaved: null, concealed: false, taught: true });
      play.tell({ kind: "clockStruck", name: `Clock ${count}`, secret: false });
    }
  });
  days(1);
  const { moments } = recapOf(table.entries(bea), 1);
  expect(moments).toContainEqual(expect.objectContaining({ kind: "sacrificed", bereaved: "Bea" }));
  expect(moments).toContainEqual(expect.objectContaining({ kind: "pontiffLost", name: "Ana" }));
  expect(howThingsStand(table.view(bea))).toBe("The cult has no Pontiff. Bea is the Favoured Childe.");
});

test("search finds a sheet's Wealth, for those who may read the sheet", () => {
  const { table, ana, bea } = gathering();
  table.arrange((play) => play.patch("sheets", ana.id, { wealth: "Three florins" }));
  expect(findPapers(table.view(ana), "florins")).toMatchObject([{ title: "Ana", lines: ["Wealth: Three florins"] }]);
  expect(findPapers(table.view(bea), "florins")).toEqual([]);
});
