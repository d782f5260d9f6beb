import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { cuesOf, nextCue } from "../../../shared/game.ts";
import { cellDistance } from "../../../shared/map/cells.ts";
import { editArt, stoneOf } from "../../../shared/rules/magick/essence.ts";
import { thresholdsOf } from "../../../shared/rules/necromancer/goals.ts";
import { putNecromancer } from "../../../shared/rules/necromancer/make.ts";
import { escapeOf } from "../../../shared/rules/stand/escape.ts";
import { hall, sketch, tableWith } from "../../support/lairs.ts";
import { LocalTable } from "../../support/local-table.ts";
import { founded } from "../cult-table.ts";
import { acting, anaGripped, atBay, endTurn, jailerOf, skipTo, strike } from "./stand-support.ts";
import { fatesOf, followCues, spirit, step, told } from "./support.ts";

test("T6 a last stand is 1 to 5 rounds, granted once and before the first seizure", () => {
  const { table } = founded();
  const grant = { type: "grantLastStand", rounds: 2 } as const;
  expect(table.refusal(GM, grant)).toMatch(/after the Veil tears/);
  table.gm({ type: "unleashJailers" });
  expect(table.refusal(GM, { ...grant, rounds: 6 })).toMatch(/at most 5/);
  expect(step(step(step(table))).refusal(GM, grant)).toMatch(/before the first seizure/);
  expect(atBay(1).table.refusal(GM, grant)).toMatch(/comes once/);
});

test("T6 W3 a Jailer cannot be harmed, and grips on a Success, which a Ward blocks, armor does not, and a lowered Defense helps", () => {
  const { table, ana, body } = atBay(4);
  const turnkey = jailerOf(table, "turnkey");
  skipTo(table, ana);
  expect(table.refusal(ana, { type: "attack", creature: ana.id, target: turnkey.id })).toMatch(/No weapon can touch/);
  table.arrange((play) => play.patch("creatures", ana.id, { armor: "heavy", wards: 1 }));
  strike(skipTo(table, turnkey).dice(3, 3));
  expect(body(ana).wards).toBe(1);
  strike(skipTo(table, turnkey).dice(3, 4));
  expect([body(ana).wards, jailerOf(table, "turnkey").grip]).toEqual([0, null]);
  skipTo(table, turnkey).arrange((play) => play.patch("creatures", ana.id, { exposed: 1 }));
  strike(table.dice(3, 3));
  expect(table.view(SPECTATOR).jailers[turnkey.id]).toMatchObject({ grip: ana.id, next: "take" });
});

test("T6 J3 a Jailer moves 30 feet a turn, through walls, by the path that it showed", () => {
  const table = tableWith(sketch(hall(24, 5), { walls: [[5, 0, 5, 5]] }));
  const id = table.arrange((play) => putNecromancer(play, { creature: { name: "Ana", x: 20, y: 2 } }));
  table.gm({ type: "unleashJailers" }).dice(1, 1).gm({ type: "grantLastStand", rounds: 1 });
  const jailer = acting(table).id;
  table.arrange((play) => play.patch("creatures", jailer, { x: 2, y: 2 }));
  const shown = table.view(SPECTATOR).jailers[jailer]!;
  expect(shown).toMatchObject({ quarry: id, next: "close", works: false });
  strike(table);
  expect(told(table, GM, "walked").at(-1)?.steps.slice(1)).toEqual(shown.path);
  expect(cellDistance(table.game.creatures[jailer]!, table.game.creatures[id]!)).toBe(18 - 6);
});

test("T6 a Major Action sacrifices a captive, with no wait since the last", () => {
  const { table, ana, bea, captive, knowledge } = atBay(1);
  const [first, second] = [captive("One"), captive("Two")];
  skipTo(table, ana).send(ana, { type: "sacrificeAtBay", creature: ana.id, captive: first });
  expect(table.refusal(ana, { type: "sacrificeAtBay", creature: ana.id, captive: second })).toMatch(/no Major Action/);
  endTurn(table).send(bea, { type: "sacrificeAtBay", creature: bea.id, captive: second });
  expect(knowledge()).toEqual([3, 2, 0]);
});

test("T6 one who finishes the Stone with no Laboratory escapes, and when the rounds are up the rest are taken", () => {
  const { table, ana, teach } = atBay(1);
  const stone = thresholdsOf(table.game).liche - 4;
  table.arrange((play) => editArt(play, ana.id, (art) => void Object.assign(art, { stone })));
  skipTo(teach(ana, 4), ana).dice(4, 4).send(ana, { type: "workStoneAtBay", creature: ana.id, knowledge: 4 });
  expect([fatesOf(table, SPECTATOR), table.view(SPECTATOR).veil.the.roundsLeft]).toEqual([["Ana liche"], 1]);
  followCues(endTurn(endTurn(table)));
  expect(told(table, SPECTATOR, "roundBegan")).toHaveLength(1);
  expect(fatesOf(table, SPECTATOR)).toEqual(["Ana liche", "Bea taken", "Cy taken"]);
  expect([table.game.veil.the, table.game.jailers]).toMatchObject([{ phase: "epilogue", roundsLeft: 0 }, {}]);
});

test("T6 the stand ends when nobody is left in it, or when the GM ends it", () => {
  const { table, ana, bea, cy } = atBay(5);
  for (const { id } of [ana, bea, cy]) table.gm({ type: "correctSheet", creature: id, maxEssence: 20 });
  expect([table.game.veil.the.phase, table.game.turns]).toEqual(["epilogue", {}]);
  const other = anaGripped().table;
  expect([step(other).game.veil.the.phase, other.game.turns, other.game.conditions]).toEqual(["hunt", {}, {}]);
});

test("T6 outside a last stand the Stone cannot be hurried", () => {
  const { table, ana } = founded();
  const work = { type: "workStoneAtBay", creature: ana.id, knowledge: 1 } as const;
  expect(table.refusal(ana, work)).toBe("That can be done only in a last stand.");
});

test("J2 J3 the Jailers share out the quarry by Scent, which stays secret, and the Bailiff wants the escaped dead", () => {
  let tom = "";
  const { table, ana, bea, cy } = atBay(3, (group) => {
    tom = spirit(group.table, "Old Tom");
    group.table.dice(1, 1);
  });
  const seen = table.view(bea);
  expect(Object.values(seen.jailers).map(({ quarry }) => quarry)).toEqual([ana.id, bea.id, cy.id, tom]);
  expect(seen.scents).toEqual({});
});

test("J3 J4 in the first round each works its own rule, and none grips before every Necromancer has acted", () => {
  const { table, ana, bea, cy, teach, knowledge } = atBay(3);
  for (const member of [ana, bea, cy]) teach(member, 5);
  expect(Object.values(table.game.jailers).map(({ next }) => next)).toEqual(["close", "close", "close", "close"]);
  followCues(table);
  expect(knowledge()).toEqual([4, 4, 3]);
  expect(Object.values(table.game.modifiers)).toMatchObject([{ creature: ana.id, value: -1 }]);
  const gift = { type: "giveKnowledge", creature: ana.id, target: bea.id, knowledge: 1 } as const;
  expect(table.refusal(ana, gift)).toBe("Bea is behind bars.");
  expect(jailerOf(table, "warden")).toMatchObject({ next: "grip", works: false });
});

test("J3 the Turnkey puts out the lights about it", () => {
  const { table, ana, body } = atBay(3);
  expect(body(ana).light).toBeGreaterThan(0);
  strike(table);
  expect(body(ana).light).toBe(0);
});

test("J3 the audience names a quarry, and the Jailer waits for their answer", () => {
  const { table, cy } = atBay(3);
  const { id } = jailerOf(table, "turnkey");
  table.gm({ type: "offerQuarry", jailer: id, audience: true });
  const poll = table.game.broadcast.the.poll!;
  expect(poll).toMatchObject({ question: "Whom does the Turnkey hunt next?", options: ["Ana", "Bea", "Cy"] });
  expect(cuesOf(table.game).map(({ intent }) => intent.type)).not.toContain("jailerStrikes");
  table.arrange((play) => play.announce({ type: "pollClosed", about: poll.about, votes: [1, 0, 4] }));
  table.gm({ type: "settleChoice", choice: poll.about! });
  expect(table.view(cy).jailers[id]).toMatchObject({ quarry: cy.id, named: true });
});

test("T6 each scene has its own stand, and a player gets only the Jailers of theirs", () => {
  const { table, ana, cy } = atBay(2, ({ table, cy }) => {
    table.gm({ type: "createScene", name: "The attic", backdrop: "chapel" });
    const scene = Object.values(table.game.scenes).find(({ name }) => name === "The attic")!.id;
    table.gm({ type: "sendToScene", scene, creatures: [cy.id], cut: false });
  });
  expect(Object.values(table.view(cy).jailers).map(({ quarry }) => quarry)).toEqual([cy.id, cy.id, cy.id, cy.id]);
  expect(table.known(ana)).not.toContain(Object.keys(table.view(cy).jailers)[0]);
  expect(cuesOf(table.game).filter(({ intent }) => intent.type === "jailerStrikes")).toHaveLength(2);
  const { scene } = table;
  while (table.game.turns[scene]) endTurn(table);
  expect(table.game.veil.the).toMatchObject({ phase: "stand", roundsLeft: 2 });
  expect(Object.keys(table.view(SPECTATOR).jailers)).toEqual(Object.keys(table.view(cy).jailers));
});

test("T6 all the Essence that an escape takes is bought, and undone, in one step", () => {
  const { table, ana, teach } = atBay(2);
  const points = thresholdsOf(table.game).transcendence - table.game.sheets[ana.id]!.maxEssence;
  const buying = { type: "spendKnowledge", creature: ana.id, on: "essence", points } as const;
  const { costs } = escapeOf(table.game, ana.id)!;
  expect(teach(ana, costs - 1).refusal(ana, buying)).toContain("Knowledge");
  const before = teach(ana, costs).game.sheets[ana.id];
  expect(table.send(ana, buying).game.fates[ana.id]?.fate).toBe("transcended");
  expect(table.undo().game.sheets[ana.id]).toEqual(before);
});

test("T6 a Jailer whose turn is undone waits for the GM", () => {
  const { table } = anaGripped();
  table.undo();
  expect([table.game.conditions, jailerOf(table, "bailiff").next, nextCue(table.game)]).toEqual([{}, "grip", null]);
});

test.each([1, 2, 3, 4])(
  "T6 G1 with no GM and no player, the ready last stand plays to its epilogue (seed %i)",
  (seed) => {
    const table = new LocalTable("stand", seed);
    table.gm({ type: "setRunsItself", on: true });
    expect(nextCue(table.game)).toBeNull();
    followCues(table.send(table.player("Mira"), { type: "faceJailers" }));
    expect(table.game.veil.the.phase).toBe("epilogue");
    expect(told(table, SPECTATOR, "pleaded").length).toBeGreaterThan(0);
  },
);

test("T6 one who is made for the ready last stand is near to escape, and has an Ally who gives", () => {
  const made = (template: "stand" | "demo") => {
    const table = new LocalTable(template, 1).gm({ type: "setRunsItself", on: true });
    const mira = table.player("Mira");
    table.send(mira, { type: "makeNecromancer", name: "Perrette" });
    return { table, mira, creature: Object.values(table.game.profiles).find(({ name }) => name === "Perrette")!.id };
  };
  const elsewhere = made("demo");
  expect(stoneOf(elsewhere.table.game, elsewhere.creature)).toBe(0);

  const { table, mira, creature } = made("stand");
  expect(escapeOf(table.view(mira), creature)).toEqual({ by: "stone", costs: 9, lacks: 3 });
  followCues(table.send(mira, { type: "faceJailers" }));
  table.send(mira, { type: "plead", creature }).send(mira, { type: "rollInitiative", creature });
  followCues(table);
  for (const _ of [1, 2]) followCues(endTurn(table));
  const gift = { by: table.game.profiles[creature]!.ally, kind: "gave", other: creature };
  expect(Object.values(table.game.deeds)).toContainEqual(expect.objectContaining(gift));
});
