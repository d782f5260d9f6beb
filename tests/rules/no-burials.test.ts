import { expect, test } from "vitest";
import { checkRunsAlone } from "../../server/http/host.ts";
import { NO_BURIALS } from "../../shared/content/adventures/no-burials/index.ts";
import { ofScene } from "../../shared/engine/collection.ts";
import { SPECTATOR } from "../../shared/engine/viewer.ts";
import { cardOf } from "../../shared/rules/memory/card-people.ts";
import { tokenOf } from "../../shared/rules/people/people.ts";
import { now, wallClock } from "../../shared/rules/time/calendar.ts";
import { LocalTable } from "../support/local-table.ts";

function begun() {
  const table = new LocalTable(NO_BURIALS.make(), 1);
  const player = table.player("Ada", ...Object.values(table.game.profiles).map(({ id }) => id));
  const goTo = (name: string) => {
    const scene = Object.values(table.game.scenes).find((it) => it.name.includes(name))!.id;
    table.gm({ type: "sendToScene", scene, cut: true });
    return scene;
  };
  return { table, player, goTo };
}

test("the evening starts in Canterbury with its cult, and gives nothing away", () => {
  const { table, player } = begun();
  expect(table.game.cult.the).toMatchObject({ founded: true, locus: "Canterbury" });
  for (const viewer of [player, SPECTATOR])
    expect(table.known(viewer)).not.toMatch(/Lacaze|Bunce|Goody|Duthoit|Jonas|Sukey|Stour Street/);
  for (const id of Object.values(table.game.pages).flatMap(({ people }) => people))
    expect(cardOf(table.game, id)?.secret).toContain("Wants");
  const fights = Object.values(table.game.objectives).map(({ goal }) => goal);
  expect(fights.map(({ kind }) => kind).sort()).toEqual(["capture", "protect", "stop"]);
  for (const { creature } of fights) {
    const token = table.game.creatures[creature!]!;
    expect(tokenOf(table.game, token.person!)).toMatchObject({ id: creature, endurance: token.maxEndurance });
    expect(token.face).toBe(table.game.people[token.person!]!.face);
  }
});

test("the evening needs a GM", () => expect(() => checkRunsAlone(NO_BURIALS.make())).toThrow("written for a GM"));

test("the clock keeps to the story", () => {
  const { table, goTo } = begun();
  const timeIn = (name: string) => {
    goTo(name);
    return wallClock(now(table.game));
  };
  const morning = ofScene(table.game.triggers, goTo("Ghouls' table")).find(({ name }) => name === "Friday morning")!;
  table.gm({ type: "fireTrigger", holder: morning.id });
  expect(["kitchen", "green", "loft", "Saturday"].map(timeIn)).toMatchObject([
    { day: 1, hour: 9 },
    { day: 1, hour: 17 },
    { day: 1, hour: 23 },
    { day: 2, hour: 10 },
  ]);
});

test("a Necromancer whom nobody plays is not left behind, whether out cold or with half the party", () => {
  const table = new LocalTable(NO_BURIALS.make(), 1);
  const [spare, ...played] = Object.values(table.game.profiles).map(({ id }) => id);
  table.player("Ada", ...played);
  table.gm({ type: "editCreatures", creatures: [spare!], fields: { state: "unconscious" } });
  const scene = Object.values(table.game.scenes).find(({ name }) => name === "The Ghouls' table")!.id;
  table.gm({ type: "sendToScene", scene, cut: true });
  expect(table.game.creatures[spare!]).toMatchObject({ scene, state: "up" });

  const [church, green] = ["church", "green"].map(
    (it) => Object.values(table.game.scenes).find(({ name }) => name.includes(it))!.id,
  );
  table.gm({ type: "sendToScene", scene: church!, creatures: [spare!, played[0]!] });
  table.gm({ type: "sendToScene", scene: green!, cut: true });
  expect(table.game.creatures[spare!]!.scene).toBe(green);
});

test("losing Sukey brings the cloth nearer to its end", () => {
  const { table, goTo } = begun();
  const scene = goTo("bleaching green");
  table.gm({ type: "startFight", scene, initiative: "roll" });
  table.gm({ type: "decideFight", scene, won: false });
  expect(Object.values(table.game.gmClocks).find(({ name }) => name === "The Last Inches")!.count).toBe(2);
});

test.each([
  ["Send someone up", "Judith's morning"],
  ["Cut it", "Thirty-nine bells"],
  ["Let Madame give it her life", "A thread a day"],
  ["Feed it from yourselves", "A thread a day"],
  ["Finish it, and keep it", "Forty for us"],
])("the answer %j leads to the ending %j", (answer, title) => {
  const { table, player, goTo } = begun();
  const choice = ofScene(table.game.choices, goTo("loft")).find((it) =>
    it.options.some(({ label }) => label === answer),
  )!;
  table.gm({ type: "offerChoice", choice: choice.id });
  const option = choice.options.findIndex(({ label }) => label === answer);
  table.send(player, { type: "choose", choice: Object.keys(table.game.openChoices)[0]!, option });
  expect(table.entries(player).find(({ kind }) => kind === "scoreChanged")).toMatchObject({
    about: `the answer “${answer}”`,
  });
  table.gm({
    type: "fireTrigger",
    holder: ofScene(table.game.triggers, table.scene).find(({ when }) => when === "word")!.id,
  });
  expect(table.view(player).ending.the.title).toBe(title);
});
