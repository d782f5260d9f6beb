import * as z from "zod";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, idShape, type SceneId, whole } from "../../engine/values.ts";
import { byName, creaturesIn, isAble, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isByTheBook } from "../effects/house.ts";
import { huntIn } from "../hunts/hunt.ts";
import type { HuntEnded } from "../hunts/news.ts";
import { runsItself } from "../table/no-gm.ts";
import { type Circle, circleIn, fileCrime, moveCount } from "./evidence.ts";
import { type Aftermath, MAX_QUESTIONS, MAX_TRACES, type Trace } from "./records.ts";

export const offeredIn = (view: View): Aftermath[] => view.law.the.questions.filter(({ waits }) => !waits);

function keep(play: Play, kept: Aftermath): void {
  const others = play.game.law.the.questions.filter(({ id }) => id !== kept.id);
  const isEmpty = kept.after !== "sacrifice" && kept.traces.length === 0;
  if (!isEmpty) play.patch("law", "the", { questions: [...others, kept].slice(-MAX_QUESTIONS) });
}

const drop = (play: Play, id: string): void =>
  void play.patch("law", "the", { questions: play.game.law.the.questions.filter((it) => it.id !== id) });

const begun = (play: Play, after: Aftermath["after"], { party, ...circle }: Circle): Aftermath => ({
  ...{ id: play.newId("ask"), victim: "", after, ...circle, party: [...party], traces: [], waits: null },
});

type Named = Pick<Creature, "name" | "person">;

/** Several bodies, or several witnesses, make one crime. */
function withName(view: View, old: Aftermath, sort: Trace["sort"], who: Named, points: CreatureId | null): Aftermath {
  const { name, person } = who;
  const { traces } = old;
  const index = traces.findLastIndex((it) => it.sort === sort);
  const last = traces[index];
  if (last && last.names.length < view.ruleset.the.law.perCrime)
    return {
      ...old,
      traces: traces.with(index, { ...last, names: [...last.names, name], people: [...last.people, person] }),
    };
  return {
    ...old,
    traces: [...traces, { sort, names: [name], people: [person], what: "", points, unnoticed: false }].slice(
      0,
      MAX_TRACES,
    ),
  };
}

/** Someone whom the Law would listen to, or miss. One whom no player has met could not be named to them. */
const isTownsfolk = (game: Game, { id, nature, side, hidden }: Creature): boolean =>
  nature === "human" && side !== "cult" && !hidden && !(id in game.strangers);

const underWay = (view: View, scene: SceneId): Aftermath | undefined =>
  view.law.the.questions.find(({ waits }) => waits === scene);

const firstOf = (game: Game, party: readonly CreatureId[]): CreatureId | null =>
  party.find((id) => !game.creatures[id]?.hidden) ?? null;

function noteBody(play: Play, id: CreatureId, killer: CreatureId | null): void {
  const { game } = play;
  const body = game.creatures[id];
  if (!body?.scene || !isTownsfolk(game, body)) return;
  const circle = circleIn(game, body.scene);
  if (circle.party.length === 0) return;
  const hand = killer && (game.creatures[killer]?.master ?? killer);
  const points = firstOf(game, hand && circle.party.includes(hand) ? [hand] : circle.party);
  const old = underWay(game, body.scene) ?? begun(play, "fight", circle);
  keep(play, { ...withName(game, old, "bodies", body, points), waits: body.scene });
  if (!game.turns[body.scene]) play.local(killings).add(body.scene);
}

/** The scenes in which this command has killed someone outside a fight. */
const killings = () => new Set<SceneId>();

function closeFight(play: Play, scene: SceneId, wasFought: boolean): void {
  const { game } = play;
  if (huntIn(game, scene)?.outcome === null) return;
  const circle = circleIn(game, scene);
  const old = underWay(game, scene);
  if (!old && (!wasFought || circle.party.length === 0)) return;
  const saw = (it: Creature): boolean =>
    isAble(it) || (isInPlay(it) && !it.bound && !it.carrier && it.side === "outsiders");
  const witnesses = creaturesIn(game, scene).filter((it) => isTownsfolk(game, it) && saw(it));
  if (!old && witnesses.length === 0) return;
  let whole = old ?? begun(play, "fight", circle);
  const points = whole.traces[0]?.points ?? firstOf(game, circle.party);
  for (const it of witnesses.sort(byName)) whole = withName(game, whole, "witnesses", it, points);
  keep(play, { ...whole, waits: null });
}

/** It takes in the bodies of any fight in its scene. Those who hunt by rolls never know who was watching. */
function closeHunt(play: Play, { hunters, quarry, place, scene, secret, witnesses, bodies }: HuntEnded): void {
  const { game } = play;
  const seen = circleIn(game, scene ?? game.creatures[hunters[0] as CreatureId]?.scene ?? null);
  const circle = {
    place,
    concealed: secret || seen.concealed,
    party: [...new Set([...hunters, ...(secret ? [] : seen.party)])],
  };
  const old = scene && underWay(game, scene);
  const points = old?.traces[0]?.points ?? firstOf(game, hunters);
  let whole: Aftermath = { ...(old ?? begun(play, "hunt", circle)), after: "hunt", waits: null };
  const nameOf = (id: string): string => play.get("people", id).name;
  const add = (sort: Trace["sort"], people: readonly string[]): void => {
    for (const person of people)
      if (!whole.traces.some((it) => it.people.includes(person)))
        whole = withName(game, whole, sort, { name: nameOf(person), person }, points);
  };
  add("bodies", bodies);
  add(
    "witnesses",
    witnesses.filter((id) => scene || id === quarry),
  );
  const unseen = scene ? [] : witnesses.filter((id) => id !== quarry);
  const last = {
    sort: "witnesses",
    names: unseen.map(nameOf),
    people: unseen,
    what: "",
    points,
    unnoticed: true,
  } as const;
  keep(play, unseen.length > 0 ? { ...whole, traces: [...whole.traces, last] } : whole);
}

export function closeKillings(play: Play, before: Game): void {
  if (play.game.law !== before.law) for (const scene of play.local(killings)) closeFight(play, scene, true);
  if (play.game.hunts === before.hunts) return;
  // A hunt whose quarry is forgotten has no ending to wait for.
  for (const { waits } of play.game.law.the.questions)
    if (waits && !play.game.turns[waits]) closeFight(play, waits, true);
}

/** H3. By the book, only a sacrifice is asked about (T3). */
export function noteAftermath(play: Play, event: GameEvent): void {
  const { game } = play;
  if (event.type === "veilTorn")
    play.patch("law", "the", { questions: [], raidOffered: false, held: false, visit: null });
  if (event.type === "sceneDeleted")
    for (const it of game.law.the.questions) if (it.waits === event.scene) keep(play, { ...it, waits: null });
  if (game.veil.the.unleashed) return;
  if (event.type === "sacrificed") {
    const { by, party, victim, concealed } = event;
    const asked = { ...begun(play, "sacrifice", { party, concealed, place: "" }), victim };
    keep(
      play,
      isByTheBook(game) ? asked : withName(game, asked, "missing", { name: victim, person: null }, firstOf(game, [by])),
    );
  }
  if (event.type === "encounterEnded") closeFight(play, event.scene, event.rounds > 0 && !isByTheBook(game));
  if (isByTheBook(game)) return;
  if (event.type === "huntEnded") closeHunt(play, event);
  if (event.type === "died") noteBody(play, event.creature, event.killer);
}

const findAftermath = (view: View, id: string): Aftermath =>
  offeredIn(view).find((it) => it.id === id) ?? refuse("That has been answered already.");

/** What was kept from some of the cult counts in secret, or the count would give it away. */
function count(play: Play, asked: Aftermath, chosen: readonly number[] | null): void {
  const { id, traces, concealed, victim } = asked;
  drop(play, id);
  if (traces.length === 0 && chosen?.length !== 0) moveCount(play, 1, concealed, { victim });
  for (const [index, it] of traces.entries())
    if (chosen?.includes(index) ?? true)
      fileCrime(play, it, it.points, it.unnoticed ? { ...asked, concealed: true, party: [] } : asked);
}

/** H3. With no `traces`, all of them count. */
export const countCrimes = command({
  shape: z.object({
    question: idShape,
    traces: z
      .array(whole(0, MAX_TRACES - 1))
      .max(MAX_TRACES)
      .optional(),
  }),
  by: "gm",
  plan: (view, { question, traces }) => ({ asked: findAftermath(view, question), chosen: traces ?? null }),
  apply: (play, { asked, chosen }) => count(play, asked, chosen),
  label: () => "what the Law hears of",
});

export const answerForSacrifice = command({
  shape: z.object({ question: idShape, noticed: z.boolean() }),
  by: "gm",
  plan: (view, { question, noticed }) => ({ asked: findAftermath(view, question), noticed }),
  apply: (play, { asked, noticed }) => count(play, asked, noticed ? null : []),
  label: ({ asked }) => `whether ${asked.victim || "anyone"} is missed`,
});

/** With no GM, everything counts but a sacrifice that was concealed. */
export const cueAftermaths = (game: Game): Cue[] =>
  (runsItself(game) ? offeredIn(game).slice(0, 1) : []).map(({ id, after, concealed }) => ({
    afterMs: 2000,
    intent: { type: "answerForSacrifice", question: id, noticed: after !== "sacrifice" || !concealed },
  }));
