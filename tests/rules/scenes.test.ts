import { expect, test } from "vitest";
import type { SceneId } from "../../shared/engine/values.ts";
import { GM, SERVER, SPECTATOR } from "../../shared/engine/viewer.ts";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { placeBlueprint } from "../../shared/rules/lair/blueprints.ts";
import { MAX_SCENES } from "../../shared/rules/scenes/records.ts";
import { addScene } from "../../shared/rules/scenes/scenes.ts";
import { hall, sketch } from "../support/lairs.ts";
import { LocalTable } from "../support/local-table.ts";

const NECROMANCER = { kind: "necromancer", nature: "necromancer", side: "cult" } as const;
const PICTURE = "/api/tables/t/pictures/MARKER";

function party() {
  const table = new LocalTable();
  const [isaut, odo] = [table.creature("Isaut", NECROMANCER), table.creature("Odo", NECROMANCER)];
  const [ana, ben] = [table.player("Ana", isaut), table.player("Ben", odo)];
  const home = table.scene;
  table.gm({ type: "createScene", name: "The Morgue" });
  const morgue = Object.keys(table.game.scenes).find((id) => id !== home) as SceneId;
  return { table, isaut, odo, ana, ben, home, morgue };
}

test("a scene that is being prepared reaches nobody but the GM", () => {
  const { table, ana, morgue } = party();
  table.creature("Attendant", { scene: morgue });
  table.send(SERVER, { type: "placePicture", what: { use: "backdrop", scene: morgue }, url: PICTURE });
  table.gm({ type: "endScene", scene: morgue });
  for (const viewer of [ana, SPECTATOR])
    expect(table.known(viewer)).not.toMatch(new RegExp(`Morgue|Attendant|MARKER|${morgue}`));
  expect(table.known(GM)).toMatch(/MARKER/);
});

test("in a split party each player gets only their own scene, and spectators the live one", () => {
  const { table, isaut, ana, ben, home, morgue } = party();
  table.gm({ type: "setBroadcast", air: "spotlight" });
  table.gm({ type: "sendToScene", scene: morgue, creatures: [isaut] });
  const scenes = () => [ana, ben, SPECTATOR].map((viewer) => Object.keys(table.view(viewer).scenes));
  expect(scenes()).toEqual([[morgue], [home], [home]]);
  table.gm({ type: "cutToScene", scene: morgue });
  expect(scenes()).toEqual([[morgue], [home], [morgue]]);
  expect(table.known(ben)).not.toMatch(new RegExp(`Morgue|${morgue}`));
  for (const viewer of [ana, SPECTATOR])
    expect(table.entries(viewer)).toMatchObject([{ kind: "sceneOpened", name: "The Morgue" }]);
});

test("the party arrives on free cells by the entrance, with its servants and what it carries", () => {
  const { table, isaut, odo, home, morgue } = party();
  const map = sketch(hall(8, 6), { entrance: { x: 3, y: 3 }, walls: [[4, 0, 4, 6]] });
  table.arrange((play) => placeBlueprint(play, morgue, map));
  const guard = table.creature("Guard", { scene: morgue, x: 3, y: 3 });
  const servant = table.creature("Servant", { master: isaut });
  const captive = table.creature("Captive", { bound: true, carrier: servant });
  const ghoul = table.creature("Ghoul");
  table.gm({ type: "sendToScene", scene: morgue, cut: true });
  const { creatures, spotlight } = table.game;
  const standing = [guard, isaut, odo, servant].map((id) => creatures[id]!);
  expect(new Set(standing.map(({ x, y }) => `${x},${y}`)).size).toBe(4);
  for (const { scene, x, y } of standing)
    expect([scene, x >= 2 && x <= 3, Math.abs(y - 3) <= 1]).toEqual([morgue, true, true]);
  expect(creatures[captive]).toMatchObject({
    scene: morgue,
    carrier: servant,
    x: creatures[servant]!.x,
    y: creatures[servant]!.y,
  });
  expect([creatures[ghoul]!.scene, spotlight.the.scene]).toEqual([home, morgue]);
});

test("a Necromancer whom nobody has taken goes with the party, and a hidden one does not", () => {
  const { table, home, morgue } = party();
  const [free, hidden] = [false, true].map((hidden) => table.creature("Aubin", { ...NECROMANCER, hidden }));
  table.gm({ type: "sendToScene", scene: morgue });
  expect([table.game.creatures[free!]!.scene, table.game.creatures[hidden!]!.scene]).toEqual([morgue, home]);
});

test("a fight waits through a cut, and goes on without one who is sent away", () => {
  const { table, isaut, odo, home, morgue } = party();
  const ghoul = table.creature("Ghoul");
  table.gm({ type: "startFight", scene: home, creatures: [isaut, odo, ghoul], initiative: "set" });
  const { turns, encounters } = table.game;
  table.gm({ type: "cutToScene", scene: morgue });
  expect([table.game.turns, table.game.encounters]).toEqual([turns, encounters]);
  table.gm({ type: "sendToScene", scene: morgue, creatures: [isaut] });
  expect(Object.keys(table.game.combatants).sort()).toEqual([odo, ghoul].sort());
  expect(actingIn(table.game, home)).toMatchObject([{ id: odo }]);
});

test("a captive who is sent alone is no longer carried", () => {
  const { table, isaut, morgue } = party();
  const captive = table.creature("Captive", { bound: true, carrier: isaut });
  table.gm({ type: "sendToScene", scene: morgue, creatures: [captive] });
  expect(table.game.creatures[captive]).toMatchObject({ scene: morgue, carrier: null });
});

test("deleting a scene takes its map and its extras, spares the cult's Ghouls, and can be undone", () => {
  const { table, morgue } = party();
  table.arrange((play) => placeBlueprint(play, morgue, sketch(hall(4, 4))));
  const ghoul = table.creature("Ghoul", { scene: morgue });
  table.arrange((play) => play.patch("warren", "the", { ghouls: [ghoul] }));
  const porter = table.creature("Porter", { scene: morgue, nature: "human", side: "bystanders" });
  const before = table.game;
  table.gm({ type: "deleteScene", scene: morgue });
  expect(JSON.stringify(table.game)).not.toContain(morgue);
  expect([table.game.creatures[ghoul]?.scene, table.game.creatures[porter]]).toEqual([null, undefined]);
  expect(table.undo().game).toEqual(before);
});

test("what cannot be done with a scene says why", () => {
  const { table, isaut, ana, home, morgue } = party();
  expect(table.refusal(GM, { type: "deleteScene", scene: home })).toBe("Cut to another scene first.");
  expect(table.refusal(GM, { type: "sendToScene", scene: home })).toBe("They are there already.");
  expect(table.refusal(ana, { type: "sendToScene", scene: morgue })).toBe("Only the GM can do that.");
  table.gm({ type: "sendToScene", scene: morgue, creatures: [isaut] });
  expect(table.refusal(GM, { type: "deleteScene", scene: morgue })).toBe("Send Isaut to another scene first.");
  table.arrange((play) => Array.from({ length: MAX_SCENES - 2 }, () => addScene(play, "Filler")));
  expect(table.refusal(GM, { type: "createScene", name: "One more" })).toBe("A table holds at most 100 scenes.");
});

test("a handout reaches only those who hold it, and they are not told who else does", () => {
  const { table, ana, ben } = party();
  const holders = () => [ana, ben, SPECTATOR].map((viewer) => table.known(viewer).includes("MARKER"));
  const what = { use: "handout", title: "A letter", seats: [ana.seat], open: false } as const;
  table.send(SERVER, { type: "placePicture", what: { ...what, seats: [...what.seats] }, url: PICTURE });
  expect(holders()).toEqual([true, false, false]);
  expect(table.known(ben)).not.toContain("A letter");
  const handout = Object.keys(table.game.handouts)[0]!;
  table.gm({ type: "shareHandout", handout, seats: [ana.seat, ben.seat], open: false });
  expect(table.view(ben).handouts[handout]!.seats).toEqual([]);
  expect([ana, ben].map((viewer) => table.entries(viewer).length)).toEqual([1, 1]);
  table.gm({ type: "shareHandout", handout, seats: [], open: true });
  expect(holders()).toEqual([true, true, true]);
  table.gm({ type: "removeHandout", handout });
  expect(holders()).toEqual([false, false, false]);
});
