import { recordsOf } from "../../engine/collection.ts";
import type { Game, View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { isWitnessed } from "../creatures/witnesses.ts";
import { isAllowed } from "../ground/firing.ts";
import { keysOf, setOffAll } from "../ground/hooks.ts";
import type { Trigger } from "../ground/records.ts";
import { partyOf } from "../scenes/travel.ts";
import { runsItself } from "../table/no-gm.ts";
import type { Beat } from "./records.ts";

const isDueAt =
  ({ when, passage }: Beat) =>
  (it: Trigger): boolean =>
    it.when === when && !it.spent && (when !== "told" || (it.passage ?? passage) === passage);

/** G4. Sets off a scene's triggers. Of those that a GM does by hand, it notes only that they were due. */
export function strike(play: Play, beat: Beat): void {
  const { when, scene, doer = null, passage = null } = beat;
  const isLeft = (it: Trigger): boolean => it.noGm && isDueAt(beat)(it) && isAllowed(play.game, it);
  if (!runsItself(play.game) && keysOf(play.game, scene, isLeft).length > 0)
    play.patch("story", "the", { leftToGm: { when, scene, doer, passage } });
  setOffAll(play, scene, isDueAt(beat), { doer });
}

function strikeAt(play: Play, when: Beat["when"], doer: CreatureId): void {
  const scene = play.game.creatures[doer]?.scene;
  if (scene) strike(play, { when, scene, doer });
}

export function strikeBeats(play: Play, event: GameEvent): void {
  const { spotlight, veil, fates } = play.game;
  const { scene } = spotlight.the;
  if (event.type === "fightDecided") strike(play, { when: event.won ? "won" : "lost", scene: event.scene });
  // What followed would betray a concealed sacrifice, or an unseen foe.
  else if (event.type === "sacrificed" && !event.concealed) strikeAt(play, "sacrifice", event.by);
  else if (event.type === "woundUp" && isWitnessed(play.game, play.get("creatures", event.creature)))
    strikeAt(play, "windUp", event.creature);
  else if (event.type === "spiritSummoned") strikeAt(play, "summon", event.spirit);
  else if (event.type === "veilTorn" && veil.the.phase === "torn" && scene) strike(play, { when: "jailers", scene });
  else if (event.type === "leftPlay" && ["liche", "transcended"].includes(fates[event.creature]?.fate ?? ""))
    strikeAt(play, "escape", event.creature);
}

const awaitsArrival = memo((triggers: View["triggers"]) => recordsOf(triggers).some(({ when }) => when === "arrive"));

/** The live scene, if a player's character has come to it and that is yet to be noted. */
export function freshArrival(game: Game): SceneId | null {
  const { scene } = game.spotlight.the;
  if (scene === game.story.the.at || !awaitsArrival(game.triggers)) return null;
  return partyOf(game).some((it) => it.scene === scene) ? scene : null;
}

/** Scenes that lead straight on to each other in a ring stop here, and go on with the next command. */
const MOST_ARRIVALS = 8;

export function noteArrivals(play: Play): void {
  for (let count = 0; count < MOST_ARRIVALS; count++) {
    const scene = freshArrival(play.game);
    if (!scene) return;
    play.patch("story", "the", { at: scene });
    strike(play, { when: "arrive", scene });
  }
}

/** G1. Unless the GM has left a fight or a choice going, which will lead on by itself. */
export function takeUpStory(play: Play): void {
  const { story, spotlight, turns, openChoices } = play.game;
  const beat = story.the.leftToGm;
  play.patch("story", "the", { leftToGm: null });
  if (!beat || beat.scene !== spotlight.the.scene || turns[beat.scene] || recordsOf(openChoices).length > 0) return;
  setOffAll(play, beat.scene, (it) => it.noGm && isDueAt(beat)(it), beat);
}
