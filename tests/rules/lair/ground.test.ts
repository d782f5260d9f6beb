import { expect, test } from "vitest";
import type { Cell } from "../../../shared/engine/values.ts";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { type IntentOf, preview } from "../../../shared/game.ts";
import { cellsBetween } from "../../../shared/map/cells.ts";
import { LAIR_KINDS } from "../../../shared/map/generator/generate.ts";
import { Random } from "../../../shared/map/generator/random.ts";
import { READY_MAP_NAMES } from "../../../shared/map/lairs/index.ts";
import { canStand } from "../../../shared/map/steps.ts";
import { EFFECT_KINDS, type EffectInput } from "../../../shared/rules/effects/effect.ts";
import { type Ground, placeGround } from "../../../shared/rules/ground/laying.ts";
import { farEndOf, zoneFrom } from "../../../shared/rules/ground/presets.ts";
import { MAX_TRIGGERS, MAX_ZONES, SCENE_WHENS, ZONE_WHENS } from "../../../shared/rules/ground/records.ts";
import { zonesIn } from "../../../shared/rules/ground/zones.ts";
import { addScene } from "../../../shared/rules/scenes/scenes.ts";
import { at, hall, sketch } from "../../support/lairs.ts";
import { Arena, BOW } from "../combat/arena.ts";

type Terms = NonNullable<Ground["zones"]>[number];
const HURT: EffectInput[] = [{ kind: "harm", amount: 2 }];
const DOOR = {
  kind: "door",
  line: [12, 0, 12, 1] as [number, number, number, number],
  open: false,
  locked: false,
} as const;

/** A hall with a hero at its west end, and a shut door to a closet at its east. */
function vault(height = 1, seed?: number) {
  const table = new Arena(sketch(hall(14, height), { portals: [DOOR], walls: [[12, 0, 12, height]] }), seed);
  const { id, seat } = table.hero("Isaut", { ...at(0, 0), scene: table.scene, weapons: [BOW] });
  const lay = (cells: Cell[], terms: Partial<Terms>) =>
    table.arrange((play) => placeGround(play, table.scene, { zones: [{ name: "The Plate", cells, ...terms }] }))
      .zones[0]!;
  const walk = (x: number, y = 0) => table.send(seat, { type: "walk", creature: id, to: at(x, y) });
  const set = (terms: Omit<IntentOf<"setTrigger">, "type" | "scene" | "name">) =>
    table.gm({ type: "setTrigger", scene: table.scene, name: "The Bell", ...terms });
  return { table, id, seat, lay, walk, set, hero: () => table.of(id), door: Object.keys(table.game.portals)[0]! };
}

test("E5 a hidden zone is in no byte until it halts a walk, and an undo hides it again", () => {
  const { table, seat, lay, walk, hero } = vault();
  const sent = () => table.known(seat) + table.known(SPECTATOR);
  const before = sent();
  const zone = lay([at(3, 0)], { hidden: true, slow: true, triggers: [{ when: "enter", once: true, effects: HURT }] });
  expect(sent()).toBe(before);
  expect(table.refusal(seat, { type: "useZone", zone, creature: hero().id })).toBe("There is no such thing here.");
  walk(8);
  expect(hero()).toMatchObject({ x: 3, endurance: 8 });
  expect(table.view(seat).zones[zone]).toMatchObject({ name: "The Plate", triggers: [{ spent: true }] });
  table.undo();
  expect([hero().x, hero().endurance, table.view(seat).zones]).toEqual([0, 10, {}]);
  walk(8);
  walk(0);
  walk(8);
  expect(hero()).toMatchObject({ x: 8, endurance: 8 });
});

test("E5 a zone that is sprung out of sight, or has no look, stays secret", () => {
  const { table, seat, lay, walk, hero } = vault();
  lay([at(13, 0)], { hidden: true, triggers: [{ when: "enter", effects: HURT }] });
  lay([at(2, 0)], { look: "none", triggers: [{ when: "enter", effects: HURT }] });
  const feral = table.npc("feral", at(12, 0));
  table.gm({ type: "walk", creature: feral, to: at(13, 0) });
  walk(5);
  expect([table.of(feral).endurance, hero().endurance, hero().x]).toEqual([3, 8, 2]);
  expect(table.known(seat) + table.known(SPECTATOR)).not.toContain("The Plate");
});

test("E5 of an open zone a player gets only the explored cells, and what would befall a body", () => {
  const { table, seat, lay } = vault();
  const effects: EffectInput[] = [...HURT, { kind: "tell", text: "A secret" }, { kind: "send", cell: at(13, 0) }];
  const zone = lay([at(11, 0), at(13, 0)], {
    knownTo: ["ghouls"],
    triggers: [
      { when: "enter", effects },
      { when: "word", effects },
    ],
  });
  expect(table.view(seat).zones[zone]).toMatchObject({
    cells: [at(11, 0)],
    knownTo: [],
    triggers: [{ effects: [{ kind: "harm" }, { kind: "send", cell: null }] }],
  });
});

test("E5 a search finds what is hidden within 15 feet, and a failed one reads like an empty one", () => {
  const { table, id, seat, lay } = vault();
  const [near] = [3, 4].map((x) => lay([at(x, 0)], { hidden: true }));
  table.dice(1, 1).send(seat, { type: "searchGround", creature: id });
  expect([table.told("nothingFound", seat).length, table.view(seat).zones]).toEqual([1, {}]);
  table.dice(5, 5).send(seat, { type: "searchGround", creature: id });
  expect(Object.keys(table.view(seat).zones)).toEqual([near]);
});

test("E5 a push and a walk together are halted too, and a mover who is felled on the way makes no attack", () => {
  const { table, id, lay } = vault(2);
  const pit = cellsBetween(at(3, 0), at(3, 1));
  lay(pit, { hidden: true, triggers: [{ when: "enter", by: "ghouls", effects: [{ kind: "harm", amount: 3 }] }] });
  const [a, b] = [table.npc("feral", at(2, 0)), table.npc("feral", at(1, 1))];
  lay([at(0, 0)], { name: "Gust", triggers: [{ when: "word", on: "burst", effects: [{ kind: "push", feet: 30 }] }] });
  table.gm({ type: "moveCreatures", moves: [{ creature: b, to: at(8, 1) }] });
  table.gm({ type: "fireTrigger", holder: zonesIn(table.game, table.scene)[0]!.id });
  expect(table.of(a)).toMatchObject({ x: 3, endurance: 2 });
  table.gm({ type: "moveCreatures", moves: [{ creature: a, to: at(8, 0) }] });
  table.gm({ type: "walkTogether", creatures: [a, b], to: at(1, 1) });
  expect([a, b].map((it) => [table.of(it).x, table.of(it).endurance])).toEqual([
    [3, 0],
    [3, 2],
  ]);
  table.gm({ type: "moveCreatures", moves: [{ creature: b, to: at(8, 1) }] });
  table.gm({ type: "attack", creature: b, target: id });
  expect([table.of(b).state, table.told("actionRoll")]).toEqual(["dead", []]);
});

test("E5 slow ground takes twice the feet, paths go round it and round known traps, and cover is −2 to a shot", () => {
  const { table, id, seat, lay } = vault(3);
  const planned = (x: number) => {
    const it = preview(table.view(seat), seat, { type: "walk", creature: id, to: at(x, 0) });
    return it.ok ? it.value : expect.fail(it.reason);
  };
  lay(cellsBetween(at(1, 0), at(2, 2)), { look: "water", slow: true });
  lay([at(5, 0)], { triggers: [{ when: "enter", effects: HURT }] });
  lay([at(7, 0)], { look: "mire", slow: true });
  expect(planned(3).feet).toBe(25);
  expect(planned(9).feet).toBe(55);
  expect(planned(9).steps).not.toContainEqual(at(5, 0));
  const straight = { type: "walk", creature: id, to: at(6, 0), path: cellsBetween(at(1, 0), at(6, 0)) } as const;
  expect(preview(table.view(seat), seat, straight).ok).toBe(true);
  lay([at(4, 2)], { look: "cover", cover: true });
  const target = table.npc("feral", at(4, 2));
  const shot = { type: "attack", creature: id, target, auto: true } as const;
  expect(preview(table.view(seat), seat, shot)).toMatchObject({ value: { bonuses: [{ source: "cover", value: -2 }] } });
  table.fight(id, target).dice(5, 5).send(seat, shot);
  expect(table.told("actionRoll")).toMatchObject([{ total: 8 }]);
  expect(table.refusal(seat, { type: "walk", creature: id, to: at(8, 0) })).toBe(
    "That takes 50 feet, and Isaut has 40 left.",
  );
});

test("E5 leaving a zone, starting a turn in one, using a prop and opening a door each set off their trigger", () => {
  const { table, id, seat, lay, walk, set, hero, door } = vault(2);
  const feral = table.npc("feral", at(4, 1));
  lay([at(0, 0)], { triggers: [{ when: "leave", effects: HURT }] });
  walk(2);
  expect(hero()).toMatchObject({ x: 1, endurance: 8 });
  lay([at(1, 0)], { triggers: [{ when: "turn", effects: HURT }] });
  table.fight(id, feral);
  expect(hero().endurance).toBe(6);
  const zone = lay([at(3, 1)], zoneFrom("brazier", [at(3, 1)]));
  table.send(seat, { type: "useZone", zone, creature: id });
  expect([hero().endurance, table.of(feral).endurance, table.game.combatants[id]!.minor]).toEqual([6, 3, 0]);
  table.gm({ type: "endFight", scene: table.scene });
  expect(table.refusal(seat, { type: "useZone", zone, creature: id })).toMatch(/can do nothing with/);
  set({ when: "door", door, on: "doer", effects: HURT });
  table.send(seat, { type: "useDoor", portal: door, creature: id, action: "open" });
  expect(hero().endurance).toBe(4);
});

test("E5 rounds, clocks, falls, a beaten side and the GM's word work on a stage, and go with their scene", () => {
  const table = new Arena();
  const { scene } = table;
  const [a, b, zealot] = [table.npc(), table.npc(), table.npc("zealot")];
  table.gm({ type: "addClock", name: "The rite", threshold: 2, open: true });
  const clock = Object.keys(table.game.gmClocks)[0]!;
  const triggers: Ground["triggers"] = [
    { name: "tick", when: "everyRound", effects: [{ kind: "clock", clock }] },
    { name: "third", when: "round", round: 3 },
    { name: "full", when: "clock", clock, among: "ghouls", effects: [{ kind: "harm", amount: 9 }] },
    { name: "one falls", when: "falls", creature: b },
    { name: "rout", when: "beaten", by: "ghouls" },
    { name: "word", when: "word", once: true },
  ];
  const holder = table.arrange((play) => placeGround(play, scene, { triggers })).triggers.at(-1)!;
  table.fight(zealot, a, b).next(4).gm({ type: "fireTrigger", holder });
  const fired = table
    .entries()
    .flatMap((it) => (it.kind === "triggerFired" || it.kind === "secretCause" ? it.name : []));
  expect(fired.toSorted()).toEqual(["full", "one falls", "rout", "third", "tick", "tick", "tick", "word"]);
  expect(table.refusal(GM, { type: "fireTrigger", holder })).toBe("word has fired already.");
  const other = table.arrange((play) => addScene(play, "Elsewhere"));
  table.gm({ type: "cutToScene", scene: other }).gm({ type: "deleteScene", scene });
  expect(table.game.triggers).toEqual({});
});

test("E5 a trigger that asks halts the walk, stays hidden, and fires only on the GM's yes", () => {
  const { table, seat, lay, walk, hero } = vault();
  lay([at(2, 0)], { hidden: true, triggers: [{ when: "enter", asks: true, effects: HURT }] });
  const answer = (fires: boolean) =>
    ({ type: "answerTrigger", asked: Object.keys(table.game.askedTriggers)[0]!, fires }) as const;
  walk(5).gm(answer(false));
  expect(hero()).toMatchObject({ x: 2, endurance: 10 });
  walk(1);
  walk(5);
  expect(table.known(seat)).not.toContain("The Plate");
  const yes = answer(true);
  expect([table.gm(yes).refusal(GM, yes), hero().endurance]).toEqual(["That has been answered.", 8]);
});

test("E5 stairs send one of a split party to another scene, and those who stay learn nothing of it", () => {
  const { table, lay, walk, hero } = vault(2);
  const stayer = table.hero("Bea", { ...at(0, 1), scene: table.scene });
  const scene = table.arrange((play) => addScene(play, "The Undercroft"));
  lay([at(2, 0)], { look: "stairs", triggers: [{ when: "enter", effects: [{ kind: "send", scene }] }] });
  walk(2);
  expect(hero().scene).toBe(scene);
  expect(JSON.stringify(table.view(stayer.seat).zones)).not.toContain(scene);
});

test("E5 a chain of triggers that feed each other ends, and the GM is told", () => {
  const { table, set, door } = vault();
  set({
    when: "door",
    effects: [
      { kind: "door", deed: "shut", door },
      { kind: "door", deed: "open", door },
    ],
  });
  table.gm({ type: "setPortal", portal: door, open: true });
  expect([table.told("triggerFired").length, table.told("chainCut").length]).toEqual([8, 1]);
});

test("E5 limits are refused in words", () => {
  const { table } = vault();
  const { scene } = table;
  const zone = { name: "One", cells: [at(1, 0)] };
  const why = (terms: Partial<Terms>) => table.refusal(GM, { type: "setZone", scene, ...zone, ...terms });
  expect(why({ cells: [at(14, 0)] })).toBe("That lies off the map.");
  expect(why({ cells: cellsBetween(at(0, 0), at(20, 20)) })).toMatch(/more than 400 cells/);
  expect(why({ look: "none", slow: true })).toMatch(/need a look/);
  const trigger = { name: "One", when: "word" } as const;
  table.arrange((play) =>
    placeGround(play, scene, { zones: Array(MAX_ZONES).fill(zone), triggers: Array(MAX_TRIGGERS).fill(trigger) }),
  );
  expect(why({})).toBe("A map holds at most 300 zones.");
  expect(table.refusal(GM, { type: "setTrigger", scene, ...trigger })).toMatch(/at most 50 triggers/);
});

test("E5 ready and generated lairs have ground, and each tunnel comes out at another's mouth", () => {
  const sources = [
    ...READY_MAP_NAMES.slice(0, 4).map((map) => ({ from: "ready", map }) as const),
    ...LAIR_KINDS.map((kind) => ({ from: "generated", kind, size: "medium", seed: "moth" }) as const),
  ];
  for (const source of sources) {
    const table = new Arena();
    const { scene } = table.gm({ type: "layMap", source, scene: table.scene });
    const tunnels = zonesIn(table.game, scene).filter(({ look }) => look === "tunnel");
    const mouths = tunnels.flatMap(({ cells }) => cells);
    expect(tunnels.length, JSON.stringify(source)).toBeGreaterThanOrEqual(2);
    expect(tunnels.map(farEndOf)).toEqual(expect.arrayContaining(mouths));
    expect(mouths.every((it) => canStand(table.game, scene, it))).toBe(true);
  }
});

test.for([1, 2, 3, 4, 5, 6, 7, 8])("E5 random triggers never hang, crash or half apply (seed %i)", (seed) => {
  const random = new Random(`ground ${seed}`);
  const { table, id, door } = vault(4, seed);
  const { scene } = table.gm({ type: "addClock", name: "Doom", threshold: 2, open: true });
  const clock = Object.keys(table.game.gmClocks)[0]!;
  const anywhere = () => at(random.between(0, 11), random.between(0, 3));
  const effect = (): EffectInput => {
    const fields = {
      clock,
      door,
      by: random.pick([-2, 1, 2]),
      deed: random.pick(["open", "shut"]),
      end: random.chance(0.5),
    };
    return { kind: random.pick(EFFECT_KINDS), ...fields, cell: anywhere(), amount: 3, failure: HURT } as EffectInput;
  };
  const trigger = () => ({
    when: random.pick([...ZONE_WHENS, "enter", ...SCENE_WHENS] as const),
    on: random.pick(["doer", "zone", "burst", "scene"] as const),
    ...{ once: random.chance(0.3), asks: random.chance(0.15), effects: [effect(), effect(), effect()] },
  });
  const zone = () => ({
    name: "Z",
    cells: [anywhere(), anywhere()],
    hidden: random.chance(0.5),
    slow: random.chance(0.3),
    triggers: [trigger(), trigger()],
  });
  const { zones } = table.arrange((play) => placeGround(play, scene, { zones: Array.from({ length: 14 }, zone) }));
  const cast = [
    id,
    ...[3, 5, 7, 9].map((x) => table.npc(x < 6 ? "feral" : "zealot", { ...at(x, 2), maxEndurance: 30, endurance: 30 })),
  ];
  let accepted = 0;
  for (let step = 0; step < 60; step++) {
    const [before, creature, holder] = [table.game, random.pick(cast), random.pick(zones)];
    const turn = before.turns[scene]?.key;
    const intent = random.pick([
      { type: "walk", creature, to: anywhere() },
      { type: "walkTogether", creatures: cast, to: anywhere() },
      { type: "attack", creature, target: random.pick(cast), auto: true, shove: random.chance(0.5) },
      { type: "useZone", creature, zone: holder },
      { type: "fireTrigger", holder },
      { type: "answerTrigger", asked: Object.keys(before.askedTriggers)[0] ?? holder, fires: true },
      turn ? { type: "endTurn", scene, turn } : { type: "startFight", scene, initiative: "roll" },
    ] as IntentOf<"walk">[]);
    const isPlanned = preview(table.view(GM), GM, intent).ok;
    // A refusal after the plan would have come from the middle of a chain.
    expect(table.refusal(GM, intent) === null).toBe(isPlanned);
    if (isPlanned) accepted++;
    if (table.game.creatures === before.creatures || !random.chance(0.3)) continue;
    const { creatures, zones: now, askedTriggers } = table.undo().game;
    expect([creatures, zonesIn({ zones: now }, scene), askedTriggers]).toEqual([
      before.creatures,
      zonesIn(before, scene),
      before.askedTriggers,
    ]);
  }
  expect(accepted).toBeGreaterThan(10);
});
