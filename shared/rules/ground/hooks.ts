import { recordsOf } from "../../engine/collection.ts";
import type { Game, View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import type { Hooks } from "../../engine/subject.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { cellOfPiece } from "../../map/cells.ts";
import { creaturesIn, isAble, isInPlay } from "../creatures/condition.ts";
import { findZone, type Setting, setOff, type TriggerKey, triggerAt } from "./firing.ts";
import { crossingsOf, FOOTING, stumblesOn } from "./footing.ts";
import type { Trigger, When, Zone } from "./records.ts";
import { noticeZones, rememberZones } from "./remembering.ts";
import { finishSearch } from "./search.ts";
import { inOrder, isArmed, treads, zonesAt, zonesIn } from "./zones.ts";

type Test = (trigger: Trigger) => boolean;

const keysIn = ({ id, triggers }: Zone, test: Test): TriggerKey[] =>
  triggers.flatMap((it, index) => (test(it) ? { holder: id, index } : []));

const ownTriggers = memo((triggers: View["triggers"]) => inOrder(recordsOf(triggers)));

/** The scene's own first, then those of its zones, each by name. */
export const keysOf = (view: View, scene: SceneId | null, test: Test): TriggerKey[] => [
  ...ownTriggers(view.triggers).flatMap((it) => (it.scene === scene && test(it) ? { holder: it.id, index: 0 } : [])),
  ...zonesIn(view, scene).flatMap((zone) => keysIn(zone, test)),
];

export function setOffAll(play: Play, scene: SceneId | null, test: Test, setting?: Setting): void {
  for (const key of keysOf(play.game, scene, test)) setOff(play, key, setting);
}

/** One that an earlier trigger has killed, or sent to another scene, sets off no more. */
function tread(play: Play, id: CreatureId, zone: Zone, when: When, at: Cell): void {
  for (const key of keysIn(zone, (it) => isArmed(it, when, play.game.creatures[id]?.side))) {
    const doer = play.game.creatures[id];
    if (doer && isInPlay(doer) && doer.scene === zone.scene) setOff(play, key, { doer: id, at });
  }
}

function arrive(play: Play, id: CreatureId, from: Cell, steps: readonly Cell[]): void {
  const mover = play.game.creatures[id];
  if (!mover || !treads(mover)) return;
  for (const crossing of crossingsOf(play.game, mover, from, steps)) {
    const { zone, when, step } = crossing;
    const isFired = zone.triggers.some((it) => isArmed(it, when, mover.side));
    if (isFired) tread(play, id, zone, when, steps[step] as Cell);
    else if (play.game.zones[zone.id]?.hidden && stumblesOn(play.game, mover, crossing)) findZone(play, zone, mover);
  }
}

function startTurn(play: Play, id: CreatureId): void {
  const creature = play.game.creatures[id];
  if (!creature || !treads(creature)) return;
  for (const zone of zonesAt(play.game, creature.scene, creature)) tread(play, id, zone, "turn", creature);
}

/** The sides, each with its scene, that this command has seen beaten. Several may fall at one blow. */
const newBeaten = () => new Set<string>();

function fall(play: Play, doer: CreatureId): void {
  const fallen = play.game.creatures[doer];
  if (!fallen) return;
  const { scene, side } = fallen;
  setOffAll(play, scene, (it) => isArmed(it, "falls", side) && (it.creature ?? doer) === doer, { doer });
  const beaten = play.local(newBeaten);
  if (beaten.has(`${scene} ${side}`) || creaturesIn(play.game, scene).some((it) => it.side === side && isAble(it)))
    return;
  beaten.add(`${scene} ${side}`);
  setOffAll(play, scene, (it) => isArmed(it, "beaten", side), { doer });
}

function openDoor(play: Play, door: string, doer: CreatureId | null): void {
  const { scene, line } = play.get("portals", door);
  const opener = doer ? play.game.creatures[doer] : undefined;
  const test: Test = (it) => isArmed(it, "door", opener?.side) && (it.door ?? door) === door;
  setOffAll(play, scene, test, { doer, at: opener ?? cellOfPiece(line) });
}

/** For what nobody does, so that `by` has no bearing. */
const isDue = (trigger: Trigger, when: When): boolean => trigger.when === when && !trigger.spent;

const react: NonNullable<Hooks["react"]> = (play, event) => {
  switch (event.type) {
    case "arrived":
      return arrive(play, event.creature, event.from, event.steps);
    case "turnStarted":
      for (const id of event.creatures) startTurn(play, id);
      return;
    case "roundStarted":
      return setOffAll(
        play,
        event.scene,
        (it) => isDue(it, "everyRound") || (isDue(it, "round") && it.round === event.round),
      );
    case "doorOpened":
      return openDoor(play, event.door, event.by);
    case "clockFilled":
      for (const { id } of recordsOf(play.game.scenes))
        setOffAll(play, id, (it) => isDue(it, "clock") && (it.clock ?? event.clock) === event.clock);
      return;
    case "fell":
      return fall(play, event.creature);
    case "rollResolved":
      return finishSearch(play, event);
    case "sceneDeleted":
      return play.remove(
        "triggers",
        ...recordsOf(play.game.triggers).flatMap((it) => (it.scene === event.scene ? it.id : [])),
      );
  }
};

/** A question goes when its trigger does, or has been spent meanwhile. */
function dropStrayQuestions(play: Play, before: Game): void {
  const { game } = play;
  if (game.zones === before.zones && game.triggers === before.triggers) return;
  const stray = recordsOf(game.askedTriggers).filter((it) => triggerAt(game, it)?.trigger.spent !== false);
  play.remove("askedTriggers", ...stray.map(({ id }) => id));
}

/** It comes last, so that a mover has seen what its last step shows before the ground answers. */
export const hooks: Hooks = {
  phase: "sight",
  answers: [...FOOTING, noticeZones],
  react,
  settle(play, before) {
    dropStrayQuestions(play, before);
    rememberZones(play, before);
  },
};
