import { expect, test } from "vitest";
import { eventually, named, useHall } from "../support/hall.ts";
import { must } from "../support/orders.ts";

const { sit, demo } = useHall();

async function asked(broadcast: object = {}) {
  const { links, gm } = await demo();
  const watcher = await sit(links.spectator);
  await must(gm, { type: "setBroadcast", ...broadcast });
  await must(gm, {
    ...{ type: "setChoice", scene: gm.view.spotlight.the.scene!, question: "Ledge or water?" },
    options: [{ label: "The ledge" }, { label: "The water", effects: [{ kind: "harm", amount: 3 }] }],
  });
  const prepared = Object.values(gm.view.choices).find(({ question }) => question === "Ledge or water?")!;
  await must(gm, { type: "offerChoice", choice: prepared.id });
  const choice = Object.keys(gm.view.openChoices)[0]!;
  await must(gm, { type: "handToAudience", choice });
  return { gm, watcher, choice, poll: gm.view.broadcast.the.poll!.id };
}

test("the room counts the audience's votes on a choice, through a curtain, and their answer is carried out", async () => {
  const { gm, watcher, choice, poll } = await asked();
  await eventually(() => watcher.vote(poll, 1)).toMatchObject({ ok: true });
  await must(gm, { type: "setBroadcast", curtain: true });
  await must(gm, { type: "stopPoll", poll });
  await must(gm, { type: "setBroadcast", curtain: false });
  await eventually(() => watcher.view.openChoices[choice]?.verdict).toBe(1);
  await must(gm, { type: "settleChoice", choice });
  await eventually(() => watcher.heard.find(({ kind }) => kind === "choiceMade")).toMatchObject({ by: "audience" });
  expect(named(gm, /Odo/).endurance).toBe(7);
});

test("a choice in a dropped stretch goes back to the table, and the audience never reads it", async () => {
  const { gm, watcher, choice } = await asked({ delay: 600 });
  await must(gm, { type: "setBroadcast", curtain: true });
  await must(gm, { type: "dropUnaired" });
  expect(gm.view.broadcast.the.poll).toBeNull();
  await must(gm, { type: "setBroadcast", curtain: false });
  await must(gm, { type: "setBroadcast", delay: 0 });
  const hear = async (text: string) => {
    await must(gm, { type: "say", text });
    await eventually(() => JSON.stringify(watcher.heard)).toContain(text);
    expect(JSON.stringify([watcher.view, watcher.heard])).not.toMatch(/ledge or water|The ledge/i);
  };
  await hear("Before the answer");
  await must(gm, { type: "choose", choice, option: 0 });
  await hear("After the answer");
});
