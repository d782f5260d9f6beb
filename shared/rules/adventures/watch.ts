import { eachDifference } from "../../engine/changes.ts";
import type { Game, Plural } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { FORMAT } from "../../engine/upgrade.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { creaturesAtLarge, isInPlay } from "../creatures/condition.ts";
import { piecesOf } from "./gather.ts";
import { playedIn, preparedRecord } from "./prepared.ts";
import type { AsPrepared } from "./records.ts";
import { TRAVELLERS } from "./travel.ts";
import type { Piece, Way } from "./way.ts";

/** Set by a command that lays scenes or puts one back, and so has nothing to keep. */
export const watching = (): { isOff: boolean } => ({ isOff: false });

interface Difference {
  readonly collection: Plural;
  readonly way: Way;
  readonly key: string;
  readonly was: Piece | undefined;
  readonly is: Piece | undefined;
}

/** Drawing is no step, and must not become one. */
const WATCHED = TRAVELLERS.filter(([collection]) => collection !== "drawings");

/** Tidying a creature away after a rehearsal does not change where it begins. */
const FIELDS_OF_PLAY = ["scene", "state", "endurance", "hidden", "bound", "carrier"];

/**
 * Play is what a player does, what befalls a creature in a fight, and what the chronicle tells of. In a scene with no
 * Necromancer, though, the GM who wounds a guard or locks a door is still preparing, unless it is live and has been
 * played in: that is a rehearsal.
 */
function isPlay(
  play: Play,
  before: Game,
  { collection, way, key, was, is }: Difference,
  scene: SceneId | null,
): boolean {
  const { game, news, sender } = play;
  const owner = collection === "creatures" ? key : way.goes === "withCreature" && way.ownerOf((was ?? is) as Piece);
  if (collection === "abilities" && (is || game.creatures[owner as CreatureId])) return false;
  if (sender.role !== "gm") return true;
  if (scene === null) return news.length > 0;
  const creature = owner ? before.creatures[owner as CreatureId] : undefined;
  const isCleared = creature && !isInPlay(creature) && !game.creatures[creature.id];
  if (owner && (isCleared || before.turns[scene] || game.turns[scene])) return true;
  if (news.length === 0) return false;
  return (
    (!owner && way.fresh !== undefined) ||
    news.some(({ entry }) => entry.kind === "triggerFired" || entry.kind === "secretCause") ||
    (game.spotlight.the.scene === scene && playedIn(before, scene).length > 0) ||
    creaturesAtLarge(game).some((it) => it.scene === scene && it.kind === "necromancer")
  );
}

/** Undefined for a record that is no scene's business: a character, or one in a scene that is made or deleted just now. */
function sceneOf(game: Game, before: Game, { way, was, is }: Difference): SceneId | null | undefined {
  const piece = (was ?? is) as Piece;
  if (way.only?.(piece) === false) return undefined;
  if (way.goes === "whenNamed") return was && null;
  const owner = way.ownerOf(piece);
  const creature = before.creatures[owner as CreatureId] ?? game.creatures[owner as CreatureId];
  const scene = (way.goes === "withScene" ? owner : creature?.kind !== "necromancer" && creature?.scene) as SceneId;
  return scene && before.scenes[scene] && game.scenes[scene] ? scene : undefined;
}

/** What the GM prepares after a rehearsal holds for the next one too. */
function amended(play: Play, before: Game, held: AsPrepared, was: Piece, is: Piece): AsPrepared {
  const prepared = preparedRecord(play.catalogue, held);
  const edits = Object.fromEntries(Object.entries(is).filter(([field, value]) => value !== was[field]));
  if (held.collection === "creatures") {
    const isSameMap = held.scene && play.game.maps[held.scene] === before.maps[held.scene];
    for (const field of [...FIELDS_OF_PLAY, ...(isSameMap ? ["x", "y"] : [])]) delete edits[field];
    if (edits.maxEndurance) edits.endurance = edits.maxEndurance;
  }
  const json = prepared && JSON.stringify({ ...prepared, ...edits });
  return json === held.json ? held : { ...held, json, format: FORMAT };
}

/** Keeps each record of a scene as it was before play first changed it, so that the GM has nothing to remember. */
export function watchPlay(play: Play, before: Game): void {
  const { game } = play;
  const [kept, dropped]: [AsPrepared[], string[]] = [[], []];
  const note = (difference: Difference): void => {
    const { collection, key, was, is } = difference;
    const id = `${collection}.${key}`;
    const held = game.asPrepared[id];
    const scene = held ? held.scene : sceneOf(game, before, difference);
    if (scene === undefined) return;
    const isPlayed = isPlay(play, before, difference, scene);
    if (!held) {
      if (isPlayed) kept.push({ id, scene, collection, key, json: was ? JSON.stringify(was) : null, format: FORMAT });
    } else if (!is) {
      if (!isPlayed || held.json === null) dropped.push(id);
    } else if (!isPlayed && was) {
      const next = amended(play, before, held, was, is);
      if (next !== held) kept.push(next);
    }
  };
  for (const [collection, way] of WATCHED) {
    if (game[collection] === before[collection] || play.local(watching).isOff) continue;
    eachDifference(piecesOf(before, collection), piecesOf(game, collection), (key, was, is) =>
      note({ collection, way, key, was, is }),
    );
  }
  if (kept.length > 0) play.put("asPrepared", ...kept);
  play.remove("asPrepared", ...dropped);
}
