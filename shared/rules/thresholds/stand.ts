import * as z from "zod";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId, type SceneId, whole } from "../../engine/values.ts";
import { FEET_PER_CELL } from "../../map/model.ts";
import { checkAction, checkTurnKey, spendAction, turnArgument } from "../combat/actions.ts";
import { exposureOf } from "../combat/attack.ts";
import { endEncounter, startEncounter } from "../combat/encounter.ts";
import { spendWard } from "../combat/harm.ts";
import { actingIn, combatantsIn, takesTurns } from "../combat/order.ts";
import { nextTurn } from "../combat/turns.ts";
import { creaturesIn, isAble } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { formOf } from "../magick/returned.ts";
import { rollPurpose } from "../rolls/roll.ts";
import { enterJailers, glide, isJailer, jailersIn, nearest, quarryOf, turnVeil } from "./beats.ts";
import { endStand, findQuarry, seize } from "./jailers.ts";
import { MAX_STAND_ROUNDS } from "./records.ts";

const JAILER_PAUSE_MS = 2500;

const seizure = rollPurpose("seizure", z.object({}));

const quarryIn = (view: View, scene: SceneId | null): Creature[] =>
  quarryOf(view).filter((it) => it.scene === scene && !it.hidden);

const scenesAtBay = (view: View): SceneId[] =>
  Object.values(view.turns).flatMap(({ id }) => (jailersIn(view, id).length > 0 ? id : []));

export const actingJailers = (view: View): Creature[] =>
  scenesAtBay(view)
    .flatMap((scene) => actingIn(view, scene))
    .filter((it) => isJailer(it) && view.combatants[it.id]?.major !== 0);

/** One fight in each scene that holds quarry. */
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
    for (const scene of scenes) {
      const quarry = quarryIn(play.game, scene);
      if (quarry[0]) enterJailers(play, quarry[0]);
      const servants = creaturesIn(play.game, scene).filter((it) => it.master !== null && isAble(it));
      const fighters = new Set([...quarry, ...servants, ...jailersIn(play.game, scene)].map(({ id }) => id));
      startEncounter(play, scene, [...fighters], { initiative: "ask" });
    }
    play.patch("veilPace", "the", { running: true });
    turnVeil(play, "stand", { mayStand: false, standRounds: rounds });
  },
  label: () => "the last stand",
});

/** A Jailer's whole turn. It goes for the nearest of the escaped dead, and then for the nearest Necromancer. */
export const jailerStrikes = command({
  shape: z.object({ creature: creatureId, turn: turnArgument }),
  by: "gm",
  plan(view, { creature, turn }) {
    const jailer = findCreature(view, creature);
    if (!isJailer(jailer) || !view.combatants[creature]) refuse(`${jailer.name} is no Jailer in a fight.`);
    checkTurnKey(view, creature, turn);
    checkAction(view, jailer, "major");
    const quarry = quarryIn(view, jailer.scene);
    const escaped = quarry.filter(({ id }) => formOf(view, id));
    return { jailer, target: nearest(jailer, escaped.length > 0 ? escaped : quarry) };
  },
  apply(play, { jailer, target }) {
    const { feet, scene } = play.get("combatants", jailer.id);
    spendAction(play, jailer.id, "major");
    if (target && glide(play, jailer, target, Math.floor(feet / FEET_PER_CELL))) {
      seizure.start(
        play,
        { actor: jailer.id, target: target.id, kind: "combat", deed: "seize", bonuses: exposureOf(target) },
        {},
      );
    }
    const others = actingIn(play.game, scene).filter(({ id }) => play.game.combatants[id]?.major !== 0);
    if (play.game.turns[scene] && others.length === 0) nextTurn(play, scene);
  },
  label: ({ jailer }) => `${jailer.name}'s turn`,
});

/** A Ward blocks a seizure, and armor does not. */
function layHands(play: Play, jailer: CreatureId, quarry: CreatureId, success: boolean): void {
  const target = play.get("creatures", quarry);
  const blow = { actor: who(play.get("creatures", jailer)), target: who(target), source: "melee" } as const;
  if (!success) play.tell({ kind: "missed", ...blow });
  else if (target.wards === 0) seize(play, target);
  else {
    play.tell({
      kind: "harmed",
      ...blow,
      cause: null,
      because: "",
      result: "ward",
      damage: 0,
      left: target.endurance,
      fell: null,
    });
    spendWard(play, quarry);
  }
}

function isTimeUp(view: View, scene: SceneId): boolean {
  const left = view.veil.the.standRounds - (view.turns[scene]?.round ?? 0);
  const isToAct = (id: CreatureId): boolean =>
    takesTurns(view, id) && (view.combatants[id]?.actedIn ?? 0) < view.veil.the.standRounds;
  return left < 0 || (left === 0 && !combatantsIn(view, scene).some(isToAct));
}

export function followStand(play: Play, event: GameEvent): void {
  const reached = seizure.resolved(event);
  if (reached?.roll.target) layHands(play, reached.roll.actor, reached.roll.target, reached.success);
  if (play.game.veil.the.phase !== "stand") return;
  if (event.type === "encounterEnded" && scenesAtBay(play.game).length === 0) endStand(play);
  const isBetweenTurns = event.type === "turnEnded" || event.type === "roundStarted";
  if (isBetweenTurns && isTimeUp(play.game, event.scene)) endEncounter(play, event.scene);
}

export function settleStand(play: Play): void {
  if (play.game.veil.the.phase !== "stand") return;
  for (const scene of scenesAtBay(play.game)) if (quarryIn(play.game, scene).length === 0) endEncounter(play, scene);
}

/** One for each scene in which it is a Jailer's turn. */
export function nextStrikes(game: Game): Cue[] {
  if (game.veil.the.phase !== "stand" || !game.veilPace.the.running) return [];
  return actingJailers(game)
    .filter(({ scene }, index, all) => scene !== all[index - 1]?.scene)
    .map(({ id }) => ({ afterMs: JAILER_PAUSE_MS, intent: { type: "jailerStrikes", creature: id } }));
}
