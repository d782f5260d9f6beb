import { expect, onTestFinished, test, vi } from "vitest";
import { sentenceOf } from "../../../client/words/index.ts";
import { CueTimer } from "../../../server/rooms/cue-timer.ts";
import { GM, SERVER, SPECTATOR } from "../../../shared/engine/viewer.ts";
import { cuesOf } from "../../../shared/game.ts";
import { actingIn } from "../../../shared/rules/combat/order.ts";
import { addScene } from "../../../shared/rules/scenes/scenes.ts";
import { Arena } from "./arena.ts";

/** In each of two scenes, a Feral has the turn against a Necromancer. */
function split() {
  const table = new Arena(undefined, 1);
  const scenes = [table.scene, table.arrange((play) => addScene(play, "The Sewer"))];
  const fights = scenes.map((scene, index) => {
    const hero = table.hero(["Isaut", "Odo"][index]!, { scene, maxEndurance: 99 });
    const feral = table.npc("feral", { scene });
    table.gm({ type: "startFight", scene, creatures: [feral, hero.id], initiative: "set" });
    const next = () => table.gm({ type: "endTurn", scene, turn: table.game.turns[scene]!.key });
    return { scene, hero, feral, next };
  });
  return { table, crypt: fights[0]!, sewer: fights[1]! };
}

test("each fight has its own cue, and its own wait after an undo", () => {
  const { table, crypt, sewer } = split();
  const cued = () => cuesOf(table.game).map(({ intent }) => intent.scene);
  table.gm({ type: "setAutopilot", creatures: [crypt.feral, sewer.feral], on: true });
  expect(cued()).toEqual([crypt.scene, sewer.scene]);
  table.send(SERVER, cuesOf(table.game)[0]!.intent).undo();
  expect(cued()).toEqual([sewer.scene]);
  table.send(SERVER, cuesOf(table.game)[0]!.intent);
  sewer.next();
  expect(cued()).toEqual([sewer.scene]);
  expect(table.refusal(GM, { type: "resumeAutopilot", scene: sewer.scene })).toBe("The autopilot is not waiting.");
  table.gm({ type: "resumeAutopilot", scene: crypt.scene });
  expect(cued()).toEqual([crypt.scene, sewer.scene]);
});

test("C2 a round of two fights is six seconds", () => {
  const { table, crypt, sewer } = split();
  for (let turns = 0; turns < 6; turns++) for (const { next } of [crypt, sewer]) next();
  expect(table.game.clock.the.seconds).toBe(18);
});

test("the GM's chronicle names the scene whenever it goes over to another fight", () => {
  const { table, crypt, sewer } = split();
  const wait = ({ feral }, size) => table.gm({ type: "useAction", creature: feral, size });
  table.forget();
  wait(crypt, "minor");
  wait(crypt, "major");
  table.gm({ type: "endFight", scene: sewer.scene }).gm({ type: "hurtCreatures", creatures: [crypt.feral], damage: 1 });
  table.gm({ type: "endFight", scene: crypt.scene });
  const here = table.game.scenes[crypt.scene]!.name;
  expect(table.entries().map((it) => (it.kind === "fightNamed" ? it.name : it.kind))).toEqual([
    ...[here, "actionUsed", "actionUsed", "The Sewer", "fightEnded", here, "harmed", "fightEnded"],
  ]);
  for (const viewer of [crypt.hero.seat, SPECTATOR]) expect(table.known(viewer)).not.toMatch(/Sewer|fightNamed/);
});

test("a borrower learns of the turn in another scene and no more, and can go there and back", () => {
  const { table, crypt, sewer } = split();
  const { seat } = crypt.hero;
  const follow = (creature) => ({ type: "followCreature", creature }) as const;
  expect(table.view(seat).turns[sewer.scene]).toBeUndefined();
  expect(table.refusal(seat, follow(sewer.hero.id))).toBe("There is no such creature here.");
  table.gm({ type: "lendCharacter", creature: sewer.hero.id, seat: seat.seat });
  expect(actingIn(table.view(seat), sewer.scene)).toEqual([]);
  sewer.next();
  expect(actingIn(table.view(seat), sewer.scene)).toMatchObject([{ name: "Odo" }]);
  expect(table.known(seat)).not.toContain(sewer.feral);

  table.send(seat, follow(sewer.hero.id));
  expect(sentenceOf(table.entries(seat).at(-1)!)).toBe("The Sewer.");
  table.send(seat, { type: "attack", creature: sewer.hero.id, target: sewer.feral, auto: true });
  expect(table.send(seat, follow(crypt.hero.id)).view(seat).spotlight.the.scene).toBe(crypt.scene);
  table.send(seat, follow(sewer.hero.id)).gm({ type: "lendCharacter", creature: sewer.hero.id, seat: null });
  expect(Object.keys(table.view(seat).turns)).toEqual([crypt.scene]);
});

test("the server times each fight's cue by itself", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { table, crypt, sewer } = split();
  const sent: unknown[] = [];
  const timer = new CueTimer(({ scene }) => sent.push(scene));
  timer.follow(cuesOf(table.gm({ type: "setAutopilot", creatures: [sewer.feral], on: true }).game));
  const { afterMs } = cuesOf(table.game)[0]!;
  vi.advanceTimersByTime(afterMs - 1);
  timer.follow(cuesOf(table.gm({ type: "setAutopilot", creatures: [crypt.feral], on: true }).game));
  vi.advanceTimersByTime(1);
  expect(sent).toEqual([sewer.scene]);
  vi.advanceTimersByTime(afterMs);
  expect(sent).toEqual([sewer.scene, crypt.scene]);
});
