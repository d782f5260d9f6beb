import { recordsOf } from "../../../shared/engine/collection.ts";
import type { Game } from "../../../shared/engine/game.ts";
import { latest } from "../../../shared/engine/latest.ts";
import { memo } from "../../../shared/engine/memo.ts";
import { scenePart } from "../../../shared/engine/per-scene.ts";
import { GM } from "../../../shared/engine/viewer.ts";
import { cellAt } from "../../../shared/map/cells.ts";
import { flanksOfPortal } from "../../../shared/map/lines.ts";
import type { Drawing, LairMap, Light, Mark, Point, Portal, Sight } from "../../../shared/map/model.ts";
import { cellsOfPoint } from "../../../shared/rules/lair/changed.ts";
import { believedLights, believedMarks, believedPortals } from "./believed.ts";
import { type Explored, exploredOf, isExplored } from "./explored.ts";

type Shown<T> = (game: Game, map: LairMap) => Record<string, T>;

export function keyed<T extends { id: string }>(
  records: readonly T[],
  show: (record: T) => T | null,
): Record<string, T> {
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

const shownPortals = latest(
  (_: LairMap, portals: readonly Portal[], actual: Game["portals"], glimpses: Game["glimpses"], explored: Explored) =>
    keyed(portals, (portal) => {
      if (portal.kind === "secret" || !flanksOfPortal(portal).some((cell) => isExplored(explored, cell))) return null;
      // One that has since been changed or taken away was remembered in the state that the party knew.
      const state = portal === actual[portal.id] ? glimpses[portal.id] : portal;
      return remembered(portal, state?.open ?? false, state?.locked ?? false);
    }),
);

/** Doors and windows as the party last saw them. */
export const knownPortals: Shown<Portal> = (game, map) => {
  const [actual, glimpses] = [scenePart(game.portals, map.id), scenePart(game.glimpses, map.id)];
  return shownPortals(map, believedPortals(game, map), actual, glimpses, exploredOf(game, map));
};

function whereExplored<T extends { id: string }>(
  believed: (game: Game, map: LairMap) => readonly T[],
  show: (record: T, explored: Explored) => T | null,
): Shown<T> {
  const shown = latest((_: LairMap, records: readonly T[], explored: Explored) =>
    keyed(records, (record) => show(record, explored)),
  );
  return (game, map) => shown(map, believed(game, map), exploredOf(game, map));
}

export const knownSight: Shown<Sight> = (game, map) => scenePart(game.sight, map.id);

export const knownLights: Shown<Light> = whereExplored(believedLights, (light, explored) =>
  isExplored(explored, cellAt(light)) ? light : null,
);

export const knownLabels: Shown<Mark> = whereExplored(believedMarks, (mark, explored) =>
  mark.kind === "label" && isExplored(explored, cellAt(mark)) ? mark : null,
);

/** By `points`, so that a line which is rubbed out unseen is the very same record. */
const partsOf = memo((_: Drawing["points"]) => new Map<string, Drawing>());

/** Players draw what they know. Of the GM's line they get the longest stretch that runs over or beside known ground. */
function knownPartOf(drawing: Drawing, seen: string | undefined, explored: Explored): Drawing | null {
  const { id, scene, seat, color, points } = drawing;
  if (seat !== GM.seat) return drawing;
  const isKnown = (point: Point): boolean => cellsOfPoint(point).some((cell) => isExplored(explored, cell));
  let best = { from: 0, to: 0 };
  let from = 0;
  points.forEach((point, index) => {
    if (seen?.[index] === "0" || !isKnown(point)) from = index + 1;
    else if (index + 1 - from > best.to - best.from) best = { from, to: index + 1 };
  });
  if (best.to - best.from < 2) return null;
  const parts = partsOf(points);
  const key = `${id} ${best.from}-${best.to}`;
  const part = parts.get(key) ?? { id, scene, seat, color, points: points.slice(best.from, best.to) };
  parts.clear();
  parts.set(key, part);
  return part;
}

const shownDrawings = latest((_: LairMap, drawings: Game["drawings"], lines: Game["linesSeen"], explored: Explored) => {
  const gone = recordsOf(lines).flatMap(({ id, scene, color, points }) =>
    drawings[id] ? [] : { id, scene, seat: GM.seat, color, points },
  );
  return keyed([...recordsOf(drawings), ...gone], (it) => knownPartOf(it, lines[it.id]?.seen, explored));
});

export const knownDrawings: Shown<Drawing> = (game, map) =>
  shownDrawings(map, scenePart(game.drawings, map.id), scenePart(game.linesSeen, map.id), exploredOf(game, map));
