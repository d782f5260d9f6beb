import { expect, test } from "vitest";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { cuesOf } from "../../shared/game.ts";
import { LocalTable } from "../support/local-table.ts";

function asked(terms: object = {}) {
  const table = new LocalTable("demo", 1);
  const ids = Object.values(table.game.profiles).map(({ id }) => id);
  const players = ids.slice(0, 3).map((id, index) => table.player(`Player ${index}`, id));
  table.gm({
    type: "setChoice",
    scene: table.scene,
    question: "Which way?",
    options: [
      { label: "The ledge", effects: [{ kind: "tell", text: "It holds." }] },
      { label: "The water", effects: [{ kind: "harm", amount: 3 }] },
    ],
    ...terms,
  });
  table.gm({ type: "offerChoice", choice: Object.keys(table.game.choices).at(-1)! });
  const choice = Object.keys(table.game.openChoices)[0]!;
  const endurance = () => ids.map((id) => table.game.creatures[id]!.endurance);
  return { table, players, choice, endurance };
}

test("the party's vote ends with its last ballot, and nobody sees what an answer will do", () => {
  const { table, players, choice, endurance } = asked();
  for (const viewer of [players[0]!, SPECTATOR]) {
    expect(table.known(viewer)).toContain("The ledge");
    expect(table.known(viewer)).not.toContain("It holds");
  }
  table.send(players[0]!, { type: "choose", choice, option: 0 });
  table.send(players[0]!, { type: "choose", choice, option: 1 });
  table.send(players[1]!, { type: "choose", choice, option: 1 });
  expect(endurance()).toEqual([10, 10, 10, 10]);
  table.send(players[2]!, { type: "choose", choice, option: 0 });
  expect(endurance()).toEqual([7, 7, 7, 7]);
  expect(table.refusal(players[2]!, { type: "choose", choice, option: 0 })).toBe("That has been decided already.");
  expect(table.undo().game.openChoices[choice]!.ballots).toHaveLength(2);
});

test("a secret choice is each one's own", () => {
  const { table, players, choice, endurance } = asked({ by: "each", privately: true });
  expect(Object.keys(table.view(players[0]!).openChoices)).toEqual([choice]);
  expect(table.refusal(players[1]!, { type: "choose", choice, option: 1 })).not.toBeNull();
  table.send(players[0]!, { type: "choose", choice, option: 1 });
  expect(endurance()).toEqual([7, 10, 10, 10]);
  expect(table.known(SPECTATOR)).not.toContain("Which way?");
});

test("the audience's answer stands after the delay, the vote and the GM's time to overrule it", () => {
  const { table, choice, endurance } = asked({ by: "gm" });
  table.gm({ type: "setBroadcast", delay: 60 }).gm({ type: "handToAudience", choice });
  const poll = table.game.broadcast.the.poll!.id;
  expect(cuesOf(table.game)).toEqual([{ afterMs: 85_000, intent: { type: "stopPoll", poll } }]);
  table.gm({ type: "closePoll", poll, votes: [1, 4] });
  expect(cuesOf(table.game)).toEqual([{ afterMs: 8000, intent: { type: "settleChoice", choice } }]);
  table.gm({ type: "settleChoice", choice });
  expect(endurance()).toEqual([7, 7, 7, 7]);
  table.undo().gm({ type: "choose", choice, option: 0 });
  expect(endurance()).toEqual([10, 10, 10, 10]);
});

test("a poll goes when its choice is undone", () => {
  const { table, choice } = asked();
  table.gm({ type: "handToAudience", choice }).undo();
  expect([table.game.openChoices, table.game.broadcast.the.poll]).toEqual([{}, null]);
});

/** Only the first Necromancer, whom the first player has, lacks the price of the second answer. */
function priced() {
  const options = [
    { label: "Nothing" },
    { label: "The pages", effects: [{ kind: "score", score: "knowledge", by: -3 }] },
    { label: "Blood", effects: [{ kind: "harm", amount: 3 }] },
  ];
  const group = asked({ options });
  const { table } = group;
  for (const [index, creature] of Object.keys(table.game.profiles).entries())
    table.gm({ type: "correctSheet", creature, knowledge: index === 0 ? 2 : 3 });
  return { ...group, knowledge: () => Object.values(table.game.sheets).map((it) => it.knowledge) };
}

test("neither the GM nor the party can pick an answer that someone cannot pay for", () => {
  const { table, players, choice, knowledge } = priced();
  const pages = { type: "choose", choice, option: 1 } as const;
  expect(table.refusal(GM, pages)).toBe("That answer cannot be paid for.");
  expect(table.refusal(players[0]!, pages)).toBe("That answer cannot be paid for.");
  expect(table.view(players[1]!).openChoices[choice]).toMatchObject({ unpaid: [], refused: [] });
  table.send(players[0]!, { ...pages, option: 2 });
  for (const player of players.slice(1)) table.send(player, pages);
  expect(table.view(players[1]!).openChoices[choice]).toMatchObject({ unpaid: [], refused: [1] });
  expect(table.refusal(players[1]!, pages)).toBe("That answer cannot be paid for.");
  for (const player of players.slice(1)) table.send(player, { ...pages, option: 0 });
  expect([table.game.openChoices, knowledge()]).toEqual([{}, [2, 3, 3, 3]]);
});

test.each([
  [[1, 5, 2], 2],
  [[0, 5, 0], null],
])("the audience's votes %j for an answer that cannot be paid for are passed over", (votes, verdict) => {
  const { table, choice } = priced();
  table.gm({ type: "handToAudience", choice });
  table.gm({ type: "closePoll", poll: table.game.broadcast.the.poll!.id, votes });
  expect(table.view(SPECTATOR).openChoices[choice]).toMatchObject({ unpaid: [], refused: [1], verdict });
});
