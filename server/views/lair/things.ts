import { ofScene } from "../../../shared/engine/collection.ts";
import type { Game } from "../../../shared/engine/game.ts";
import { latest } from "../../../shared/engine/latest.ts";
import { memo } from "../../../shared/engine/memo.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { cellAt, cellsAround } from "../../../shared/map/cells.ts";
import { flanksOfPortal } from "../../../shared/map/lines.ts";
import type { Drawing, LairMap, Light, Mark, Point, Portal, Sight } from "../../../shared/map/model.ts";
import { type Explored, exploredOf, isExplored } from "./explored.ts";

type Shown<T> = (game: Game, map: LairMap) => Record<string, T>;

function keyed<T extends { id: string }>(records: readonly T[], show: (record: T) => T | null): Record<string, T> {
  const shown: Record<string, T> = {};
  for (const record of records) {
    const it = show(record);
    if (it) shown[it.id] = it;
  }
  return shown;
}

/** By `line`, which outlives a change of state, so that a door which swings out of sight is the very same record. */
const versionsOf = memo((_: Portal["line"]) => new Map<string, Portal>());

function remembered({ id, scene, kind, line }: Portal, open: boolean, locked: boolean): Portal {
  const versions = versionsOf(line);
  const key = `${id}${kind}${open}${locked}`;
  const version = versions.get(key) ?? { id, scene, kind, line, open, locked };
  versions.set(key, version);
  return version;
}

const portalsIn = latest((map: LairMap, portals: Game["portals"]) => ofScene(portals, map.id));
const shownPortals = latest((_: LairMap, portals: Portal[], glimpses: Game["glimpses"], explored: Explored) =>
  keyed(portals, (portal) => {
    if (portal.kind === "secret" || !flanksOfPortal(portal).some((cell) => isExplored(explored, cell))) return null;
    return remembered(portal, glimpses[portal.id]?.open ?? false, glimpses[portal.id]?.locked ?? false);
  }),
);

/** Doors and windows as the party last saw them. */
export const knownPortals: Shown<Portal> = (game, map) =>
  shownPortals(map, portalsIn(map, game.portals), game.glimpses, exploredOf(game, map));

function whereExplored<T extends { id: string; scene: SceneId }>(
  collection: (game: Game) => Readonly<Record<string, T>>,
  show: (record: T, explored: Explored) => T | null,
): Shown<T> {
  const all = latest((map: LairMap, records: Readonly<Record<string, T>>) => ofScene(records, map.id));
  const shown = latest((_: LairMap, records: T[], explored: Explored) =>
    keyed(records, (record) => show(record, explored)),
  );
  return (game, map) => shown(map, all(map, collection(game)), exploredOf(game, map));
}

export const knownSight: Shown<Sight> = whereExplored(
  (game) => game.sight,
  (chunk) => chunk,
);

export const knownLights: Shown<Light> = whereExplored(
  (game) => game.lights,
  (light, explored) => (isExplored(explored, cellAt(light)) ? light : null),
);

export const knownLabels: Shown<Mark> = whereExplored(
  (game) => game.marks,
  (mark, explored) => (mark.kind === "label" && isExplored(explored, cellAt(mark)) ? mark : null),
);

const partsOf = memo((_: Drawing) => new Map<string, Drawing>());

/** Players draw what they know. Of the GM's line they get the longest stretch that runs over or beside known ground. */
function knownPartOf(drawing: Drawing, explored: Explored): Drawing | null {
  const { id, scene, seat, color, points } = drawing;
  if (seat !== GM.seat) return drawing;
  const isKnown = (point: Point): boolean => cellsAround(point, 0.5).some((cell) => isExplored(explored, cell));
  let best = { from: 0, to: 0 };
  let from = 0;
  points.forEach((point, index) => {
    if (!isKnown(point)) from = index + 1;
    else if (index + 1 - from > best.to - best.from) best = { from, to: index + 1 };
  });
  if (best.to - best.from < 2) return null;
  const parts = partsOf(drawing);
  const key = `${best.from}-${best.to}`;
  const part = parts.get(key) ?? { id, scene, seat, color, points: points.slice(best.from, best.to) };
  parts.clear();
  parts.set(key, part);
  return part;
}

export const knownDrawings: Shown<Drawing> = whereExplored((game) => game.drawings, knownPartOf);
