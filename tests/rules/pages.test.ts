import { expect, test } from "vitest";
import { SPECTATOR } from "../../shared/engine/viewer.ts";
import { nextHolders } from "../../shared/rules/pages/page.ts";
import { piecesOn } from "../../shared/rules/pages/pieces.ts";
import { MAX_ON_PAGE } from "../../shared/rules/pages/records.ts";
import { scenesInOrder } from "../../shared/rules/scenes/scenes.ts";
import { LocalTable } from "../support/local-table.ts";

function written() {
  const table = new LocalTable();
  const { scene } = table;
  const [ada, ben] = [table.player("Ada", table.creature("Odo")), table.player("Ben", table.creature("Isaut"))];
  table.gm({ type: "writePage", scene, title: "SECRET title", notes: "SECRET notes" });
  table.gm({ type: "writePassage", scene, cue: "SECRET cue", text: "The door is ajar." });
  table.gm({ type: "writeClue", scene, cue: "SECRET way", text: "The mud is red." });
  table.gm({ type: "writeHandout", scene, title: "A letter", text: "Come at moonset." });
  const [passage, clue] = [Object.keys(table.game.passages)[0]!, Object.keys(table.game.clues)[0]!];
  return { table, scene, ada, ben, passage, clue };
}

test("nothing of a page reaches anyone else until it is read or revealed, and then only its words", () => {
  const { table, scene, ada, ben, passage, clue } = written();
  for (const viewer of [ada, SPECTATOR]) expect(table.known(viewer)).not.toMatch(/SECRET|ajar|mud is|moonset/);
  expect(table.refusal(ada, { type: "readPassage", passage })).toMatch(/GM/);
  table.gm({ type: "readPassage", passage });
  table.gm({ type: "revealClue", clue, open: false, seats: [ada.seat] });
  expect(table.game.passages[passage]!.read).toBe(true);
  expect(table.known(SPECTATOR)).toContain("ajar");
  expect(table.view(ada).clues[clue]).toMatchObject({ text: "The mud is red.", scene: null, seats: [] });
  for (const viewer of [ben, SPECTATOR]) expect(table.known(viewer)).not.toContain("mud is");
  table.gm({ type: "revealClue", clue });
  table.gm({ type: "shareHandout", handout: table.game.pages[scene]!.handouts[0]!, seats: [], open: true });
  for (const viewer of [ben, SPECTATOR]) expect(table.known(viewer)).toMatch(/(?=.*mud is)(?=.*moonset)/s);
  for (const viewer of [ada, ben, SPECTATOR]) expect(table.known(viewer)).not.toContain("SECRET");
});

test("E1 an effect reads a passage once, and reveals a clue once", () => {
  const { table, scene, ben, passage, clue } = written();
  const effects = [{ kind: "passage", passage } as const, { kind: "clue", clue } as const];
  table.gm({ type: "setTrigger", scene, name: "The latch", when: "word", effects });
  for (const _ of [1, 2]) table.gm({ type: "fireTrigger", holder: Object.keys(table.game.triggers)[0]! });
  const kinds = table.entries(ben).map(({ kind }) => kind);
  expect(kinds.filter((it) => it === "textTold" || it === "clueRevealed")).toEqual(["textTold", "clueRevealed"]);
});

test("a deleted scene takes its page and the ways to it, and leaves what the players have learned", () => {
  const { table, scene, ada, clue } = written();
  table.gm({ type: "writeClue", scene, text: "Never found." });
  table.gm({ type: "revealClue", clue });
  table.gm({ type: "createScene", name: "Zion Lane" });
  const lane = scenesInOrder(table.game)[1]!.id;
  table.gm({ type: "moveScene", scene: lane, to: 0 });
  expect(scenesInOrder(table.game).map(({ id }) => id)).toEqual([lane, scene]);
  expect(table.known(ada)).not.toContain(lane);
  table.gm({ type: "writePage", scene: lane, next: [{ scene }] });
  table.gm({ type: "sendToScene", scene: lane, cut: true });
  table.gm({ type: "deleteScene", scene });
  expect(Object.values(table.game.pages)).toMatchObject([{ id: lane, next: [] }]);
  expect(table.game.passages).toEqual({});
  expect(Object.keys(table.game.clues)).toEqual([clue]);
  expect(table.view(ada).clues[clue]).toBeDefined();
});

test("a passage is changed a field at a time, keeps its place, and a page has a limit", () => {
  const { table, scene, passage } = written();
  for (let count = 1; count < MAX_ON_PAGE; count++) table.gm({ type: "writePassage", scene, text: `No. ${count}` });
  expect(() => table.gm({ type: "writePassage", scene, text: "More" })).toThrow("at most 30 passages");
  table.gm({ type: "movePassage", passage, to: 2 });
  table.gm({ type: "writePassage", scene, passage, cue: "Later" });
  expect(piecesOn(table.game.passages, scene)[2]).toMatchObject({ cue: "Later", text: "The door is ajar." });
});

test("new scenes are listed as they were made, whatever their names", () => {
  const { table } = written();
  for (const name of ["Zion Lane", "Abbey Yard"]) table.gm({ type: "createScene", name });
  expect(scenesInOrder(table.game).slice(1)).toMatchObject([{ name: "Zion Lane" }, { name: "Abbey Yard" }]);
});

test("while the party is split, a page gives a clue to those who are there, and only then to all", () => {
  const { table, scene, ada, ben, clue } = written();
  const reveal = () =>
    table.gm({ type: "revealClue", clue, ...nextHolders(table.game, scene, table.game.clues[clue]!) });
  table.gm({ type: "createScene", name: "Zion Lane" });
  table.gm({
    type: "sendToScene",
    scene: scenesInOrder(table.game)[1]!.id,
    creatures: table.game.seats[ben.seat]!.owns,
  });
  reveal();
  expect([ada, ben, SPECTATOR].map((it) => table.known(it).includes("mud is"))).toEqual([true, false, false]);
  reveal();
  expect(table.known(ben)).toContain("mud is");
});
