import { expect, test } from "vitest";
import { SPECTATOR } from "../../../shared/engine/viewer.ts";
import { chanceOfSuccesses, totalWill, willOf } from "../../../shared/rules/will/pool.ts";
import { coven, SUCCESS } from "./coven.ts";

/** Seven dice with six successes. */
const GOOD = [10, 10, 7, 9, 6, 1, 2];

function sorcerers(numbers: object = {}) {
  const it = coven();
  const { table, ana } = it;
  it.rule("will", "enabled", true);
  const edit = (fields: object) => table.gm({ type: "editWill", creature: ana.id, ...fields });
  edit(numbers);
  const trial = () => Object.keys(table.game.trials)[0]!;
  return {
    ...{ ...it, edit, trial },
    will: () => willOf(table.game, ana.id),
    focus(faces = GOOD, args: object = {}) {
      table.dice(...faces);
      it.act("focusWill", args);
    },
    claim(ritual: string, terms: object = {}) {
      it.act("claimRitual", { ritual });
      table.gm({ type: "confirmRitual", trial: trial(), ...terms });
    },
    endScene: () => table.gm({ type: "endScene", scene: table.scene }),
    nextSession: () => table.gm({ type: "startSession" }).gm({ type: "endSession" }),
  };
}

test("W1 Will casting is off until the table turns it on", () => {
  const { why, feral } = coven();
  expect(why("focusWill")).toBe("This table does not use Will casting.");
  expect(why("castByWill", { effect: "wither", target: feral })).toBe("This table does not use Will casting.");
});

test("W1 a Focus rolls Attribute + Sagacity, a 10 counts twice, and successes past 3 become Will", () => {
  const { table, focus, will, why, endScene, bea } = sorcerers();
  focus();
  expect(will().sceneWill).toBe(3);
  expect(table.entries(bea).at(-1)).toMatchObject({ successes: 6, dice: GOOD.map((face) => ({ sides: 10, face })) });
  expect(why("focusWill")).toBe("Ana has already Focused in this scene.");
  endScene();
  focus([7, 8, 9, 6, 6], { attribute: "fortitude" });
  expect(will().sceneWill).toBe(0);
  expect([chanceOfSuccesses(1, 2), chanceOfSuccesses(2, 1)]).toEqual([expect.closeTo(0.1), expect.closeTo(0.64)]);
});

test("W1 Attributes go in any order until the first roll, and none passes 5", () => {
  const { table, act, why, focus, will, ana } = sorcerers();
  const swap = { first: "fortitude", second: "force" };
  act("swapAttributes", swap);
  expect(will()).toMatchObject({ force: 2, finesse: 3, fortitude: 4, sagacity: 3 });
  focus();
  expect(why("swapAttributes", swap)).toMatch(/only the GM/);
  expect(() => table.gm({ type: "editWill", creature: ana.id, sagacity: 6 })).toThrow(/at most 5/);
});

test("W2 Will stops at 10, and goes with the scene, the fight or a rest", () => {
  const { table, focus, will, edit, endScene, days, fight, ana, feral } = sorcerers({ sceneWill: 9, sessionWill: 2 });
  focus();
  expect(will().sceneWill).toBe(10);
  const endFight = () => fight(ana.id, feral).gm({ type: "endFight", scene: table.scene });
  for (const end of [endScene, endFight, () => days(1)]) {
    edit({ sceneWill: 5 });
    end();
    expect(will()).toMatchObject({ sceneWill: 0, sessionWill: 2 });
  }
});

test("W3 a cast spends Will with no roll, adds Depravity, and lowers Defense until it wears off", () => {
  const { table, act, will, at, body, free, depravity, fight, endTurn, ana, feral } = sorcerers({
    sceneWill: 10,
    circle: 2,
  });
  fight(ana.id, feral);
  act("castByWill", { effect: "dread", strength: 5, target: ana.id });
  expect([will().sceneWill, free(), depravity(), body(ana).exposed]).toEqual([5, 10, 2, 2]);
  endTurn();
  table.dice(2, 3).gm({ type: "attack", creature: feral, target: ana.id });
  expect(body(ana).endurance).toBe(9);
  endTurn();
  expect(body(ana).exposed).toBe(1);
  act("castByWill", { effect: "wither", strength: 4, target: feral });
  expect([at(feral).endurance, body(ana).exposed]).toEqual([1, 2]);
});

test("W3 a spell needs its circle and its Will, and a sustained one or a Summoning holds Essence too", () => {
  const { table, act, why, edit, free, corpse, ana } = sorcerers({ sceneWill: 4, circle: 2 });
  const resurrect = { effect: "resurrect", target: corpse() };
  expect(why("castByWill", resurrect)).toBe("Ana is not initiated into the third circle.");
  edit({ circle: 3 });
  expect(why("castByWill", resurrect)).toBe("That takes 8 Will, and Ana has 4.");
  act("castByWill", { effect: "ward", target: ana.id });
  act("castByWill", { effect: "summon" });
  expect(free()).toBe(6);
  expect(table.entries()).toContainEqual(expect.objectContaining({ kind: "noticeDrawn", cause: "summoning" }));
  edit({ sceneWill: 8 });
  expect(why("castByWill", resurrect)).toBe("That takes 8 Essence, and Ana has 6 free.");
});

test("W4 a flurry costs 3 dice, 2 on the other roll and 1 Defense", () => {
  const { table, focus, act, why, will, body, fight, endTurn, ana, feral } = sorcerers();
  expect(why("focusWill", { flurry: "plain" })).toBe("A flurry is for a fight.");
  fight(ana.id, feral);
  focus([10, 10, 1, 1], { flurry: "plain" });
  expect([will().sceneWill, body(ana).exposed]).toEqual([1, 1]);
  expect(why("focusWill")).toBe("Ana has already Focused this turn.");
  table.dice(5, 4);
  act("attack", { target: feral });
  expect(table.entries().findLast(({ kind }) => kind === "actionRoll")).toMatchObject({ total: 7 });
  endTurn().gm({ type: "endTurn", scene: table.scene, turn: table.game.turns[table.scene]!.key });
  focus();
  expect(why("attack", { target: feral })).toBe("Ana has no Major Action left this turn.");
});

test("W4 a table option keeps spells out of a flurry, whose penalty ends with the turn", () => {
  const { table, rule, focus, why, fight, endTurn, ana, feral } = sorcerers({ sceneWill: 2 });
  const spell = { effect: "wither", target: feral };
  fight(ana.id, feral);
  focus([1, 1, 1, 1], { flurry: "plain" });
  rule("will", "flurryCast", false);
  for (const type of ["castByWill", "castSpell"]) expect(why(type, spell)).toMatch(/cannot pair a Focus with a spell/);
  rule("will", "flurryCast", true);
  expect(why("castByWill", spell)).toBeNull();
  endTurn();
  expect(table.game.modifiers).toEqual({});
});

test("W5 Shadow-Hands needs Finesse 3, holds 1 Essence for the scene, and flurries freely except with an attack", () => {
  const { table, act, why, edit, focus, cast, free, body, fight, ana, feral } = sorcerers({ finesse: 2 });
  expect(why("wakeShadowHands")).toBe("Shadow-Hands needs Finesse 3.");
  edit({ finesse: 3 });
  fight(ana.id, feral);
  expect(why("focusWill", { flurry: "shadow" })).toBe("Ana's shadow is not awake.");
  act("wakeShadowHands");
  focus(GOOD, { flurry: "shadow" });
  expect([free(), body(ana).exposed, table.game.modifiers]).toEqual([9, 0, {}]);
  expect(why("attack", { target: feral })).toBe("Shadow-Hands cannot pair a Focus with an attack.");
  cast({ effect: "mend", target: ana.id }, SUCCESS);
  table.gm({ type: "endFight", scene: table.scene });
  expect(free()).toBe(9);
});

test("W6 the GM calls for a Sagacity roll, which its player throws", () => {
  const { table, trial, ana, bea } = sorcerers();
  table.gm({ type: "callSagacity", creature: ana.id, difficulty: 5, about: "The plague" });
  expect(table.refusal(bea, { type: "rollSagacity", trial: trial() })).toBe("That is already settled.");
  expect(table.refusal(ana, { type: "dropTrial", trial: trial() })).toBe("Only the GM can take back that call.");
  table.dice(...GOOD).send(ana, { type: "rollSagacity", trial: trial() });
  expect([table.entries(bea).at(-1), table.game.trials]).toMatchObject([{ successes: 6, difficulty: 5 }, {}]);
});

test("W7 each circle brings a ritual, whose Will is outside the cap and lasts for the session", () => {
  const { table, act, why, claim, will, endScene, nextSession, bea } = sorcerers({ sceneWill: 10 });
  const ritual = "Raksi's Teachings";
  act("learnRitual", { ritual });
  expect(why("learnRitual", { ritual: "Half-Souled" })).toBe("Ana learns another ritual with the next circle.");
  claim(ritual);
  expect(totalWill(will())).toBe(13);
  endScene();
  expect([totalWill(will()), why("claimRitual", { ritual })]).toEqual([3, `${ritual} is spent for this session.`]);
  nextSession();
  expect([totalWill(will()), why("claimRitual", { ritual })]).toEqual([0, null]);
  for (const other of [bea, SPECTATOR]) {
    const { wills, trials } = table.view(other);
    expect(JSON.stringify([wills, trials, table.entries(other)])).not.toContain("Raksi");
  }
});

test("W7 Will that expires sooner is spent first, and a table can invent a ritual", () => {
  const { table, rule, act, claim, trial, will, feral } = sorcerers({ sceneWill: 1, bankedWill: 1 });
  const ritual = "Counting Crows";
  rule("will", "rituals", [{ name: ritual, when: "", least: 4, most: 4, uses: 1, per: "session", method: "claim" }]);
  act("learnRitual", { ritual });
  act("claimRitual", { ritual }).gm({ type: "dropTrial", trial: trial() });
  expect([will().sessionWill, table.game.trials]).toEqual([0, {}]);
  claim(ritual);
  act("castByWill", { effect: "wither", strength: 3, target: feral });
  expect(will()).toMatchObject({ sceneWill: 0, sessionWill: 2, bankedWill: 1 });
});

test.each([
  ["Bargain with Mara", 3],
  ["God-Machine Weaving Engine", 3],
  ["Ifrit Pact", 3],
  ["Raksi's Teachings", 3],
  ["Soul-Perfecting Elixir", 2],
  ["Student of the Heptagram", 2],
  ["Wyld Wisdom", 3],
  ["Disciple of the Void", 1],
  ["Half-Souled", 1],
  ["Skull Diarist", 3],
  ["Student of the Raiton Academy", 2],
  ["Wanaasan Exorcist", 2],
])("W8 %s gives up to %i Will", (ritual, most) => {
  const { act, claim, will, why, endScene } = sorcerers();
  act("learnRitual", { ritual });
  claim(ritual);
  endScene();
  expect([will().sessionWill, why("claimRitual", { ritual }) === null]).toEqual([most, ritual.endsWith("Void")]);
});

test.each([
  [[7, 7, 7, 1, 1, 1, 1], 2],
  [[7, 7, 1, 1, 1, 1, 1], 0],
])("W8 the Jasmine Gems ask a Sagacity roll at difficulty 3: %j", (faces, gained) => {
  const { table, act, claim, will } = sorcerers();
  act("learnRitual", { ritual: "The Jasmine Gems of Mishiko" });
  table.dice(...faces);
  claim("The Jasmine Gems of Mishiko");
  expect(will().sessionWill).toBe(gained);
});

test("W8 the Talisman banks 1 Will from a Focus, across sessions", () => {
  const { act, why, focus, claim, will, nextSession } = sorcerers();
  const ritual = "The Talisman of Ten Thousand Eyes";
  act("learnRitual", { ritual });
  expect(why("claimRitual", { ritual })).toBe(`${ritual} follows a Focus.`);
  focus();
  claim(ritual);
  expect(will()).toMatchObject({ sceneWill: 2, bankedWill: 1 });
  nextSession();
  expect(totalWill(will())).toBe(1);
});

test("W8 the Theanoan Method gives 1 Will with each of three Focuses a session", () => {
  const { act, why, focus, claim, will, endScene } = sorcerers();
  const ritual = "Theanoan Method";
  act("learnRitual", { ritual });
  for (let count = 0; count < 3; count++) {
    focus();
    claim(ritual);
    expect(why("claimRitual", { ritual })).not.toBeNull();
    endScene();
  }
  focus();
  expect([will().sessionWill, why("claimRitual", { ritual })]).toEqual([3, `${ritual} is spent for this session.`]);
});

test("W8 breaking Wyld Wisdom's taboo loses all Will and makes a Focus 2 harder for the session", () => {
  const { act, focus, claim, will, nextSession } = sorcerers({ sceneWill: 4, bankedWill: 1 });
  act("learnRitual", { ritual: "Wyld Wisdom" });
  claim("Wyld Wisdom", { will: 2, taboo: "Touch no iron" });
  expect(will()).toMatchObject({ sessionWill: 2, taboo: "Touch no iron" });
  act("breakTaboo");
  focus();
  expect(totalWill(will())).toBe(1);
  nextSession();
  focus();
  expect(totalWill(will())).toBe(3);
});

test("W3 outside a fight a lowered Defense is back after a minute", () => {
  const { table, act, body, ana } = sorcerers({ sceneWill: 10 });
  act("castByWill", { effect: "mend", target: ana.id });
  expect(body(ana).exposed).toBe(1);
  table.gm({ type: "advanceTime", unit: "minutes", amount: 1 });
  expect(body(ana).exposed).toBe(0);
});
