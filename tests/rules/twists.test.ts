import { expect, test } from "vitest";
import { GM, SERVER, SPECTATOR } from "../../shared/engine/viewer.ts";
import { addPerson } from "../../shared/rules/people/people.ts";
import { THEMES } from "../../shared/rules/table/themes.ts";
import { IDEAS } from "../../shared/rules/twists/ideas.ts";
import { offersIn } from "../../shared/rules/twists/offers.ts";
import type { Suggestion } from "../../shared/rules/twists/records.ts";
import { founded } from "./cult-table.ts";

function twisting() {
  const group = founded();
  const { table, ana } = group;
  const given = [
    { name: "Jehan Living", known: true },
    { name: "Guy Unmet" },
    { name: "Alis Buried", known: true, fate: "dead" },
  ] as const;
  const [living] = given.map((it) => table.arrange((play) => addPerson(play, it).id));
  const offer = () => offersIn(table.view(GM)).at(-1)!;
  const disaster = () => table.dice(1, 1).send(ana, { type: "rollMundane", creature: ana.id, task: "pick a lock" });
  const others = () => table.gm({ type: "dropTwists", offer: offer().id, again: true });
  const until = (isWanted: (it: Suggestion) => boolean) => {
    for (let tries = 0; tries < 20 && !offer().suggestions.some(isWanted); tries++) others();
    return offer().suggestions.findIndex(isWanted);
  };
  return { ...group, living: living!, offer, disaster, others, until };
}

test("H5 a Twist offers the GM alone three suggestions, which wait their turn until a dawn clears them", () => {
  const { table, ana, days, offer, disaster } = twisting();
  disaster();
  const first = offer();
  expect([first.suggestions.length, table.view(ana).twists.the]).toEqual([3, undefined]);
  disaster();
  expect(offersIn(table.game)).toMatchObject([{ id: first.id }, {}]);
  table.gm({ type: "dropTwists", offer: first.id, again: true });
  expect(offersIn(table.game)).toHaveLength(2);
  expect(table.refusal(GM, { type: "useTwist", offer: first.id, suggestion: 0 })).toBe("Those suggestions are gone.");
  days(1);
  expect(offersIn(table.game)).toEqual([]);
});

test("H3 H5 a Twist that is a crime is filed as a thing, which a plan can name", () => {
  const { table, offer, disaster, until } = twisting();
  disaster();
  const suggestion = until(({ text }) => text.includes("stitched"));
  table.gm({ type: "useTwist", offer: offer().id, suggestion });
  expect(Object.values(table.game.evidence)).toMatchObject([{ what: "the name stitched into what Ana left behind" }]);
  for (const [text, ...tags] of Object.values(IDEAS).flat())
    expect(text.includes(" | "), text).toBe(tags.includes("crime"));
});

test("H5 a Relationship's name goes to its own player, and the GM's own words to everyone", () => {
  const { table, ana, bea, offer, disaster, until } = twisting();
  disaster();
  const suggestion = until(({ text }) => text.includes("Ana's aunt"));
  table.gm({ type: "useTwist", offer: offer().id, suggestion });
  const told = (viewer = SPECTATOR) => table.entries(viewer).flatMap((it) => (it.kind === "twistTold" ? it.text : []));
  expect([told(ana), told(bea), told()].map((it) => it.join().match(/Ana's aunt|dear to Ana/g))).toEqual([
    ["Ana's aunt"],
    ["dear to Ana"],
    ["dear to Ana"],
  ]);
  disaster().gm({ type: "useTwist", offer: offer().id, suggestion: 0, text: "The lock sighs." });
  expect(told().at(-1)).toBe("The lock sighs.");
});

test("H5 the audience votes on veiled words, and never on a secret roll", () => {
  const { table, ana, offer, disaster, until } = twisting();
  table.dice(1, 1).gm({ type: "callRoll", creatures: [ana.id], secret: true });
  expect(table.refusal(GM, { type: "handTwistsToAudience", offer: offer().id })).toBe(
    "The audience did not see that roll.",
  );
  disaster();
  const index = until(({ text, agenda }) => text.includes("aunt") || agenda !== "");
  const { id, suggestions } = offer();
  table.gm({ type: "handTwistsToAudience", offer: id });
  const { poll } = table.view(SPECTATOR).broadcast.the;
  expect(poll?.options).toHaveLength(3);
  expect(table.known(SPECTATOR)).not.toMatch(/'s (aunt|scheme)/);
  table.send(SERVER, { type: "closePoll", poll: poll!.id, votes: [0, 1, 2].map((it) => Number(it === index)) });
  table.gm({ type: "settleChoice", choice: poll!.about! });
  expect(table.entries(SPECTATOR)).toContainEqual(
    expect.objectContaining({ kind: "twistTold", text: suggestions[index]!.veiled }),
  );
  expect(table.entries().filter(({ kind }) => kind === "choiceMade")).toEqual([]);
  expect(table.game.twists.the.polled).toBeNull();
});

test("H5 ten weeks bring thirty different suggestions, which name only the living and known", () => {
  const { table, days, offer } = twisting();
  const texts: string[] = [];
  for (let week = 0; week < 10; week++) {
    while (offersIn(table.game).length === 0) days(1);
    texts.push(...offer().suggestions.map(({ text }) => text));
    table.gm({ type: "dropTwists", offer: offer().id });
  }
  expect(table.game.twists.the.offered).toHaveLength(30);
  expect(texts.join()).toContain("Jehan Living");
  expect(texts.join()).not.toMatch(/Unmet|Buried|[{}]/);
});

test("H5 S1 a suggestion goes when its theme is left out or its person dies, and no other is made", () => {
  const { table, ana, living, offer, disaster, others, until } = twisting();
  disaster();
  const shown = () => offersIn(table.game).flatMap(({ suggestions }) => suggestions);
  expect(until(({ people }) => people.includes(living))).toBeGreaterThan(-1);
  table.gm({ type: "writePerson", person: living, fate: "dead" });
  expect(shown().flatMap(({ people }) => people)).not.toContain(living);
  disaster();
  expect(until(({ themes }) => themes.length > 0)).toBeGreaterThan(-1);
  for (const theme of THEMES) table.send(ana, { type: "leaveOutTheme", theme: theme.toLowerCase() });
  expect(shown().flatMap(({ themes }) => themes)).toEqual([]);
  disaster();
  for (let round = 0; round < 10; round++, others())
    expect(offer().suggestions.map(({ themes }) => themes)).toEqual([[], [], []]);
});

test("H5 G1 with no GM one suggestion is told at once", () => {
  const { table, ana, disaster } = twisting();
  table.gm({ type: "setRunsItself", on: true });
  disaster();
  expect([offersIn(table.game), table.entries(ana).filter(({ kind }) => kind === "twistTold").length]).toEqual([[], 1]);
});

test("H5 every idea fits an answer of a poll, with long names in it", () => {
  const lengths = Object.values(IDEAS).flatMap((all) =>
    all.map(([text]) => text.split(" | ")[0]!.replace(/\{\w+\}/g, "x".repeat(30)).length),
  );
  expect(Math.max(...lengths)).toBeLessThanOrEqual(200);
});
