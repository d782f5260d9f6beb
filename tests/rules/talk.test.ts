import fc from "fast-check";
import { expect, test } from "vitest";
import { lineOf } from "../../client/words/index.ts";
import { GM, SERVER, SPECTATOR } from "../../shared/engine/viewer.ts";
import { LocalTable } from "../support/local-table.ts";

function company(seed?: number) {
  const table = new LocalTable("demo", seed);
  const [mira, ann, annMarie] = ["Mira", "Ann", "Ann Marie"].map((name) => table.player(name));
  const everyone = { gm: GM, mira: mira!, ann: ann!, annMarie: annMarie!, spectator: SPECTATOR };
  table.send(ann!, { type: "takeReadyMade", key: "odo" });
  /** Who gets anything of a line that Mira types. */
  const hearersOf = (text: string, more = {}) => {
    table.forget();
    table.send(mira!, { type: "say", text, ...more });
    return Object.entries(everyone).flatMap(([name, viewer]) => (table.entries(viewer).length > 0 ? name : []));
  };
  return { table, hearersOf, ...everyone };
}

test.each([
  ["/w GM I rob Odo", ["gm", "mira"]],
  ["  /W gm: I rob Odo", ["gm", "mira"]],
  ["\u200b／whisper GM I rob Odo", ["gm", "mira"]],
  ["/w ann hello", ["mira", "ann"]],
  ["/w Odo hello", ["mira", "ann"]],
  ["/w Ann, Marie is lying", ["mira", "ann"]],
  ['/w "Ann Marie" hello', ["mira", "annMarie"]],
  ["/w [Ann, GM] hello", ["gm", "mira", "ann"]],
  ["/w players hello", ["mira", "ann", "annMarie"]],
  ["/w Ann /r 2d6", ["mira", "ann"]],
  ["/gmroll 2d6", ["gm", "mira"]],
  ["/gr2d6", ["gm", "mira"]],
  ["/selfroll 2d6", ["mira"]],
  ["/me shrugs", ["gm", "mira", "ann", "annMarie", "spectator"]],
])("%j reaches %j", (text, hearers) => {
  expect(company(1).hearersOf(text)).toEqual(hearers);
});

test("a roll or an emote goes only to those who were chosen for a whisper, and leaves the open dice alone", () => {
  const { table, hearersOf, ann, annMarie } = company(1);
  const { open } = table.game.draws.the;
  expect(hearersOf("/roll 3d8", { to: ann.seat })).toEqual(["mira", "ann"]);
  expect(hearersOf("/me winks", { to: [ann.seat, annMarie.seat] })).toEqual(["mira", "ann", "annMarie"]);
  expect(table.entries(ann)).toMatchObject([{ whisperTo: "Ann, Ann Marie", manner: "emote", text: "winks" }]);
  expect(table.game.draws.the.open).toBe(open);
});

test("the roller of a blind roll gets no dice", () => {
  const { table, hearersOf, mira } = company(1);
  hearersOf("/blindroll 2d6 stealth");
  expect(table.entries(mira).map(({ kind, dice }) => [kind, dice])).toEqual([["rolledBlind", undefined]]);
  expect(table.entries(GM)).toMatchObject([{ kind: "freeRoll", comment: "stealth" }]);
});

test.each([
  ["/shrug", "There is no command /shrug."],
  ["/", "There is no command /."],
  ["/w", "Say to whom"],
  ["/w GM", "There is nothing to say after /w."],
  ["/w Bertrand hello", "Nobody at this table is called “Bertrand”."],
  ["/w Ann Marie is lying", "fits more than one person"],
  ["/w [Ann, Bertrand] hello", "Nobody at this table is called “Bertrand”."],
  ["/desc It rains", "Only the GM can narrate."],
  ["/r", "not understood"],
  ["/r 1d6*2", "not understood"],
  ["/r 1d6 * 2", "not understood"],
  ["/r 3d6!", "not understood"],
  ["/r 1d6+", "not understood"],
  ["/r 1d6+2*3", "not understood"],
  ["/r 21d6", "at most 20 dice"],
  ["/r 1d1001", "2 to 1000 sides"],
  ["/r 2d6kh3", "keep from 1 to 2"],
])("%j is refused", (text, reason) => {
  const { table, mira } = company(1);
  expect(table.refusal(mira, { type: "say", text })).toContain(reason);
});

test.each([
  ["/r 1d20+6 dex check", [11], "rolls 1d20: dex check", "+ 6 = 17"],
  ["/r D20+5+D6", [11, 3], "rolls 1d20 + 1d6", "+ 5 = 19"],
  ["/roll 1d6 1d20", [4, 11], "rolls 1d6 + 1d20", "= 15"],
  ["/r 4d6kh3", [2, 6, 2, 5], "rolls 4d6 (best 3)", "→ 2 + 6 + 5 = 13"],
  ["/r 2d20kl − 1 # sneak", [17, 4], "rolls 2d20 (worst 1): sneak", "→ 4 − 1 = 3"],
  ["/r 4d6dl1", [1, 2, 3, 4], "rolls 4d6 (best 3)", "→ 2 + 3 + 4 = 9"],
  ["/r 1d8[fire]-1d4", [5, 2], "rolls 1d8 − 1d4: fire", "→ 5 − 2 = 3"],
  ["/r ２d６", [1, 2], "rolls 2d6", "= 3"],
  ["/r d100", [73], "rolls 1d100", "= 73"],
  ["/r d%", [73], "rolls 1d100", "= 73"],
  ["/r 1d3", [3], "rolls 1d3", "= 3"],
  ["/r 2d6 3 arrows", [1, 2], "rolls 2d6: 3 arrows", "= 3"],
  ["/r 2d6 - to hit", [1, 2], "rolls 2d6: to hit", "= 3"],
  ["/r 2d6+1 d'Artagnan", [1, 2], "rolls 2d6: d'Artagnan", "+ 1 = 4"],
])("%j is rolled", (text, faces, words, sum) => {
  const { table, mira } = company();
  table.dice(...faces).send(mira, { type: "say", text });
  expect(lineOf(table.entries(SPECTATOR).at(-1)!)).toMatchObject({ text: words, sum });
});

test("no line that starts with a slash is said as it was typed", () => {
  const { table, mira } = company(1);
  const parts = fc.constantFrom("w", "r", "me", "gm", "Ann", " ", " ", "d", "6", "+", "[", "]", '"', "/", "kh", "\n");
  const property = fc.property(fc.array(parts, { maxLength: 8 }), (tail) => {
    const text = `/${tail.join("")}`.trim();
    table.forget();
    table.refusal(mira, { type: "say", text });
    expect(table.news.filter(({ entry }) => entry.kind === "said" && entry.text === text)).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 1500 });
});

test("S1 during a pause a player can whisper but not roll", () => {
  const { table, mira } = company(1);
  table.send(mira, { type: "setPaused", paused: true });
  expect(table.refusal(mira, { type: "say", text: "/w gm a word?" })).toBeNull();
  expect(table.refusal(mira, { type: "say", text: "/r 2d6" })).toBe("Play is paused.");
});

const arrive = (table: LocalTable, name: string, seat = `s_${Object.keys(table.game.seats).length}`) =>
  table.refusal(SERVER, { type: "addSeat", seat, name });
const namesAt = (table: LocalTable, knocking = false) =>
  Object.values(table.game.seats).flatMap((seat) => (seat.knocking === knocking ? seat.name : []));

test.each(["GM", "gm", "G.M.", "ＧＭ", "G\u200bM", "The GM", "Game Master", "\u200b", "\u3164", "\u2800\u0301"])(
  "nobody joins as %j, or takes that name later",
  (name) => {
    const { table, mira } = company();
    expect(arrive(table, name)).toMatch(/kept for the GM|others can see/);
    expect(table.refusal(mira, { type: "editSeat", seat: mira.seat, name })).toMatch(/kept for the GM|others can see/);
  },
);

test("a name that is taken gets a number", () => {
  const { table, ann } = company();
  for (const name of ["mira", "Mi\u200bra", "李", "🦇"]) expect(arrive(table, name)).toBeNull();
  table.send(ann, { type: "editSeat", seat: ann.seat, name: "Mira" });
  expect(namesAt(table)).toEqual(["GM", "Mira", "Mira 4", "Ann Marie", "mira 2", "Mi\u200bra 3", "李", "🦇"]);
});

test("after a removal newcomers knock, knocks take no seats, and unlocking lets in as many as fit", () => {
  const { table, mira } = company();
  table.gm({ type: "removeSeat", seat: mira.seat });
  for (let count = 0; count < 30; count++) expect(arrive(table, "Ann", `s_k${count}`)).toBeNull();
  expect([namesAt(table).length, namesAt(table, true).length]).toEqual([3, 30]);
  table.gm({ type: "editTable", locked: false });
  expect([new Set(namesAt(table)).size, namesAt(table, true).length]).toEqual([24, 9]);
  expect(table.refusal(GM, { type: "admitSeat", seat: "s_k29" })).toBe(
    "All 24 seats are taken. Remove a player first.",
  );
  table.gm({ type: "turnAllAway" });
  expect([namesAt(table).length, namesAt(table, true).length]).toEqual([24, 0]);
});
