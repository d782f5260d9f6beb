import { expect, test } from "vitest";
import { SETTINGS } from "../../shared/content/settings.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { ghoulsOf } from "../../shared/rules/cult/census.ts";
import { sacrificeDueAt } from "../../shared/rules/cult/hunger.ts";
import { freeEssence } from "../../shared/rules/magick/essence.ts";
import { DAY, HOUR, now, WEEK } from "../../shared/rules/time/calendar.ts";
import { founded, gathering } from "./cult-table.ts";

test("K1 a cult needs a Locus, a date and a Lair, which each ready setting gives", () => {
  for (const { charter, start } of SETTINGS) {
    const { table, ana } = gathering();
    expect(table.refusal(GM, { type: "foundCult" })).toContain("Locus");
    table.gm({ type: "describeCult", ...charter, start });
    table.gm({ type: "makeNecromancer", name: "An NPC" });
    table.dice(1, 1).gm({ type: "foundCult" });
    expect(table.view(ana).cult.the).toMatchObject({ ...charter, founded: true });
    expect(ghoulsOf(table.game)).toHaveLength(5);
    expect(table.refusal(GM, { type: "foundCult" })).toContain("already");
  }
  expect(SETTINGS.map(({ start }) => start.year)).toEqual([1349, 1756, 1951, 1995]);
});

test("K2 the Ghouls are the Necromancers plus 1d6: a Monarch, 1d3 talkers, and ferals", () => {
  const { table, bea } = founded();
  expect(table.view(bea).cult.the.census).toEqual({ monarchs: 1, talkers: 1, ferals: 3 });
  for (const { id } of ghoulsOf(table.game)) expect(table.known(bea)).not.toContain(id);
  table.gm({ type: "callGhouls", scene: table.scene });
  for (const { id } of ghoulsOf(table.game)) expect(table.view(bea).creatures[id]).toBeDefined();
});

test("K2 talkers are at most all but the Monarch", () => {
  const { table, bea, cy } = gathering();
  table.arrange((play) => play.remove("creatures", bea.id, cy.id));
  table.gm({ type: "describeCult", ...SETTINGS[0]!.charter, start: SETTINGS[0]!.start });
  table.dice(1, 3).gm({ type: "foundCult" });
  expect(table.game.cult.the.census).toEqual({ monarchs: 1, talkers: 1, ferals: 0 });
});

test("K3 K4 a captive gives 2 to each who takes part and the Pontiff 1 more, once a night", () => {
  const { table, ana, bea, knowledge, captive } = founded();
  const [first, second] = [captive(), captive()];
  table.send(bea, { type: "offerSacrifice", by: bea.id, helpers: [ana.id, ana.id], captive: first });
  expect(knowledge()).toEqual([3, 2, 0]);
  expect(table.game.creatures[first]).toBeUndefined();
  const again = { type: "offerSacrifice", by: bea.id, captive: second } as const;
  expect(table.refusal(bea, again)).toContain("no more tonight");
  expect(table.refusal(bea, { ...again, waive: true })).toContain("Only the GM");
  table.gm({ type: "advanceTime", unit: "nights" }).send(bea, again);
  expect(knowledge()).toEqual([3, 4, 0]);
  table.gm({ type: "offerSacrifice", by: bea.id, waive: true });
  expect(knowledge()).toEqual([3, 6, 0]);
});

test("K3 without a captive it takes the GM's word, and nobody else hears of the asking", () => {
  const { table, bea, cy, knowledge } = founded();
  const free = table.creature("Watchman", { nature: "human" });
  expect(table.refusal(bea, { type: "offerSacrifice", by: bea.id, captive: free })).toContain(
    "not a living human captive",
  );
  expect(table.refusal(cy, { type: "offerSacrifice", by: bea.id })).toContain("not yours");
  table.send(bea, { type: "offerSacrifice", by: bea.id, victim: "a BEGGAR" });
  expect(table.known(cy)).not.toContain("BEGGAR");
  expect(table.refusal(bea, { type: "answerOffering", by: bea.id, allow: true })).toContain("Only the GM");
  expect(knowledge()).toEqual([0, 0, 0]);
  table.gm({ type: "answerOffering", by: bea.id, allow: true });
  expect(knowledge()).toEqual([0, 2, 0]);
  expect(table.known(cy)).toContain("BEGGAR");
});

test("K3 a concealed sacrifice changes nothing that an outsider has, not the due date, a title or their own sheet", () => {
  const { table, ana, bea, cy, days, sheet } = founded();
  table.gm({ type: "offerSacrifice", by: ana.id, bereaved: ana.id });
  days(3);
  const outsiders = [ana, cy, SPECTATOR];
  const before = outsiders.map((viewer) => [table.known(viewer), table.view(viewer).warren] as const);
  table.send(bea, { type: "offerSacrifice", by: bea.id, bereaved: cy.id, concealed: true });
  table.gm({ type: "answerOffering", by: bea.id, allow: true });
  outsiders.forEach((viewer, index) => {
    expect(table.known(viewer)).toBe(before[index]![0]);
    expect(table.view(viewer).warren).toBe(before[index]![1]);
  });
  expect([bea, GM, cy].map((viewer) => sacrificeDueAt(table.view(viewer)))).toEqual([10 * DAY, 10 * DAY, WEEK]);
  expect([bea, GM, cy].map((viewer) => table.view(viewer).warren.the.childe)).toEqual([bea.id, bea.id, ana.id]);

  days(5);
  expect(table.game.cult.the.starving).toBe(false);
  table.gm({ type: "correctSheet", creature: cy.id, depravity: 2 });
  table.send(cy, { type: "visitRelationship", creature: cy.id });
  expect(sheet(cy)).toMatchObject({ depravity: 2, relationships: [] });
  expect(table.entries(cy).at(-1)).toMatchObject({ kind: "relationshipMissing", name: "Cy's aunt" });
});

test("K3 Ghouls that were fed in secret turn a second victim away, who stays a captive", () => {
  const { table, bea, cy, captive, knowledge } = founded();
  const kept = captive();
  table.gm({ type: "offerSacrifice", by: bea.id, concealed: true });
  table.send(cy, { type: "offerSacrifice", by: cy.id, captive: kept });
  expect(knowledge()).toEqual([0, 2, 0]);
  expect(table.game.creatures[kept]).toBeDefined();
  expect(table.entries(cy).at(-1)).toMatchObject({ kind: "offeringRefused", sated: true });
});

test("K4 the vote ends when all have voted and one leads, and opens again when the Pontiff dies", () => {
  const { table, ana, bea, cy } = gathering();
  for (const member of [ana, bea, cy])
    table.send(member, { type: "voteForPontiff", voter: member.id, choice: member.id });
  expect(table.game.cult.the.pontiff).toBeNull();
  table.send(cy, { type: "voteForPontiff", voter: cy.id, choice: bea.id });
  expect(table.game.cult.the).toMatchObject({ pontiff: bea.id, votes: [] });
  expect(table.refusal(ana, { type: "voteForPontiff", voter: ana.id, choice: ana.id })).toContain("not choosing");
  table.arrange((play) => play.patch("creatures", bea.id, { state: "dead" }));
  table.send(ana, { type: "voteForPontiff", voter: ana.id, choice: ana.id });
  table.arrange((play) => play.patch("seats", cy.seat, { away: true }));
  expect(table.game.cult.the.pontiff).toBe(ana.id);
});

test("K5 a Relationship wins the title undoubled, then doubles the Ghouls' Knowledge until another does the same", () => {
  const { table, ana, bea, cy, days, knowledge, sheet } = founded();
  const helpers = [ana.id, bea.id];
  table.gm({ type: "offerSacrifice", by: ana.id, helpers, bereaved: ana.id });
  expect(knowledge()).toEqual([6, 2, 0]);
  expect(sheet(ana).relationships).toEqual([]);
  days(1).gm({ type: "offerSacrifice", by: bea.id, helpers });
  expect(knowledge()).toEqual([12, 4, 0]);
  table.gm({ type: "claimAgenda", creature: ana.id });
  days(1).gm({ type: "offerSacrifice", by: bea.id, helpers, bereaved: cy.id });
  expect(knowledge()).toEqual([20, 9, 0]);
  expect(table.view(cy).warren.the.childe).toBe(bea.id);
  expect(table.refusal(GM, { type: "offerSacrifice", by: ana.id, bereaved: cy.id })).toBe(
    "Cy has no living Relationship.",
  );
  table.arrange((play) => play.patch("creatures", bea.id, { state: "dead" }));
  expect([table.game.warren.the.childe, table.view(cy).warren.the.childe]).toEqual([null, null]);
});

test("K6 a week unfed stops time and marks the Pontiff; nothing is taught until it is settled and a new one is picked", () => {
  const { table, ana, bea, days, knowledge } = founded();
  days(2).gm({ type: "offerSacrifice", by: bea.id });
  days(30);
  expect(now(table.game)).toBe(9 * DAY);
  expect(table.entries(SPECTATOR)).toContainEqual(expect.objectContaining({ kind: "weekMissed", pontiff: "Ana" }));
  table.gm({ type: "offerSacrifice", by: bea.id, helpers: [ana.id] });
  expect(knowledge()).toEqual([0, 2, 0]);
  days(1).gm({ type: "settleHunger" });
  expect(table.game.cult.the).toMatchObject({ starving: false, pontiff: null });
  expect(sacrificeDueAt(table.view(bea))).toBe(17 * DAY);
});

test("K6 one command brings the cult's own Ghouls to the Pontiff and starts the fight", () => {
  const { table, ana, days } = founded();
  days(7);
  table.dice(...Array(10).fill(3)).gm({ type: "turnOnPontiff" });
  const ghouls = ghoulsOf(table.game).map(({ id }) => id);
  expect(ghouls).toHaveLength(5);
  expect(Object.keys(table.view(ana).combatants)).toEqual(expect.arrayContaining([ana.id, ...ghouls]));
  expect(table.refusal(GM, { type: "turnOnPontiff" })).toBe("That fight is going on now.");
});

test("K7 a Ghoul Ceremony takes everyone and 5 Essence each, and brings one Ghoul more than K2", () => {
  const { table, ana, bea, days, knowledge } = founded();
  const ceremony = { type: "holdGhoulCeremony" } as const;
  expect(table.refusal(GM, ceremony)).toContain("still has Ghouls");
  table.gm({ type: "dismissGhouls" });
  days(20);
  expect(table.game.cult.the.starving).toBe(false);
  expect(table.refusal(GM, { type: "offerSacrifice", by: ana.id })).toContain("no Ghouls");
  table.arrange((play) => play.patch("creatures", bea.id, { scene: null }));
  expect(table.refusal(GM, ceremony)).toContain("Bea is elsewhere");
  table.arrange((play) => play.patch("creatures", bea.id, { scene: table.scene }));
  table.dice(4).gm(ceremony);
  expect([freeEssence(table.game, ana.id), ...knowledge()]).toEqual([5, 0, 0, 0]);
  table.dice(2, 3);
  days(1);
  expect(now(table.game)).toBe(20 * DAY + 4 * HOUR);
  expect(table.game.cult.the.census).toEqual({ monarchs: 1, talkers: 3, ferals: 2 });
  expect(sacrificeDueAt(table.view(ana))).toBe(27 * DAY);
});

test("K2 K6 Ghouls that die on the map leave the cult, and placed ones join only when the GM takes them in", () => {
  const { table, ana, days } = founded();
  table.gm({ type: "callGhouls", scene: table.scene }).creature("Stray");
  table.gm({ type: "hurtCreatures", creatures: ghoulsOf(table.game).map(({ id }) => id), damage: 99 });
  expect(table.entries(ana).at(-1)).toMatchObject({ kind: "ghoulsLost" });
  expect(sacrificeDueAt(table.view(ana))).toBeNull();
  days(10).gm({ type: "adoptGhouls", scene: table.scene });
  expect(table.view(ana).cult.the.census).toEqual({ monarchs: 0, talkers: 0, ferals: 1 });
  expect(sacrificeDueAt(table.view(ana))).toBe(17 * DAY);
});

test("K3 in a fight even a captive waits for the GM, and a sacrificed member leaves play with their sheet", () => {
  const { table, ana, bea, knowledge, body } = founded();
  table.arrange((play) => play.patch("creatures", ana.id, { bound: true }));
  table
    .gm({ type: "addCaptive", scene: table.scene })
    .gm({ type: "startFight", scene: table.scene, initiative: "set" });
  const victim = Object.values(table.game.creatures).find(({ kind }) => kind === "victim")!.id;
  table.send(bea, { type: "offerSacrifice", by: bea.id, captive: victim });
  expect(knowledge()).toEqual([0, 0, 0]);
  const treachery = { type: "offerSacrifice", by: bea.id, captive: ana.id } as const;
  expect(table.refusal(bea, { ...treachery, helpers: [ana.id] })).toContain("both victim and celebrant");
  table.send(bea, treachery).gm({ type: "answerOffering", by: bea.id, allow: true });
  expect([body(ana).state, table.game.cult.the.pontiff, knowledge()]).toEqual(["gone", null, [0, 2, 0]]);
  expect(table.dice(3, 3).refusal(ana, { type: "takeReadyMade", key: "odo" })).toBeNull();
});

test("K3 a sacrificed Relationship is told of by name, and the whole line leaves the sheet", () => {
  const { table, ana, sheet } = founded();
  table.send(ana, {
    type: "editNecromancer",
    creature: ana.id,
    relationships: [{ name: "Gaspard, my old sergeant", member: null }],
  });
  table.gm({ type: "offerSacrifice", by: ana.id, bereaved: ana.id });
  expect(table.entries().find(({ kind }) => kind === "sacrificed")).toMatchObject({ victim: "Gaspard" });
  expect(sheet(ana).relationships).toEqual([]);
});
