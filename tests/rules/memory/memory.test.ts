import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { MAX_NOTES_PER_SEAT } from "../../../shared/rules/memory/records.ts";
import { LocalTable } from "../../support/local-table.ts";

const note = (text: string, shared: boolean, over: { note: string; revision: number } | null = null) =>
  ({ type: "writeNote", title: "", text, shared, over }) as const;

test("sessions are numbered, and start and end in turn", () => {
  const table = new LocalTable();
  expect(table.refusal(GM, { type: "endSession" })).toBe("No session is going on.");
  expect(table.refusal(table.player("Ann"), { type: "startSession" })).toBe("Only the GM can do that.");
  table.gm({ type: "startSession" });
  expect(table.refusal(GM, { type: "startSession" })).toBe("Session 1 is still going on.");
  table.gm({ type: "endSession" }).gm({ type: "startSession" });
  expect(table.view(SPECTATOR).gameSession.the).toEqual({ number: 2, open: true });
});

test("a card is the GM's until it is shown, and its secret stays so", () => {
  const table = new LocalTable();
  const ann = table.player("Ann");
  const fields = { sort: "person", name: "Sexton", icon: "gi:spectre", text: "Digs.", secret: "MARKER" } as const;
  table.gm({ type: "writeCard", card: null, ...fields });
  const card = Object.keys(table.game.cards)[0]!;
  expect(table.known(ann)).not.toContain("Sexton");
  table.gm({ type: "showCard", card, shown: true }).gm({ type: "writeCard", card, ...fields, text: "Digs deep." });
  for (const viewer of [ann, SPECTATOR]) {
    expect(table.view(viewer).cards[card]?.text).toBe("Digs deep.");
    expect(table.known(viewer)).not.toContain("MARKER");
  }
  table.gm({ type: "discardCard", card }).undo();
  expect(table.game.cards[card]?.secret).toBe("MARKER");
});

test("a private note is shut to everyone else, the GM included, and a shared one to spectators", () => {
  const table = new LocalTable();
  const [ann, bob] = [table.player("Ann"), table.player("Bob")];
  table.send(ann, note("PRIVATE", false)).send(ann, note("SHARED", true));
  expect(table.known(ann)).toContain("PRIVATE");
  for (const viewer of [GM, bob, SPECTATOR]) expect(table.known(viewer)).not.toContain("PRIVATE");
  for (const viewer of [GM, bob]) expect(table.known(viewer)).toContain("SHARED");
  expect(table.known(SPECTATOR)).not.toContain("SHARED");
  const id = Object.keys(table.game.privateNotes)[0]!;
  expect(table.refusal(GM, { type: "burnNote", note: id })).toBe("That note is no longer there.");
  expect(table.refusal(GM, note("mine", true, { note: id, revision: 1 }))).toBe("That note is no longer there.");
});

test("of two who write in one shared note at once, the second is told and wipes out nothing", () => {
  const table = new LocalTable();
  const [ann, bob] = [table.player("Ann"), table.player("Bob")];
  table.send(ann, note("one", true));
  const over = { note: Object.keys(table.game.sharedNotes)[0]!, revision: 1 };
  expect(table.refusal(bob, note("gone", false, over))).toBe("Only its author can make a shared note private.");
  table.send(bob, note("two", true, over));
  expect(table.refusal(ann, note("three", true, over))).toBe("Someone changed this note while you were writing.");
  expect(table.game.sharedNotes[over.note]?.text).toBe("two");
  table.send(ann, note("two", false, { ...over, revision: 2 }));
  expect(table.view(bob).sharedNotes).toEqual({});
});

test("notes are outside undo, and a seat can keep only so many", () => {
  const table = new LocalTable().gm({ type: "startSession" });
  for (let count = 0; count < MAX_NOTES_PER_SEAT; count++) table.gm(note(`${count}`, count % 2 === 0));
  expect(table.refusal(GM, note("one more", false))).toMatch(/40 notes at most/);
  table.undo();
  expect(table.game.gameSession.the.open).toBe(false);
  expect(Object.keys({ ...table.game.sharedNotes, ...table.game.privateNotes })).toHaveLength(MAX_NOTES_PER_SEAT);
});
