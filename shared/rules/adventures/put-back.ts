import * as z from "zod";
import { ofScene } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import type { Game, Plural } from "../../engine/game.ts";
import { PER_SCENE } from "../../engine/per-scene.ts";
import type { Play } from "../../engine/play.ts";
import { type CreatureId, type SceneId, sceneId } from "../../engine/values.ts";
import { endEncounter } from "../combat/encounter.ts";
import { creaturesIn } from "../creatures/condition.ts";
import { removeCreature } from "../creatures/spawn.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { findScene } from "../scenes/scenes.ts";
import { gatherAtEntrance } from "../scenes/travel.ts";
import { gather, listsOf, piecesOf, unplayed } from "./gather.ts";
import { playedIn, unwound } from "./prepared.ts";
import type { AsPrepared } from "./records.ts";
import { isOfScene, TRAVEL } from "./travel.ts";
import { watching } from "./watch.ts";
import type { Piece } from "./way.ts";

/** What waits for an answer in a scene, or hangs over it. */
const PENDING: readonly Plural[] = ["openChoices", "askedTriggers", "windUps", "haunts"];

/** What play has changed in a scene, and in the clocks, handouts and people that no other scene names. */
function playedFor({ game, catalogue }: Play, scene: SceneId): AsPrepared[] {
  const own = playedIn(game, scene);
  const namedBy = (from: Game, scenes: readonly SceneId[], among: readonly AsPrepared[]): AsPrepared[] => {
    const bundle = among.length > 0 ? gather(from, scenes) : {};
    return among.filter(({ collection, key }) => bundle[collection as Plural]?.some(({ id }) => id === key));
  };
  const loose = playedIn(game, null);
  const named = namedBy(unwound(catalogue, game, [...own, ...loose]), [scene], loose);
  const others = (Object.keys(game.scenes) as SceneId[]).filter((it) => it !== scene);
  const shared = namedBy(game, others, named);
  return [...own, ...named.filter((it) => !shared.includes(it))];
}

/** The explored fog, what the party believes, and the players' drawings. */
function clearTraces(play: Play, scene: SceneId): void {
  for (const collection of [...(PER_SCENE as Set<Plural>), ...PENDING]) {
    const way = TRAVEL[collection];
    if (way && !way.only) continue;
    const here = ofScene(play.game[collection] as Record<string, Piece & { scene: SceneId }>, scene);
    play.remove(collection, ...here.filter((it) => !way?.only?.(it)).map(({ id }) => id));
  }
}

function restore(play: Play, scene: SceneId): void {
  const all = playedFor(play, scene);
  // One who has been raised as a Servant is the Necromancer's now.
  const played = all.filter(({ key }) => !play.game.creatures[key as CreatureId]?.master);
  const bundle = gather(unwound(play.catalogue, play.game, played), [scene]);
  endEncounter(play, scene);
  // Taking a creature off the table takes its wounds, modifiers and conditions with it.
  const changed = played.filter(({ collection }) => collection === "creatures");
  if (changed.length > 0) removeCreature(play, ...changed.map(({ key }) => key as CreatureId));
  for (const { collection, key, json } of played) if (json === null) play.remove(collection as Plural, key);
  const restored = new Set(played.map(({ key }) => key));
  for (const [collection, pieces] of listsOf(bundle)) {
    const isNamed = TRAVEL[collection]?.goes === "whenNamed";
    const now = piecesOf(play.game, collection);
    const differing = pieces
      .filter(({ id }) => !isNamed || restored.has(id))
      .map((it) => (isNamed ? it : unplayed(collection, it)))
      .filter((it) => it !== now[it.id] && JSON.stringify(it) !== JSON.stringify(now[it.id]));
    play.put(collection, ...(differing as never[]));
  }
  play.remove("asPrepared", ...all.map(({ id }) => id));
}

const shape = z.object({ scene: sceneId });

/** The Necromancers keep all that befell them, and go back to the entrance. */
export const putSceneBack = command({
  shape,
  by: "gm",
  plan: (view, { scene }) => findScene(view, scene),
  apply(play, { id: scene, name }) {
    play.local(watching).isOff = true;
    restore(play, scene);
    clearTraces(play, scene);
    if (play.game.maps[scene])
      gatherAtEntrance(
        play,
        scene,
        creaturesIn(play.game, scene).filter((it) => !isOfScene(it)),
      );
    play.tell({ kind: "scenePutBack", name }, witnessesOf(play.game, scene));
  },
  label: ({ name }) => `putting ${name} back`,
});

/** From now on the scene is put back, and saved in an adventure, as it stands. */
export const keepScene = command({
  shape,
  by: "gm",
  plan: (view, { scene }) => findScene(view, scene),
  apply: (play, { id: scene }) => play.remove("asPrepared", ...playedFor(play, scene).map(({ id }) => id)),
  label: ({ name }) => `keeping ${name} as it is`,
});
