import { expect, test } from "vitest";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { openLeads } from "../../../shared/rules/hunts/leads.ts";
import { offeredIn } from "../../../shared/rules/law/aftermath.ts";
import { tokenOf } from "../../../shared/rules/people/people.ts";
import { founded } from "../cult-table.ts";

function week() {
  const group = founded();
  const { table } = group;
  const hunt = (lead = 0) => {
    const { id, person } = openLeads(table.game)[lead]!;
    table.gm({ type: "openHunt", lead: id });
    const opened = Object.values(table.game.hunts).find(({ quarry }) => quarry === person)!;
    table.gm({ type: "sendToScene", scene: opened.scene!, cut: true });
    return { person, end: () => table.gm({ type: "endHunt", hunt: opened.id }) };
  };
  const visit = (step: "questions" | "raid" = "questions") => {
    for (let left = step === "raid" ? 6 : 2; left > 0; left--) table.gm({ type: "recordCrime" });
    table.gm({ type: "openVisit", step });
    return { person: table.game.law.the.investigator!, end: () => table.gm({ type: "endVisit" }) };
  };
  const token = (person: string): CreatureId => tokenOf(table.game, person)!.id;
  const kill = (person: string) => table.gm({ type: "hurtCreatures", creatures: [token(person)], damage: 99 });
  return { ...group, hunt, visit, token, kill };
}
type Week = ReturnType<typeof week>;

test.each([
  ["questions during a hunt", (it: Week) => [it.hunt(), it.visit()]],
  ["a raid during a hunt", (it: Week) => [it.hunt(), it.visit("raid")]],
  ["a hunt during a visit", (it: Week) => [it.visit(), it.hunt()]],
  ["a hunt during a hunt", (it: Week) => [it.hunt(), it.hunt(1)]],
])("H2 H3 after %s everyone gets home, though the first is ended first", (_, open) => {
  const it = week();
  const { table, ana, bea, body } = it;
  const home = table.scene;
  for (const { end } of open(it)) end();
  expect([table.scene, body(ana).scene, body(bea).scene]).toEqual([home, home, home]);
  expect(Object.keys(table.game.scenes)).toEqual([home]);
});

test("H2 a hunter who dies is brought home, and a quarry whose body is cleared away was still killed", () => {
  const { table, bea, body, hunt, kill } = week();
  const home = table.scene;
  const { person, end } = hunt();
  kill(person).gm({ type: "clearDead", scene: table.scene });
  table.arrange((play) => play.patch("creatures", bea.id, { state: "dead" }));
  end();
  expect(table.entries().findLast(({ kind }) => kind === "huntEnded")).toMatchObject({ outcome: "killed" });
  expect(body(bea).scene).toBe(home);
});

test("H2 a hunt by rolls is called off when its roller dies", () => {
  const { table, ana } = week();
  table.gm({ type: "rollHunt", lead: openLeads(table.game)[0]!.id, hunters: [ana.id] });
  table.arrange((play) => play.patch("creatures", ana.id, { state: "dead" }));
  expect([table.game.hunts, table.game.rolls]).toEqual([{}, {}]);
});

test("H2 the news names nobody who was first shown in a stretch that was dropped", () => {
  const { table, days } = week();
  const leads = openLeads(table.gm({ type: "setBroadcast", delay: 30 }).game);
  Object.assign(table.world, { now: 100_000 });
  for (const { id } of leads) table.gm({ type: "showLead", lead: id });
  table.gm({ type: "setBroadcast", curtain: true }).gm({ type: "dropUnaired" });
  table.gm({ type: "setBroadcast", curtain: false }).forget();
  days(7);
  expect(table.entries(SPECTATOR).filter(({ kind }) => kind === "townNews")).toHaveLength(2);
  for (const { person } of leads) expect(table.known(SPECTATOR)).not.toContain(table.game.people[person]!.name);
});

test("H2 H3 a killing is offered when the hunt's quarry is forgotten", () => {
  const { table, hunt, kill } = week();
  const { person } = hunt();
  kill(person).gm({ type: "forgetPerson", person });
  expect(offeredIn(table.game)).toMatchObject([{ traces: [{ sort: "bodies" }, { sort: "witnesses" }] }]);
});

test.each([{ state: "dead" }, { bound: true }] as const)(
  "H3 an investigator who becomes %j at a visit asks no more, and has a successor at once, unknown to the cult",
  (fate) => {
    const { table, ana, visit, token } = week();
    const { person } = visit();
    table.gm({ type: "callVisitRoll" });
    table.arrange((play) => play.patch("creatures", token(person), fate));
    const next = table.game.people[table.game.law.the.investigator!]!;
    expect([next.fate, table.game.rolls]).toEqual(["alive", {}]);
    expect(table.refusal(GM, { type: "callVisitRoll" })).toBe("That roll is no longer to be called.");
    expect(table.known(ana)).not.toContain(next.name);
  },
);

test("H3 a visit's roll that is withdrawn can be called again, but not of a suspect who is down", () => {
  const { table, ana, visit } = week();
  visit();
  table.gm({ type: "callVisitRoll" }).gm({ type: "withdrawRoll", roll: Object.keys(table.game.rolls)[0]! });
  table.arrange((play) => play.patch("creatures", ana.id, { state: "unconscious" }));
  expect(table.refusal(GM, { type: "callVisitRoll" })).toContain("Ana");
  table.arrange((play) => play.patch("creatures", ana.id, { state: "up" }));
  const roll = Object.keys(table.gm({ type: "callVisitRoll" }).game.rolls)[0]!;
  table.dice(4, 4).send(ana, { type: "throwCalledRoll", roll });
  if (roll in table.game.rolls) table.send(ana, { type: "settleRoll", roll });
  expect(table.refusal(GM, { type: "callVisitRoll" })).toBe("That roll is no longer to be called.");
});
