import * as z from "zod";
import { command } from "../../engine/command.ts";
import { sumOf } from "../../engine/dice.ts";
import type { View } from "../../engine/game.ts";
import { isShallowEqual } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, type CreatureId, type SceneId, sceneId } from "../../engine/values.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { addCombatants, startEncounter } from "../combat/encounter.ts";
import { byName, creaturesIn, isInPlay } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { openName } from "../creatures/secrecy.ts";
import { checkRoomForCreatures, removeCreature, spawnAll } from "../creatures/spawn.ts";
import { findLivingMember } from "../necromancer/papers.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { findScene } from "../scenes/scenes.ts";
import { sendTo } from "../scenes/travel.ts";
import { now } from "../time/calendar.ts";
import { makeKnown } from "./beliefs.ts";
import { censusOf, ghoulsOf, isLivingGhoul } from "./census.ts";

/** K2 and K7. They wait in their tunnels, in no scene, until the GM calls them. */
export function gatherGhouls(play: Play, ceremony: boolean): CreatureId[] {
  const necromancers = livingNecromancers(play.game).length;
  const [more, talking] = [play.roll(1, 6), play.roll(1, 3)];
  const others = necromancers + sumOf(more) - (ceremony ? 0 : 1);
  const talkers = Math.min(others, sumOf(talking));
  const kinds = ["monarch", ...Array.from({ length: others }, (_, index) => (index < talkers ? "talker" : "feral"))];
  const newcomers = kinds.map((kind) => ({ kind, at: { x: 0, y: 0 } }));
  const ghouls = spawnAll(play, null, newcomers);
  play.patch("warren", "the", { ghouls });
  const { census } = play.patch("cult", "the", { census: censusOf(play.game) });
  play.tell({ kind: "ghoulsGathered", dice: [...more, ...talking], necromancers, ceremony, census });
  return ghouls;
}

function findGhouls(view: View): Creature[] {
  const ghouls = ghoulsOf(view);
  return ghouls.length > 0 ? ghouls : refuse("The cult has no Ghouls.");
}

const idsOf = (creatures: readonly Creature[]): CreatureId[] => creatures.map(({ id }) => id);

/** With no scene, they go back to their tunnels. */
export const callGhouls = command({
  shape: z.object({ scene: sceneId.nullable() }),
  by: "gm",
  plan(view, { scene }) {
    const ghouls = idsOf(findGhouls(view).filter((ghoul) => ghoul.scene !== scene));
    if (ghouls.length === 0) refuse(scene ? "They are all here." : "They are all in their tunnels.");
    if (scene) checkRoomForCreatures(view, findScene(view, scene).id, ghouls.length);
    return { ghouls, scene };
  },
  apply: (play, { ghouls, scene }) => sendTo(play, ghouls, scene),
  label: ({ scene }) => (scene ? "the coming of the Ghouls" : "the Ghouls' going below"),
});

const straysIn = (view: View, scene: SceneId): Creature[] =>
  creaturesIn(view, scene).filter((it) => isLivingGhoul(it) && !view.warren.the.ghouls.includes(it.id));

export const adoptGhouls = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan(view, { scene }) {
    if (!view.cult.the.founded) refuse("The cult has not been founded yet.");
    const strays = straysIn(view, scene);
    return strays.length > 0 ? idsOf(strays) : refuse("Every Ghoul here is the cult's already.");
  },
  apply(play, strays) {
    const kept = idsOf(ghoulsOf(play.game));
    if (kept.length === 0) makeKnown(play, { weekFrom: now(play.game) });
    play.patch("warren", "the", { ghouls: [...kept, ...strays] });
  },
  label: () => "the cult's new Ghouls",
});

export const dismissGhouls = command({
  shape: z.object({}),
  by: "gm",
  plan: (view) => idsOf(findGhouls(view)),
  apply(play, ghouls) {
    removeCreature(play, ...ghouls);
    play.patch("warren", "the", { ghouls: [] });
  },
  label: () => "the loss of the Ghouls",
});

/** The cells around their quarry are left free, so that the Ghouls arrive a step away. */
const ELBOW_ROOM = 8;

function surround(play: Play, ghouls: readonly Creature[], scene: SceneId, quarry: Cell): void {
  const absent = idsOf(ghouls.filter((ghoul) => ghoul.scene !== scene));
  const cells = freeCellsNear(play.game, scene, quarry, absent.length + ELBOW_ROOM).reverse();
  sendTo(play, absent, scene);
  const turned = ghouls.map(({ id }): Creature => {
    const ghoul = play.get("creatures", id);
    const { x, y } = cells[absent.indexOf(id)] ?? ghoul;
    return { ...ghoul, x, y, side: "ghouls", hidden: false };
  });
  play.put("creatures", ...turned.filter((it) => !isShallowEqual(it, play.get("creatures", it.id))));
}

/** K6. Everyone in the Pontiff's scene is in the fight, and may take whichever side they like. */
export const turnOnPontiff = command({
  shape: z.object({}),
  by: "gm",
  plan(view) {
    const ghouls = findGhouls(view);
    const { id } = findLivingMember(view, view.cult.the.pontiff ?? refuse("The cult has no Pontiff."));
    const pontiff = findCreature(view, id);
    const scene = pontiff.scene ?? refuse(`${pontiff.name} is in no scene.`);
    if (ghouls.every((ghoul) => view.combatants[ghoul.id]?.scene === scene)) refuse("That fight is going on now.");
    checkRoomForCreatures(view, scene, ghouls.filter((ghoul) => ghoul.scene !== scene).length);
    return { ghouls, pontiff, scene };
  },
  apply(play, { ghouls, pontiff, scene }) {
    surround(play, ghouls, scene, pontiff);
    play.patch("spotlight", "the", { scene });
    play.tell({ kind: "ghoulsTurned", pontiff: openName(play.game, pontiff.id) });
    if (play.game.turns[scene]) addCombatants(play, scene, idsOf(ghouls));
    else {
      const fighters = creaturesIn(play.game, scene).filter((it) => isInPlay(it) && !it.bound);
      startEncounter(play, scene, idsOf(fighters.sort(byName)), { initiative: "ask" });
    }
  },
  label: () => "the Ghouls' turning on the Pontiff",
});
