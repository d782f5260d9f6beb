import { expect, test } from "vitest";
import { GM, SERVER, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { nextCue } from "../../../shared/game.ts";
import { LAIR_KINDS } from "../../../shared/map/generator/generate.ts";
import { actingIn } from "../../../shared/rules/combat/order.ts";
import { LocalTable } from "../../support/local-table.ts";

function fly(table: LocalTable, most = 500) {
  let flown = 0;
  for (let cue = nextCue(table.game); cue && flown < most; cue = nextCue(table.game), flown++) {
    table.send(SERVER, cue.intent as never);
  }
  return flown;
}

/** The demo, with its Ghouls on autopilot and its ferals sharing the first slot. */
function ferals(more = 0) {
  const table = new LocalTable("demo", 3);
  if (more > 0)
    table.gm({ type: "placeCreatures", kind: "feral", scene: table.scene, at: { x: 16, y: 10 }, count: more });
  const all = Object.values(table.game.creatures).filter(({ hidden }) => !hidden);
  const pack = all.filter(({ kind }) => kind === "feral").map(({ id }) => id);
  const party = all.filter(({ kind }) => kind === "necromancer").map(({ id }) => id);
  table.gm({
    type: "startFight",
    scene: table.scene,
    creatures: [...pack, ...party],
    initiative: "set",
    grouped: true,
  });
  table.gm({ type: "setAutopilot", creatures: pack, on: true });
  return { table, pack, party, acting: () => actingIn(table.game, table.scene).map(({ id }) => id) };
}

test("it plays a shared slot together, and stops at a turn that is not its own", () => {
  const { table, party, acting } = ferals();
  expect(nextCue(table.game)!.afterMs).toBeGreaterThan(1000);
  expect(fly(table)).toBe(1);
  expect(table.entries().filter(({ kind }) => kind === "actionRoll")).toHaveLength(4);
  expect(acting()).toEqual([party[0]]);
});

test("after an undo it waits, however far back, until it is told to go on", () => {
  const { table } = ferals(14);
  fly(table);
  expect(nextCue(table.undo().game)).toBeNull();
  expect(nextCue(table.undo().game)).toBeNull();
  expect(fly(table.gm({ type: "resumeAutopilot" }))).toBe(2);
});

test("after an undo it takes up again once the turn has been played by hand", () => {
  const { table, pack, acting } = ferals();
  fly(table, 1);
  table.undo();
  do table.gm({ type: "endTurn", scene: table.scene, turn: table.game.turns[table.scene]!.key });
  while (!acting().includes(pack[0]!));
  expect(nextCue(table.game)).not.toBeNull();
});

test("the GM takes over in mid-turn, even from a move that is already on its way", () => {
  const { table, pack, acting } = ferals(4);
  fly(table, 1);
  const { intent } = nextCue(table.game)!;
  table.gm({ type: "setAutopilot", creatures: pack, on: false });
  expect(table.refusal(SERVER, intent as never)).toBe("The GM has taken over.");
  expect([nextCue(table.game), acting()]).toEqual([null, pack]);
  expect(table.refusal(GM, intent as never)).toBe("Only the server can do that.");
});

test("with everyone on it, the fight is played to its end and no further", () => {
  const table = new LocalTable("demo", 5);
  table.gm({ type: "setAutopilot", ...everyone(table) });
  table.gm({ type: "startFight", scene: table.scene });
  expect(fly(table)).toBeLessThan(200);
  const standing = Object.values(table.game.creatures).filter(({ state, hidden }) => state === "up" && !hidden);
  expect(new Set(standing.map(({ side }) => side)).size).toBe(1);
});

test.each(LAIR_KINDS)("in a generated %s no move of it is refused, and it comes to a stop", (kind) => {
  for (let seed = 0; seed < Number(process.env.LAIR_RUNS ?? 1); seed++) {
    const table = new LocalTable("demo", seed);
    const { scene } = table;
    table.gm({
      type: "layMap",
      scene,
      source: { from: "generated", kind, size: "small", seed: `${seed}` },
      pack: true,
    });
    const at = table.game.maps[scene]!.entrance;
    for (const other of ["constable", "victim", "spirit"]) table.gm({ type: "placeCreatures", kind: other, scene, at });
    table.gm({ type: "setAutopilot", ...everyone(table) }).gm({ type: "startFight", scene, grouped: seed % 2 === 0 });
    expect(fly(table, 1500)).toBeLessThan(1500);
    expect(table.entries().some((entry) => entry.kind === "died")).toBe(true);
  }
});

function everyone(table: LocalTable) {
  return { creatures: Object.values(table.game.creatures).map(({ id }) => id), on: true };
}

test("the demo offers a solo fight once, and only the GM knows who is on autopilot", () => {
  const table = new LocalTable("demo", 1);
  expect(table.view(GM).autopilot.the!.soloOffered).toBe(true);
  table.gm({ type: "startSoloFight", scene: table.scene });
  expect(table.view(GM).autopilot.the!.soloOffered).toBe(false);
  expect(Object.keys(table.view(GM).pilots)).toHaveLength(7);
  for (const viewer of [table.player("Mira"), SPECTATOR]) {
    const { pilots, flights, autopilot } = table.view(viewer);
    expect([pilots, flights, autopilot]).toEqual([{}, {}, {}]);
  }
});
