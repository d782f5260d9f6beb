import * as z from "zod";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { attempt, refuse } from "../../engine/refusal.ts";
import { type SceneId, sceneId } from "../../engine/values.ts";
import { GM } from "../../engine/viewer.ts";
import { startFight } from "../combat/fight.ts";
import { actingIn, combatantsIn, takesTurns, yetToRoll } from "../combat/order.ts";
import type { Turn } from "../combat/records.ts";
import { creaturesIn, isInPlay } from "../creatures/condition.ts";
import { creatureList, findCreatures } from "../creatures/list.ts";
import type { Creature } from "../creatures/records.ts";
import { endingOffered } from "../objectives/ending.ts";
import { thrownRollOf } from "../rolls/roll.ts";
import { playerOf } from "../table/control.ts";
import { runsItself } from "../table/no-gm.ts";
import { isIdle } from "./moves.ts";
import type { Flown } from "./records.ts";
import { PLAIN, playTurn, suggestMove, suggestTurn } from "./tactics.ts";
import { findActing, finishTurn, turnLabel, turnShape } from "./turn.ts";

/** Time for the last throw of the dice to land and be read. */
const WATCH_MS = 1800;
/** Before a move in which nothing happens. */
const BEAT_MS = 300;
/** Of those who share a turn, so many move together: as many throws as can be read at once. */
const MOST_AT_ONCE = 6;

/** G2. With no GM it plays everyone whom no player does, but for the Jailers and the Necromancers whom they hunt. */
export function isPiloted(view: View, { id }: Pick<Creature, "id">): boolean {
  if (!runsItself(view)) return id in view.pilots;
  const isHunted = id in view.profiles && view.veil.the.phase !== "whole";
  return !isHunted && playerOf(view, id)?.role !== "player" && view.creatures[id]?.nature !== "jailer";
}

const latestIn = (flown: Flown | undefined, scene: SceneId): number | undefined =>
  flown?.scenes.find(({ id }) => id === scene)?.count;

/** Where one of its moves is undone the autopilot waits, until that turn is played by hand or it is told to go on. */
export const isHolding = (view: View, scene: SceneId): boolean =>
  !runsItself(view) && latestIn(view.flights.the, scene) !== latestIn(view.autopilot.the, scene);

function countFlight(play: Play, scene: SceneId): void {
  const count = play.game.autopilot.the.count + 1;
  for (const collection of ["autopilot", "flights"] as const) {
    const others = play.game[collection].the.scenes.filter(({ id }) => id !== scene && id in play.game.scenes);
    play.patch(collection, "the", { count, scenes: [...others, { id: scene, count }] });
  }
}

function isSpent(view: View, { id }: Creature): boolean {
  const combatant = view.combatants[id];
  return !combatant || combatant.feet + combatant.major === 0;
}

const nextPiloted = (view: View, acting: readonly Creature[]): Creature[] =>
  acting.filter((creature) => isPiloted(view, creature) && !isSpent(view, creature)).slice(0, MOST_AT_ONCE);

/** Everyone who takes turns is on autopilot and has nothing to do, so the rounds would run on for ever. */
export function isStalled(game: Game, scene: SceneId): boolean {
  const fighters = combatantsIn(game, scene).filter((id) => takesTurns(game, id));
  if (!fighters.every((id) => isPiloted(game, { id }))) return false;
  if (Object.values(game.windUps).some((it) => it.scene === scene)) return false;
  const unfettered = { ...game, combatants: {} };
  return fighters.every((id) => {
    const fighter = game.creatures[id] as Creature;
    if (fighter.hidden || fighter.side === "bystanders") return true;
    const move = suggestMove(unfettered, fighter, PLAIN);
    return isIdle(move) || move.deed.kind === "obey" || move.deed.kind === "flee";
  });
}

function cueIn(game: Game, { id: scene, key: turn, waived }: Turn): Cue | null {
  const unrolled = yetToRoll(game, scene).find((id) => isPiloted(game, { id }) && !thrownRollOf(game, id));
  if (unrolled) return { afterMs: BEAT_MS, intent: { type: "rollInitiative", creature: unrolled } };
  const found = attempt(() => findActing(game, { scene, turn }, GM));
  if ((waived && !runsItself(game)) || !found.ok || endingOffered(game, scene)) return null;
  // A last stand has its own way of playing a Necromancer.
  if (runsItself(game) && game.veil.the.phase === "stand" && found.value.some(({ id }) => game.profiles[id]))
    return null;
  const next = nextPiloted(game, found.value);
  if (next.length === 0 && !found.value.every((creature) => isPiloted(game, creature))) return null;
  const hasWork = next.some((it) => !isIdle(suggestMove(game, it)));
  if (!hasWork && isStalled(game, scene)) return null;
  return { afterMs: hasWork ? WATCH_MS : BEAT_MS, intent: { type: "flyAutopilot", scene, turn } };
}

export function cueAutopilot(game: Game): Cue[] {
  if (Object.keys(game.pilots).length === 0 && !runsItself(game)) return [];
  return Object.values(game.turns).flatMap((turn) => (!isHolding(game, turn.id) && cueIn(game, turn)) || []);
}

/** A few creatures' moves at a time, so that their throws can be watched. The slot's last end the turn. */
export const flyAutopilot = command({
  shape: turnShape,
  by: "server",
  plan(view, args, sender) {
    const acting = findActing(view, args, sender);
    if (isHolding(view, args.scene) || !acting.some((it) => isPiloted(view, it))) refuse("The GM has taken over.");
    return { ...args, acting, next: nextPiloted(view, acting) };
  },
  apply(play, { scene, turn, next }) {
    countFlight(play, scene);
    playTurn(play, suggestTurn(play.game, next));
    for (const { id } of next) if (play.game.combatants[id]) play.patch("combatants", id, { feet: 0, major: 0 });
    const isDone = (creature: Creature): boolean => isPiloted(play.game, creature) && isSpent(play.game, creature);
    if (actingIn(play.game, scene).every(isDone)) finishTurn(play, scene, turn);
  },
  label: ({ acting, next }) => turnLabel(next.length > 0 ? next : acting),
});

export const setAutopilot = command({
  shape: z.object({ creatures: creatureList, on: z.boolean() }),
  by: "gm",
  plan(view, { creatures, on }) {
    const found = findCreatures(view, creatures);
    if (on && found.some(({ nature }) => nature === "jailer")) refuse("The Jailers follow no autopilot.");
    return { ids: found.map(({ id }) => id), on };
  },
  apply(play, { ids, on }) {
    if (on) play.put("pilots", ...ids.map((id) => ({ id })));
    else play.remove("pilots", ...ids);
  },
});

/** With no `scene`, wherever it waits. */
export const resumeAutopilot = command({
  shape: z.object({ scene: sceneId.nullable().default(null) }),
  by: "gm",
  plan(view, { scene }) {
    const held = Object.values(view.scenes).filter(({ id }) => (scene ?? id) === id && isHolding(view, id));
    return held.length > 0 ? held : refuse("The autopilot is not waiting.");
  },
  apply(play, held) {
    for (const { id } of held) countFlight(play, id);
  },
  label: () => "letting the autopilot go on",
});

/** Undo runs no hooks, so a turn that changes here was played by hand, and the wait in its scene is over. */
export function settleHold(play: Play, before: Game): void {
  if (play.game.turns === before.turns) return;
  for (const { id, key } of Object.values(play.game.turns)) {
    if (before.turns[id]?.key !== key && isHolding(play.game, id)) countFlight(play, id);
  }
}

export const pilotableFoes = (view: View, scene: SceneId): Creature[] =>
  creaturesIn(view, scene).filter((it) => it.side !== "cult" && it.nature !== "jailer" && isInPlay(it));

/** Starts a fight in which the autopilot plays everyone who is not of the cult. */
export const startSoloFight = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan(view, { scene }, sender) {
    const fight = startFight.plan(view, { scene, creatures: null, initiative: "roll", grouped: false }, sender);
    const foes = pilotableFoes(view, scene);
    return foes.length > 0 ? { fight, foes } : refuse("There is nobody here for the autopilot to play.");
  },
  apply(play, { fight, foes }) {
    play.put("pilots", ...foes.map(({ id }) => ({ id })));
    startFight.apply(play, fight);
  },
  label: () => "the start of the fight",
});

export const withdrawSoloOffer = (play: Play): void => void play.patch("autopilot", "the", { soloOffered: false });

export const declineSoloFight = command({ shape: z.object({}), by: "gm", plan: () => null, apply: withdrawSoloOffer });
