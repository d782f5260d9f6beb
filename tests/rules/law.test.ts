import { expect, test } from "vitest";
import { sentenceOf } from "../../client/words/index.ts";
import { GM, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { cuesOf, type Intent } from "../../shared/game.ts";
import { creaturesIn } from "../../shared/rules/creatures/condition.ts";
import { errandsIn, errandsOpenTo } from "../../shared/rules/errands/pursuits.ts";
import { openLeads } from "../../shared/rules/hunts/leads.ts";
import { offeredIn } from "../../shared/rules/law/aftermath.ts";
import { lawCount } from "../../shared/rules/law/count.ts";
import { filedIn } from "../../shared/rules/law/evidence.ts";
import { stepDue } from "../../shared/rules/law/inquiry.ts";
import { founded, type Member } from "./cult-table.ts";

function week() {
  const group = founded();
  const { table, ana, bea, days } = group;
  table.send(ana, { type: "chooseBond", creature: ana.id, bond: "rival", member: bea.id });
  const countAll = () => table.gm({ type: "countCrimes", question: offeredIn(table.game)[0]!.id });
  /** Returns the evidence. */
  const sacrifice = (concealed = false) => {
    table.gm({ type: "offerSacrifice", by: ana.id, victim: "The miller", concealed });
    countAll();
    return filedIn(table.game).at(-1)!.id;
  };
  /** Returns the line that the days come to. */
  const spend = (who: Member, key: string, count = 1) => {
    table.send(who, { type: "handInPlan", creature: who.id, days: Array(count).fill([key]) });
    days(count);
    return errandsIn(table.game).findLast(({ by }) => by === who.id)!.id;
  };
  const settle = (errand: string, how: "done" | "failed" | "roll" | "secret" = "done") =>
    table.gm({ type: "settleErrand", errand, how });
  const rollOf = (who: Member, ...faces: number[]) => {
    const roll = Object.keys(table.game.rolls)[0]!;
    table.dice(...faces).send(who, { type: "throwCalledRoll", roll });
    if (roll in table.game.rolls) table.send(who, { type: "settleRoll", roll });
  };
  const read = (viewer: Viewer) => table.entries(viewer).map(sentenceOf).join("\n");
  return { ...group, countAll, sacrifice, spend, settle, rollOf, read };
}

function massacre({ table, ana }: ReturnType<typeof week>) {
  const human = { kind: "constable", nature: "human", side: "outsiders" } as const;
  const dead = [1, 2, 3, 4, 5].map((number) => table.creature(`Constable ${number}`, human));
  const witness = table.creature("Perrette", { ...human, side: "bystanders" });
  table.gm({ type: "startFight", scene: table.scene, creatures: [ana.id, ...dead, witness], initiative: "set" });
  table.gm({ type: "hurtCreatures", creatures: dead, damage: 9 });
  expect(offeredIn(table.game)).toEqual([]);
  table.gm({ type: "endFight", scene: table.scene });
}

test("H3 five dead constables and a witness come to the GM as one card, and count as evidence", () => {
  const it = week();
  const { table, ana, cy } = it;
  massacre(it);
  expect(offeredIn(table.game).map(({ traces }) => traces.map(({ sort, names }) => [sort, names.length]))).toEqual([
    [
      ["bodies", 3],
      ["bodies", 2],
      ["witnesses", 1],
    ],
  ]);
  const count = { type: "countCrimes", question: offeredIn(table.game)[0]!.id, traces: [0, 2] } satisfies Intent;
  expect(table.gm(count).refusal(GM, count)).toBe("That has been answered already.");
  expect(filedIn(table.view(cy)).map(({ points }) => points)).toEqual([ana.id, ana.id]);
  expect(table.view(SPECTATOR)).toMatchObject({ law: { the: { crimes: 2 } }, evidence: {} });
  expect([lawCount(table.undo().game), offeredIn(table.game).length]).toEqual([0, 1]);
});

test("H3 a killing outside a fight is offered at once, and a fight with Ghouls never", () => {
  const { table, ana } = week();
  const ghoul = table.creature("Feral 9");
  table.gm({ type: "startFight", scene: table.scene, creatures: [ana.id, ghoul], initiative: "set" });
  table.gm({ type: "hurtCreatures", creatures: [ghoul], damage: 9 }).gm({ type: "endFight", scene: table.scene });
  expect(table.game.law.the.questions).toEqual([]);
  table.gm({
    type: "hurtCreatures",
    creatures: [table.creature("Jehan", { nature: "human", side: "bystanders" })],
    damage: 9,
  });
  expect(offeredIn(table.game)[0]?.traces).toMatchObject([{ sort: "bodies", names: ["Jehan"] }]);
});

test.each([{ curtain: true }, { open: false }])(
  "H3 with %j the cult knows of its crimes, and the audience only of their number",
  (dark) => {
    const it = week();
    const { table, bea, countAll, read } = it;
    table.gm({ type: "setBroadcast", ...dark });
    massacre(it);
    table.gm({ type: "setBroadcast", curtain: false, open: true });
    const before = read(SPECTATOR).length;
    countAll();
    table.gm({ type: "strikeCrime" });
    expect([table.view(bea).law.the.crimes, table.view(SPECTATOR).law.the.crimes]).toEqual([2, 2]);
    expect(read(bea)).toContain("what Perrette saw");
    expect(read(SPECTATOR).slice(before)).toContain("A crime leaves a trail for the Law.");
    expect(read(SPECTATOR).slice(before)).not.toMatch(/Perrette|Constable/);
  },
);

test("H3 E10 by the book a fight offers nothing, nothing is filed, and nobody calls", () => {
  const it = week();
  const { table } = it;
  table.gm({ type: "setRule", path: ["effects", "byTheBook"], value: true });
  massacre(it);
  expect(table.game.law.the.questions).toEqual([]);
  table.gm({ type: "offerSacrifice", by: it.ana.id, victim: "The miller" });
  it.countAll().gm({ type: "recordCrime" });
  expect([lawCount(table.game), table.game.evidence, stepDue(table.game)]).toEqual([2, {}, null]);
});

test("H3 a hunt's unseen witness is in the file for the GM alone, until the hunter is warned", () => {
  const { table, ana, countAll, rollOf, read } = week();
  table.gm({ type: "rollHunt", lead: openLeads(table.game)[0]!.id, hunters: [ana.id] });
  for (const faces of [
    [2, 2],
    [4, 4],
    [4, 4],
  ])
    rollOf(ana, ...faces);
  const before = table.known(ana);
  countAll();
  const [{ id, sort, names }] = filedIn(table.game) as [ReturnType<typeof filedIn>[0]];
  expect([sort, table.known(ana)]).toEqual(["witnesses", before]);
  table.gm({ type: "warnOfEvidence", evidence: id });
  expect(read(ana)).toContain(`what ${names[0]} saw`);
});

test("H3 H4 a framing is known to the framer alone, until the investigator calls on the Rival", () => {
  const { table, ana, bea, cy, sacrifice, spend, settle, read } = week();
  const evidence = sacrifice();
  const errand = spend(ana, `cover:${evidence}:frame`);
  const others = () => [bea, cy, SPECTATOR].map((it) => table.known(it));
  const before = others();
  settle(errand);
  expect(others()).toEqual(before);
  expect(table.view(ana).evidence[evidence]).toMatchObject({ points: bea.id, framedBy: ana.id });
  table.gm({ type: "recordCrime", secret: true }).gm({ type: "openVisit", step: "questions" });
  expect(read(bea)).toContain("Bea learns what the Law holds against them: the disappearance of The miller");
  expect(table.view(bea).evidence[evidence]).toMatchObject({ points: bea.id, framedBy: null });
  expect(table.view(cy).evidence[evidence]?.points).toBe(ana.id);
});

test("H3 H4 a borrower gets neither a Necromancer's evidence nor their plots", () => {
  const { table, ana, cy, sacrifice } = week();
  const evidence = sacrifice(true);
  table.send(ana, {
    type: "handInPlan",
    creature: ana.id,
    days: [[`cover:${evidence}:frame`], ["own:Poison the well"]],
  });
  table.arrange((play) => play.patch("seats", cy.seat, { borrows: [ana.id] }));
  expect(table.known(cy)).not.toMatch(new RegExp(`${evidence}|Poison`));
  const plan = { type: "handInPlan", creature: cy.id, days: [[`cover:${evidence}:buy`]] } satisfies Intent;
  expect(table.refusal(cy, plan)).toBe("The plan has something that Cy cannot do.");
});

test("H3 the questions, the search and the raid each open as a scene, and the search finds what was bought off", () => {
  const { table, ana, body, sacrifice, spend, settle, rollOf } = week();
  const [home, stood] = [table.scene, body(ana)];
  const outsiders = () => creaturesIn(table.game, table.scene).filter(({ side }) => side === "outsiders");
  const crime = () => table.gm({ type: "recordCrime" });
  settle(spend(ana, `cover:${sacrifice()}:buy`));
  expect([lawCount(table.game), table.view(ana).evidence]).toEqual([0, {}]);
  crime();
  expect(table.refusal(GM, { type: "openVisit", step: "questions" })).toBe("The Law is not ready for that.");
  crime().gm({ type: "openVisit", step: "questions" }).gm({ type: "callVisitRoll" });
  expect(outsiders().map(({ person }) => person)).toEqual([table.game.law.the.investigator]);
  rollOf(ana, 2, 2);
  table.gm({ type: "endVisit" });
  expect([lawCount(table.game), table.scene, body(ana), Object.keys(table.game.scenes)]).toEqual([
    3,
    home,
    stood,
    [home],
  ]);
  crime().gm({ type: "openVisit", step: "search" });
  expect([lawCount(table.game), outsiders().length]).toEqual([5, 3]);
  table.gm({ type: "endVisit" });
  crime().gm({ type: "openVisit", step: "raid" });
  expect([outsiders().length, creaturesIn(table.game, table.scene).length, table.game.evidence]).toEqual([5, 8, {}]);
});

test.each(["placeRaid", "waiveRaid"] as const)(
  "H3 a Threshold that a secret crime meets shows nothing until the GM's %s",
  (type) => {
    const { table, bea, sacrifice } = week();
    for (let left = 5; left > 0; left--) table.gm({ type: "recordCrime" });
    const before = table.known(bea);
    sacrifice(true);
    expect([stepDue(table.game), table.known(bea)]).toEqual(["raid", before]);
    table.gm(type === "placeRaid" ? { type, scene: table.scene } : { type });
    expect([lawCount(table.game), table.game.evidence, stepDue(table.game)]).toEqual([0, {}, null]);
    expect(table.entries(bea).at(-1)?.kind).toBe(type === "placeRaid" ? "raidBegun" : "lawRoused");
  },
);

test("H4 the days of one plan make one line, whose roll says nothing of it to onlookers", () => {
  const { table, ana, bea, sacrifice, spend, settle, rollOf, read } = week();
  const errand = spend(ana, `cover:${sacrifice(true)}:destroy`, 3);
  expect(errandsIn(table.game)).toMatchObject([{ days: 3, state: "waiting" }]);
  settle(errand, "roll").gm({ type: "withdrawRoll", roll: Object.keys(table.game.rolls)[0]! });
  settle(errand, "roll");
  expect(table.refusal(GM, { type: "settleErrand", errand, how: "done" })).toBe("Its roll has been called.");
  rollOf(ana, 2, 3);
  expect([lawCount(table.game), table.game.evidence]).toEqual([0, {}]);
  expect(read(ana)).toContain("The Law has lost it for good.");
  expect(table.known(bea)).not.toMatch(/miller|cover:|destroy/);
});

test("H4 one call rolls the whole week, each Necromancer's lines in turn, and a line whose aim has gone lapses", () => {
  const { table, ana, bea, sacrifice, spend, rollOf } = week();
  const cover = `cover:${sacrifice()}:destroy`;
  for (const [who, key] of [
    [ana, cover],
    [ana, "agenda"],
    [ana, "grimoire"],
    [bea, "agenda"],
    [bea, cover],
  ] as const)
    spend(who, key);
  const states = () =>
    errandsIn(table.game).map(({ state, queued }) => (queued && state === "waiting" ? "next" : state));
  table.gm({ type: "rollErrands" });
  expect(states()).toEqual(["rolling", "next", "next", "rolling", "next"]);
  expect(table.refusal(GM, { type: "rollErrands" })).toBe("No plan is waiting.");
  rollOf(ana, 4, 4);
  expect(states()).toEqual(["done", "rolling", "next", "rolling", "dropped"]);
  table.gm({ type: "withdrawRoll", roll: Object.values(table.game.rolls).find(({ actor }) => actor === ana.id)!.id });
  expect(states()).toEqual(["done", "waiting", "waiting", "rolling", "dropped"]);
});

test("H2 H4 a planned hunt follows the lead that was shown, and its days add to each roll", () => {
  const { table, ana, bea, spend, settle } = week();
  const lead = openLeads(table.game).at(-1)!;
  table.gm({ type: "showLead", lead: lead.id });
  settle(spend(ana, "hunt"));
  expect(table.game.people[lead.person]!.fate).toBe("captive");
  settle(spend(bea, "hunt", 2), "roll");
  expect(Object.values(table.game.rolls)).toMatchObject([
    { deed: "stalk", stakes: expect.stringContaining("failure"), bonuses: [{ value: 1 }] },
  ]);
});

test("H1 H3 a witness who is given another name has it in the file too", () => {
  const { table, ana, countAll } = week();
  const { id: lead, person } = openLeads(table.game)[0]!;
  table.gm({ type: "setRule", path: ["rolls", "npcMundaneComplication"], value: "failure" });
  table.dice(5, 5, 3, 3).gm({ type: "rollHunt", lead, hunters: [ana.id], secret: true });
  table.gm({ type: "writePerson", person, name: "Jehan" });
  expect(offeredIn(table.game)).toMatchObject([{ traces: [{ names: ["Jehan"] }] }]);
  countAll().gm({ type: "writePerson", person, name: "Perrette" });
  expect(filedIn(table.view(ana))).toMatchObject([{ names: ["Perrette"], people: [] }]);
});

test("H4 one whom no evidence points at is offered the cover-up of another's", () => {
  const { table, bea, sacrifice } = week();
  const about = sacrifice();
  expect(errandsOpenTo(table.view(bea), bea.id).find((it) => it.about === about)?.unlikely).toBe(false);
});

test("H4 a spy learns of a framing, and one who fails is noticed but not named", () => {
  const { ana, bea, cy, sacrifice, spend, settle, read } = week();
  settle(spend(ana, `cover:${sacrifice(true)}:frame`));
  settle(spend(cy, `spy:${ana.id}`));
  expect(read(cy)).toContain("Ana has turned the disappearance of The miller on Bea.");
  settle(spend(bea, `spy:${ana.id}`), "failed");
  expect(read(ana)).toContain("followed all day, by someone");
  expect(read(bea)).not.toContain("miller");
});

test("H4 N5 days well spent achieve an Agenda and find a Grimoire, and a hunt brings a captive", () => {
  const { table, ana, bea, cy, sheet, spend, settle, read } = week();
  for (const rule of ["agendaDays", "grimoireDays"]) table.gm({ type: "setRule", path: ["law", rule], value: 2 });
  settle(spend(ana, "agenda"));
  expect(read(ana)).toContain("1 more good day");
  settle(spend(ana, "agenda"));
  settle(spend(bea, "grimoire", 2));
  expect([sheet(ana), sheet(bea)]).toMatchObject([
    { agendaState: "achieved", knowledge: 5 },
    { grimoires: [expect.any(String)], knowledge: 5 },
  ]);
  const hunt = spend(cy, "hunt");
  table.dice(4, 4, 4, 4, 4, 4);
  settle(hunt, "secret");
  expect(table.view(cy).errands[hunt]).toMatchObject({ state: "done", found: { sort: "captive" } });
  expect(table.refusal(cy, { type: "handInPlan", creature: cy.id, days: [["own: "]] })).toBe(
    "Write what Cy means to do.",
  );
});

test("H3 H4 G1 with no GM crimes are counted, plans are rolled, and the Law comes at dawn", () => {
  const it = week();
  const { table, ana, days, spend, rollOf, read } = it;
  const runCues = () => {
    for (const { intent } of cuesOf(table.game)) table.gm(intent as Intent);
  };
  massacre(it);
  table.gm({ type: "setRunsItself", on: true });
  table.gm(cuesOf(table.game).find(({ intent }) => intent.type === "answerForSacrifice")!.intent as Intent);
  table.gm({ type: "clearDead", scene: table.scene });
  expect(lawCount(table.game)).toBe(3);
  const errand = spend(ana, "own:Whitewash the cellar");
  expect(read(ana)).toContain("calls on Ana");
  rollOf(ana, 4, 4);
  runCues();
  rollOf(ana, 4, 4);
  expect(table.game.errands[errand]?.state).toBe("done");
  for (let left = 3; left > 0; left--) table.gm({ type: "recordCrime" });
  table.dice(...Array(8).fill(3));
  days(1);
  expect([table.game.law.the.raidOffered, table.scene in table.game.turns]).toEqual([false, true]);
});
