import { expect, test } from "vitest";
import { findPapers } from "../../../client/panels/memory/find.ts";
import { LORE } from "../../../shared/content/lore/index.ts";
import { SETTINGS } from "../../../shared/content/settings.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { startHunt } from "../../../shared/rules/hunts/by-rolls.ts";
import { openLeads } from "../../../shared/rules/hunts/leads.ts";
import { killPerson } from "../../../shared/rules/people/custody.ts";
import { lore } from "../../../shared/rules/people/lore.ts";
import { livingKnown, tokenOf } from "../../../shared/rules/people/people.ts";
import { DAY } from "../../../shared/rules/time/calendar.ts";
import { passTime } from "../../../shared/rules/time/pass.ts";
import { LocalTable } from "../../support/local-table.ts";
import { founded } from "../cult-table.ts";

function hunting() {
  const group = founded();
  const lead = openLeads(group.table.game)[0]!;
  const ending = (viewer = GM) => group.table.entries(viewer).findLast((it) => it.kind === "huntEnded");
  return { ...group, lead, ending, quarry: () => group.table.game.people[lead.person]! };
}

const INVENTED = { start: { year: 1890, month: 1, day: 1 }, charter: { locus: "Prague" } };

test.each([...SETTINGS, INVENTED])(
  "H2 over ten weeks in $charter.locus nothing repeats, and nothing names the dead or the unknown",
  ({ start, charter: { locus } }) => {
    const table = new LocalTable("blank", start.year);
    table.gm({ type: "describeCult", start, locus, lair: "Below" }).gm({ type: "takeReadyMade", key: "odo" });
    table.gm({ type: "foundCult" });
    const [habits, names, news]: [string[], string[], string[]] = [[], [], []];
    for (let week = 0; week < 10; week++) {
      const leads = openLeads(table.game).filter((it) => it.week === week);
      habits.push(...leads.map(({ habit }) => habit));
      names.push(...leads.map(({ person }) => table.game.people[person]!.name));
      for (const { id } of leads.slice(1)) table.gm({ type: "showLead", lead: id });
      table.arrange((play) => killPerson(play, leads[1]!.person));
      const nameable = livingKnown(table.game);
      const barred = Object.values(table.game.people).filter((it) => !nameable.includes(it));
      table.forget();
      table.arrange((play) => passTime(play, 7 * DAY));
      const told = table.entries(SPECTATOR).flatMap((it) => (it.kind === "townNews" ? it.text : []));
      expect(barred.filter(({ name }) => told.some((text) => text.includes(name)))).toEqual([]);
      news.push(...told);
    }
    expect([habits, names, news].map((it) => new Set(it).size)).toEqual([30, 30, 20]);
    expect(new Set(table.game.almanac.the.spent).size).toBe(53 - (locus === "Prague" ? 3 : 0));
    expect([...habits, ...news].join()).not.toMatch(/[{}]/);
  },
);

test("H2 each setting's lists are such as the GM could have written, with any district in any place", () => {
  for (const lists of Object.values(LORE)) {
    expect(lore.parse(lists)).toEqual(lists);
    const places = lists.leads.flatMap(({ place }) => lists.districts.map((it) => place.replace("{district}", it)));
    expect(places.filter(({ length }) => length > 60)).toEqual([]);
  }
});

test("H2 a lead is the GM's until it is shown, and one that is thrown away leaves nobody behind", () => {
  const { table, ana, lead, quarry } = hunting();
  expect(table.known(ana)).not.toContain(quarry().name);
  table.gm({ type: "editLead", lead: lead.id, risk: "A goose" }).gm({ type: "showLead", lead: lead.id });
  expect(openLeads(table.view(ana))).toMatchObject([{ risk: "A goose" }]);
  const other = openLeads(table.game)[1]!;
  table.gm({ type: "drawLead", instead: other.id });
  expect([openLeads(table.game).length, table.game.people[other.person]]).toEqual([3, undefined]);
});

test.each([
  [[5, 5, 5, 5, 5, 5], "taken", "captive", 0],
  [[3, 3, 5, 5, 3, 3], "taken", "captive", 2],
  [[5, 5, 3, 3], "escaped", "alive", 1],
  [[5, 5, 1, 1, 6, 6], "killed", "dead", 0],
])("H2 a hunt that rolls %j ends with the quarry %s", (dice, outcome, fate, witnesses) => {
  const { table, ana, lead, quarry, ending } = hunting();
  table.arrange((play) =>
    play.edit("ruleset", "the", (it) => Object.assign(it.rolls, { npcMundaneComplication: "failure" })),
  );
  table.dice(...dice).arrange((play) => startHunt(play, { hunters: [ana.id], lead: lead.id, auto: true }));
  expect([ending(), ending(ana), quarry()]).toMatchObject([
    { outcome, witnesses: { length: witnesses } },
    { outcome, witnesses: [] },
    { fate, heard: fate },
  ]);
  expect(table.game.hunts).toEqual({});
});

test("H2 a hunt waits for its first roll, cannot be begun twice, and can be called off", () => {
  const { table, lead, ending } = hunting();
  table.gm({ type: "rollHunt", lead: lead.id });
  expect(Object.values(table.game.rolls)).toMatchObject([{ deed: "stalk" }]);
  expect(table.refusal(GM, { type: "openHunt", lead: lead.id })).toContain("hunted already");
  table.gm({ type: "endHunt", hunt: Object.keys(table.game.hunts)[0]! });
  expect([table.game.rolls, table.game.hunts, ending()?.outcome]).toEqual([{}, {}, "abandoned"]);
});

test("H2 a secret hunt changes nothing for the others, though they have the lead", () => {
  const { table, ana, bea, lead } = hunting();
  table.gm({ type: "showLead", lead: lead.id });
  const before = [bea, SPECTATOR].map((it) => table.known(it));
  table.dice(5, 5, 5, 5, 5, 5).gm({ type: "rollHunt", lead: lead.id, hunters: [ana.id], secret: true });
  expect([bea, SPECTATOR].map((it) => table.known(it))).toEqual(before);
  expect(table.view(ana).people[lead.person]!.fate).toBe("captive");
});

test("H2 a hunt's scene has everyone in place; a runner gets away, and the party goes home with the quarry", () => {
  const { table, ana, lead, quarry, ending } = hunting();
  const home = table.scene;
  table.gm({ type: "openHunt", lead: lead.id });
  const { id, scene, cast } = Object.values(table.game.hunts)[0]!;
  const tokens = [lead.person, ...cast].map((it) => tokenOf(table.game, it)!);
  expect(tokens.map((it) => table.game.orders[it.id]?.kind)).toEqual(["flee", "flee", "flee", "patrol"]);
  expect(table.known(ana)).not.toContain(quarry().name);
  table.gm({ type: "sendToScene", scene: scene!, cut: true });
  const runner = tokens[1]!;
  table.arrange((play) => {
    play.patch("creatures", runner.id, play.get("orders", runner.id).cells[0]!);
    play.announce({ type: "arrived", creature: runner.id, from: runner, steps: [] });
    play.patch("creatures", tokens[0]!.id, { state: "unconscious" });
  });
  expect(table.game.creatures[runner.id]!.scene).toBeNull();
  table.gm({ type: "endHunt", hunt: id });
  expect(ending()).toMatchObject({ outcome: "taken", witnesses: expect.arrayContaining([runner.name]) });
  expect(table.view(ana).creatures[tokens[0]!.id]).toMatchObject({ scene: home, bound: true });
  expect([table.scene, table.view(ana).people[lead.person]!.fate]).toEqual([home, "captive"]);
  expect(table.game.scenes[scene!]).toBeUndefined();
});

test("H2 a hunt's scene has fog, and goes when the party has left; the body is kept, and undo brings it all back", () => {
  const { table, lead, quarry } = hunting();
  const home = table.scene;
  table.gm({ type: "openHunt", lead: lead.id });
  const scene = Object.values(table.game.hunts)[0]!.scene!;
  expect(table.game.maps[scene]!.fog).toBe(true);
  table.gm({ type: "sendToScene", scene, cut: true });
  const { id } = tokenOf(table.game, lead.person)!;
  table.arrange((play) => play.patch("creatures", id, { state: "dead" }));
  const { scenes, creatures, hunts } = table.game;
  table.gm({ type: "sendToScene", scene: home, cut: true });
  expect([table.game.scenes[scene], table.game.maps[scene], table.game.hunts]).toEqual([undefined, undefined, {}]);
  expect([table.game.creatures[id]?.scene, quarry().fate]).toEqual([null, "dead"]);
  table.undo();
  expect([table.game.scenes, table.game.creatures, table.game.hunts]).toEqual([scenes, creatures, hunts]);
});

test("H2 a finished hunt's scene stays while the party is to come back to it", () => {
  const { table, lead } = hunting();
  table.gm({ type: "openHunt", lead: lead.id });
  const scene = Object.values(table.game.hunts)[0]!.scene!;
  table.gm({ type: "sendToScene", scene, cut: true });
  table.gm({ type: "openHunt", lead: openLeads(table.game).find(({ id }) => id !== lead.id)!.id });
  const next = Object.values(table.game.hunts).find(({ home }) => home === scene)!;
  table.gm({ type: "sendToScene", scene: next.scene!, cut: true }).gm({ type: "endHunt", hunt: next.id });
  expect(table.scene).toBe(scene);
});

test("H2 search finds a lead and its person, for those who know of them", () => {
  const { table, ana, lead, quarry } = hunting();
  const found = (viewer = GM) => findPapers(table.view(viewer), quarry().name).map(({ sort }) => sort);
  expect([found(), found(ana)]).toEqual([["person", "lead"], []]);
  table.gm({ type: "showLead", lead: lead.id });
  expect(found(ana)).toEqual(["person", "lead"]);
});

test("H2 a hunt that is called off before anyone goes leaves the table as it was", () => {
  const { table, lead } = hunting();
  const { people, scenes, creatures } = table.game;
  table.gm({ type: "openHunt", lead: lead.id });
  table.gm({ type: "endHunt", hunt: Object.keys(table.game.hunts)[0]! });
  expect([table.game.people, table.game.scenes, table.game.creatures]).toEqual([people, scenes, creatures]);
});

test("H2 a lead's place is the same each time that it is opened", () => {
  const { table, lead } = hunting();
  const places = Array.from({ length: 6 }, () => {
    table.gm({ type: "openHunt", lead: lead.id });
    const { id, scene } = Object.values(table.game.hunts)[0]!;
    const { entrance } = table.game.maps[scene!]!;
    table.gm({ type: "endHunt", hunt: id });
    return `${entrance.x} ${entrance.y}`;
  });
  expect(new Set(places).size).toBe(1);
});

test("E10 by the book there are no leads and no news", () => {
  const { table, lead, days } = hunting();
  table.arrange((play) => play.edit("ruleset", "the", (it) => Object.assign(it.effects, { byTheBook: true })));
  expect(table.refusal(GM, { type: "openHunt", lead: lead.id })).toContain("by the book");
  days(7);
  expect([openLeads(table.game), table.entries().filter(({ kind }) => kind === "townNews")]).toEqual([[], []]);
});
