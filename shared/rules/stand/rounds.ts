import * as z from "zod";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, type SceneId, whole } from "../../engine/values.ts";
import { endEncounter, startEncounter } from "../combat/encounter.ts";
import { combatantsIn, currentSlot, takesTurns } from "../combat/order.ts";
import { creaturesIn, isAble } from "../creatures/condition.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { runsItself } from "../table/no-gm.ts";
import { enterJailers, isJailer, JAILER_NAMES, jailersIn, quarryOf, turnVeil } from "../thresholds/beats.ts";
import { endStand, findQuarry, unleashJailers } from "../thresholds/jailers.ts";
import { MAX_STAND_ROUNDS } from "../thresholds/records.ts";
import { gripsOf, release } from "./holds.ts";
import { officeOf } from "./offices.ts";
import { quarryIn, scenesAtBay } from "./quarry.ts";
import { OFFICES } from "./records.ts";

/** With no GM, from when the Threshold is met until the Veil tears. */
const DREAD_MS = 6000;

function muster(play: Play, scene: SceneId): void {
  const quarry = quarryIn(play.game, scene);
  if (quarry[0]) enterJailers(play, quarry[0], JAILER_NAMES.length);
  const { game } = play;
  const servants = creaturesIn(game, scene).filter((it) => it.master !== null && isAble(it));
  const jailers = OFFICES.flatMap((office) => jailersIn(game, scene).filter((it) => officeOf(game, it) === office));
  const fighters = new Set([...jailers, ...quarry, ...servants].map(({ id }) => id));
  const given = new Map(jailers.map(({ id }) => [id, game.ruleset.the.stand.initiative]));
  startEncounter(play, scene, [...fighters], { initiative: "ask", given });
}

/** T6. One fight in each scene that holds quarry. */
export const grantLastStand = command({
  shape: z.object({ rounds: whole(1, MAX_STAND_ROUNDS) }),
  by: "gm",
  plan(view, { rounds }) {
    if (!view.veil.the.mayStand) refuse("A last stand comes once, after the Veil tears and before the first seizure.");
    const scenes = [...new Set(quarryOf(view).flatMap(({ scene, hidden }) => (scene && !hidden ? scene : [])))];
    return scenes.length > 0 ? { rounds, scenes } : refuse("There is nobody to make a stand.");
  },
  apply(play, { rounds, scenes }) {
    play.tell({ kind: "lastStand", rounds });
    findQuarry(play);
    for (const scene of scenes) muster(play, scene);
    play.patch("veilPace", "the", { running: true });
    turnVeil(play, "stand", { mayStand: false, standRounds: rounds });
  },
  label: () => "the last stand",
});

/** Where a last stand is promised, the players say when. */
export const faceJailers = command({
  shape: z.object({}),
  by: "seated",
  plan(view, args, sender) {
    if (view.veil.the.promised === 0) refuse("The GM says when the Jailers come.");
    if (livingNecromancers(view).length === 0 && sender.role === "gm") refuse("There is nobody to make a stand.");
    unleashJailers.plan(view, args, sender);
  },
  apply(play) {
    unleashJailers.apply(play);
    play.patch("veilPace", "the", { running: true });
  },
  label: unleashJailers.label,
});

/** G1. With no GM to pick the moment, they come once the Threshold is met and no fight or question is open. */
export function cueTearing(game: Game): Cue[] {
  if (!runsItself(game) || !game.notice.the.met || game.veil.the.promised > 0) return [];
  const isBusy = [game.turns, game.openChoices, game.rolls].some((it) => Object.keys(it).length > 0);
  return isBusy ? [] : [{ afterMs: DREAD_MS, intent: { type: "unleashJailers" } }];
}

/** The present round among them. */
export const roundsLeftIn = (view: View, scene: SceneId): number =>
  Math.max(0, view.veil.the.standRounds - Math.max(1, view.turns[scene]?.round ?? 1) + 1);

/** The Jailers need no last turns, since whoever is left is theirs. */
function isTimeUp(view: View, scene: SceneId): boolean {
  const { standRounds } = view.veil.the;
  const left = standRounds - (view.turns[scene]?.round ?? 0);
  const isToAct = (id: CreatureId): boolean => {
    const creature = view.creatures[id];
    return (
      !!creature && !isJailer(creature) && takesTurns(view, id) && (view.combatants[id]?.actedIn ?? 0) < standRounds
    );
  };
  return left < 0 || (left === 0 && !combatantsIn(view, scene).some(isToAct));
}

export function followStand(play: Play, event: GameEvent): void {
  if (event.type === "veilTorn") release(play, ...gripsOf(play.game));
  if (play.game.veil.the.phase !== "stand") return;
  if (event.type === "encounterEnded") {
    // Spectators and the taken see the spotlight, so it goes to where the stand does.
    const [scene] = scenesAtBay(play.game);
    if (!scene) endStand(play);
    else if (play.game.spotlight.the.scene === event.scene) play.patch("spotlight", "the", { scene });
  }
  const isBetweenTurns = event.type === "turnEnded" || event.type === "roundStarted";
  if (isBetweenTurns && isTimeUp(play.game, event.scene)) endEncounter(play, event.scene);
}

export function settleStand(play: Play): void {
  if (play.game.veil.the.phase !== "stand") return;
  for (const scene of scenesAtBay(play.game)) {
    // One who leaves play in their own turn never ends it.
    const isOver = !currentSlot(play.game, scene) && isTimeUp(play.game, scene);
    if (isOver || quarryIn(play.game, scene).length === 0) endEncounter(play, scene);
  }
}
