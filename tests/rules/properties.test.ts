import { expect, test } from "vitest";
import { project } from "../../server/views/project.ts";
import { changesBetween } from "../../shared/engine/changes.ts";
import { entriesFor } from "../../shared/engine/chronicle.ts";
import type { Collection, Game, View } from "../../shared/engine/game.ts";
import { GM, type Sender, SPECTATOR, type Viewer } from "../../shared/engine/viewer.ts";
import { COMMANDS, type Intent, isUndoable, rewind, run } from "../../shared/game.ts";
import { runningReel } from "../../shared/rules/broadcast/reels.ts";
import { commands as stand } from "../../shared/rules/stand/index.ts";
import { actingJailers } from "../../shared/rules/stand/strike.ts";
import { LocalTable } from "../support/local-table.ts";
import { Monkey } from "../support/monkey.ts";

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, index) => index + 1);
const TYPES = Object.entries(COMMANDS).flatMap(([type, { by }]) => (by === "server" ? [] : type));
const AT_BAY = [...Object.keys(stand), "advanceJailers", "paceJailers", "speakLastWords", "spendKnowledge"];

/** These are tried like the rest, but not played on from, since they would soon empty or end the table. */
const RUINOUS = /^(remove(Seat|Scene)|deleteScene|setPaused|setBroadcast|loadRuleset|layMap|unleashJailers)$/;

/** What a step may change for good. Dice are never unrolled, and the rest are the table's and not the game's. */
const LASTING: readonly Collection[] = [
  "seeds",
  "draws",
  "reels",
  "broadcast",
  "showings",
  "table",
  "seats",
  "links",
  "arrivals",
  "pilots",
  "autopilot",
  "veilPace",
];

interface Trial {
  readonly intent: Intent;
  readonly sender: Sender;
  readonly before: Game;
  readonly outcome: Extract<ReturnType<typeof run>, { ok: true }>["value"];
}

/** Plays the demo on with commands of every type in a shuffled order, and shows each that is taken to `check`. */
function eachTrial(
  seed: number,
  check: (trial: Trial, table: LocalTable, viewers: Viewer[]) => void,
  castOf = (game: Game): Partial<Game> => game,
): Set<string> {
  const monkey = new Monkey(seed);
  const table = new LocalTable("demo", seed);
  const players = Object.values(table.game.profiles)
    .slice(0, 2)
    .map(({ id, name }) => table.player(`${name}'s player`, id));
  table.gm({ type: "setRule", path: ["will", "enabled"], value: true });
  table.gm({ type: "placeCreatures", kind: "talker", scene: table.scene, count: 2, hidden: true });
  table.gm({ type: "createScene", name: "Prepared" });
  const taken = new Set<string>();
  const shuffled = [...TYPES, ...TYPES]
    .map((type) => ({ type, place: monkey.random() }))
    .sort((a, b) => a.place - b.place);
  const attempt = (type: string) => {
    for (let tries = 0; tries < 15; tries++) {
      const before = table.game;
      const [intent, sender] = [monkey.intent(castOf(before), type), monkey.pick([GM, GM, ...players])];
      Object.assign(table.world, { now: table.world.now + 1 });
      const outcome = run(before, table.view(sender), sender, intent, table.world);
      if (!outcome.ok) continue;
      taken.add(type);
      check({ intent, sender, before, outcome: outcome.value }, table, [GM, SPECTATOR, ...players]);
      table.game = RUINOUS.test(type) ? before : outcome.value.game;
      break;
    }
  };
  const start = table.game;
  for (const { type } of shuffled) attempt(type);

  // Much can be done only in a last stand, so what was never taken is tried again at each turn of one.
  table.game = start;
  for (const { id } of Object.values(start.profiles)) table.gm({ type: "correctSheet", creature: id, knowledge: 9 });
  table.gm({ type: "addCaptive", scene: table.scene });
  table.gm({ type: "unleashJailers" }).gm({ type: "grantLastStand", rounds: 3 });
  for (let turn = table.game.turns[table.scene]; turn; turn = table.game.turns[table.scene]) {
    const reached = table.game;
    for (const type of AT_BAY.filter((it) => !taken.has(it))) {
      attempt(type);
      table.game = reached;
    }
    const jailer = actingJailers(reached)[0]?.id;
    table.gm(
      jailer ? { type: "jailerStrikes", creature: jailer } : { type: "endTurn", scene: turn.id, turn: turn.key },
    );
  }
  return taken;
}

const differences = (one: Game, other: Game) =>
  changesBetween(one, other).filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
const lost = (one: Game, other: Game) =>
  differences(one, other).filter(({ collection }) => !LASTING.includes(collection));

test.each(SEEDS)("undo after any step gives back the game exactly, and redo the step, seed %i", (seed) => {
  const taken = eachTrial(seed, ({ intent, before, outcome: { game, news, isDeed } }, { world }) => {
    const changes = changesBetween(before, game);
    if (!isDeed && !changes.some(isUndoable)) return;
    const why = JSON.stringify(intent);
    // As the journal holds it.
    const done = JSON.parse(JSON.stringify({ changes, news }));
    const undone = rewind(game, "undo", done, world).game;
    const redone = rewind(undone, "redo", done, world).game;
    expect(lost(before, undone), why).toEqual([]);
    expect(lost(game, redone), why).toEqual([]);
    for (const it of [game, undone, redone]) {
      const { open, number } = it.gameSession.the;
      expect(runningReel(it)?.session, why).toBe(open ? number : undefined);
      const sessions = Object.values(it.reels).map(({ session }) => session);
      expect(new Set(sessions).size, why).toBe(sessions.length);
    }
  });
  expect(taken.size).toBeGreaterThan(TYPES.length / 2);
});

/** It asks for secrecy in so many words. */
const isMeantSecret = (intent: Intent) =>
  Object.entries(intent).some(
    ([field, value]) =>
      (/^(secret|concealed)$/.test(field) && value === true) || (field === "to" && /^s_/.test(`${value}`)),
  );

/** Everyone is meant to hear of these, even when they are done by someone unseen. */
const ALOUD =
  /^(say|showSheet|offerSacrifice|voteForPontiff|rollSagacity|startHaunting|rollHunt|sway|readPassage|offerChoice)$/;

const keysIn = (view: View) => new Set(Object.values(view).flatMap((records) => Object.keys(records)));

/** What the GM has and a spectator has not, so that the monkey's ids name secrets. */
function secretsOf(game: Game): Partial<Game> {
  const open = keysIn(project(game, SPECTATOR, () => ""));
  const unseen = (records: object) => Object.fromEntries(Object.entries(records).filter(([key]) => !open.has(key)));
  return Object.fromEntries(Object.entries(game).map(([name, records]) => [name, unseen(records)]));
}

test.each(SEEDS)("a secret deed changes nothing in any other viewer's view or entries, seed %i", (seed) => {
  const kept = new Set<string>();
  const check: Parameters<typeof eachTrial>[1] = ({ intent, sender, before, outcome: { game, news } }, _, viewers) => {
    const onlookers = viewers.filter(({ role, seat }) => role !== "gm" && seat !== sender.seat);
    const views = viewers
      .filter(({ role }) => role !== "gm")
      .map((viewer) => {
        const [was, is] = [before, game].map((it) => project(it, viewer, () => "")) as [Game, Game];
        return { viewer, was, is };
      });
    const known = new Set(views.flatMap(({ was, is }) => [...keysIn(was), ...keysIn(is)]));
    const named = [...keysIn(before)].filter((key) => key.includes("_") && JSON.stringify(intent).includes(`"${key}"`));
    // A scene is only where a deed is done, and a door, the turn or a cut shows whoever brings it about.
    const isUnseen =
      named.some((key) => !(key in before.scenes)) &&
      !named.some((key) => known.has(key) && !(key in before.scenes)) &&
      !ALOUD.test(intent.type) &&
      game.portals === before.portals &&
      game.spotlight === before.spotlight &&
      game.turns === before.turns;
    for (const { viewer, was, is } of views.filter((it) => onlookers.includes(it.viewer))) {
      const isConfidant = viewer.seat !== null && news.some(({ to }) => to.includes(viewer.seat));
      if (isMeantSecret(intent) ? isConfidant : !isUnseen) continue;
      kept.add(intent.type);
      expect([differences(was, is), entriesFor(news, viewer)], JSON.stringify(intent)).toEqual([[], []]);
    }
  };
  eachTrial(seed, check);
  eachTrial(seed, check, secretsOf);
  expect(kept.size).toBeGreaterThan(10);
});
