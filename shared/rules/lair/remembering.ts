import { differingScenes, eachDifference } from "../../engine/changes.ts";
import { recordsOf } from "../../engine/collection.ts";
import type { Game, RecordOf } from "../../engine/game.ts";
import { scenePart } from "../../engine/per-scene.ts";
import type { Play } from "../../engine/play.ts";
import { question } from "../../engine/question.ts";
import type { Cell, SceneId } from "../../engine/values.ts";
import { GM } from "../../engine/viewer.ts";
import { type CellSet, NO_ROWS } from "../../map/cell-set.ts";
import { cellAt } from "../../map/cells.ts";
import { chunksAround, keyOfChunk } from "../../map/chunks.ts";
import { flanksOfPortal } from "../../map/lines.ts";
import type { Light, Mark, Portal, Terrain } from "../../map/model.ts";
import { fogOf } from "../creatures/seen.ts";
import { cellsOfPoint, chunkAfter, isInLook, isOutOfSight, type Look } from "./changed.ts";
import { type LastSeen, type LineSeen, REMEMBERED, type Remembered } from "./records.ts";

type Thing = Portal | Light | Mark;

const cellsOf = (thing: Thing | null): Cell[] =>
  !thing ? [] : "line" in thing ? flanksOfPortal(thing) : [cellAt(thing)];

/** Lets a higher subject revise the party's beliefs too, at each of their looks. */
export const alsoNotices = question<[play: Play, scene: SceneId, cells: CellSet | undefined], never>();

export function lookAt(game: Game, scene: SceneId, seen?: CellSet): Look {
  const { explored, inSight } = fogOf(game, scene);
  return { explored, seen: seen ?? inSight };
}

/** A belief after a look, or null once it is the truth. */
function beliefAfter(game: Game, look: Look, belief: LastSeen): LastSeen | null {
  const { scene, part, of } = belief;
  const actual = scenePart<RecordOf<Remembered>>(game[part], scene)[of] ?? null;
  if (part === "terrain") {
    const chunk = actual && belief.terrain && chunkAfter(look, belief.terrain, actual as Terrain);
    return !chunk || chunk === actual ? null : chunk === belief.terrain ? belief : { ...belief, terrain: chunk };
  }
  const [was, is] = [cellsOf(belief[part]), cellsOf(actual as Thing | null)];
  if (isInLook(look, is)) return null;
  if (isOutOfSight(look, was)) return belief;
  if (!isOutOfSight(look, is)) return null;
  return belief[part] ? { ...belief, [part]: null } : belief;
}

function lineAfter(game: Game, look: Look, line: LineSeen): LineSeen | null {
  const truth = scenePart(game.drawings, line.scene)[line.id] ? "1" : "0";
  const seen = line.points
    .map((point, at) => (isOutOfSight(look, cellsOfPoint(point)) ? line.seen[at] : truth))
    .join("");
  return seen === truth.repeat(seen.length) ? null : seen === line.seen ? line : { ...line, seen };
}

/** Stores what is left of some beliefs, which may be new, after a look. */
function revise<C extends "lastSeen" | "linesSeen">(
  play: Play,
  collection: C,
  beliefs: readonly RecordOf<C>[],
  after: (belief: RecordOf<C>) => RecordOf<C> | null,
): void {
  const [kept, dropped]: [RecordOf<C>[], string[]] = [[], []];
  for (const belief of beliefs) {
    const next = after(belief);
    const stored = scenePart<LastSeen | LineSeen>(play.game[collection], belief.scene)[belief.id];
    if (next && next !== stored) kept.push(next);
    if (!next && stored) dropped.push(belief.id);
  }
  if (kept.length > 0) play.put(collection, ...kept);
  play.remove(collection, ...(dropped as never[]));
}

/** The party learns how things stand on some cells, or else on those that they see. */
export function noticeChanges(play: Play, scene: SceneId, cells?: CellSet): void {
  alsoNotices.all(play, scene, cells);
  const { game } = play;
  const [beliefs, lines] = [recordsOf(scenePart(game.lastSeen, scene)), recordsOf(scenePart(game.linesSeen, scene))];
  if (beliefs.length + lines.length === 0) return;
  const look = lookAt(game, scene, cells);
  const hasFog = game.maps[scene]?.fog;
  const isNear = ({ terrain }: LastSeen): boolean =>
    !terrain || chunksAround(keyOfChunk(terrain)).some((key) => look.seen.rowsOf(key) !== NO_ROWS);
  revise(play, "lastSeen", beliefs, (it) => (!hasFog ? null : isNear(it) ? beliefAfter(game, look, it) : it));
  revise(play, "linesSeen", lines, (it) => (hasFog ? lineAfter(game, look, it) : null));
}

/** A record as the party knew it: a door as they last saw it stand, and nothing for the GM's note. */
function asKnown(before: Game, record: RecordOf<Remembered> | undefined): RecordOf<Remembered> | null {
  if (!record || ("text" in record && record.kind === "note")) return null;
  if (!("line" in record)) return record;
  const { open = false, locked = false } = scenePart(before.glimpses, record.scene)[record.id] ?? {};
  return { ...record, open, locked };
}

function beliefsBefore(game: Game, before: Game, part: Remembered, scene: SceneId): LastSeen[] {
  const beliefs: LastSeen[] = [];
  const partIn = (source: Game): Record<string, RecordOf<Remembered>> =>
    scenePart<RecordOf<Remembered>>(source[part], scene);
  eachDifference(partIn(before), partIn(game), (of, was, is) => {
    // Whether a door stands open has its glimpse.
    if (was && is && "line" in was && "line" in is && was.kind === is.kind) return;
    const id = part === "terrain" ? of : `${scene}.${of}`;
    const known = asKnown(before, was);
    const fresh = { id, scene, part, of, terrain: null, portals: null, lights: null, marks: null, [part]: known };
    const stored = scenePart(game.lastSeen, scene)[id];
    if (stored || known || asKnown(game, is)) beliefs.push(stored ?? fresh);
  });
  return beliefs;
}

function linesBefore(game: Game, before: Game, scene: SceneId): LineSeen[] {
  const lines: LineSeen[] = [];
  eachDifference(scenePart(before.drawings, scene), scenePart(game.drawings, scene), (id, was, is) => {
    const drawing = was ?? is;
    if (drawing?.seat !== GM.seat) return;
    const { color, points } = drawing;
    const seen = (was ? "1" : "0").repeat(points.length);
    lines.push(scenePart(game.linesSeen, scene)[id] ?? { id, scene, color, points, seen });
  });
  return lines;
}

/**
 * Keeps what the party knew of all that a command changed on explored ground out of their sight. It runs before their
 * sight is worked out again, since they do see a light go out or a wall go up in front of them.
 */
export function rememberChanges(play: Play, before: Game): void {
  const { game } = play;
  const isKnown = (scene: SceneId): boolean => !!game.maps[scene]?.fog && fogOf(game, scene).explored.keys.length > 0;
  for (const part of REMEMBERED) {
    for (const scene of differingScenes(before[part], game[part]).filter(isKnown)) {
      const look = lookAt(game, scene);
      revise(play, "lastSeen", beliefsBefore(game, before, part, scene), (it) => beliefAfter(game, look, it));
    }
  }
  for (const scene of differingScenes(before.drawings, game.drawings).filter(isKnown)) {
    const look = lookAt(game, scene);
    revise(play, "linesSeen", linesBefore(game, before, scene), (it) => lineAfter(game, look, it));
  }
}
