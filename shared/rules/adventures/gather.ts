import { ofScene, recordsOf } from "../../engine/collection.ts";
import type { Game, Plural } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import { PER_SCENE, type Placed, scenePart } from "../../engine/per-scene.ts";
import { ID, type SceneId } from "../../engine/values.ts";
import { TRAVEL, TRAVELLERS } from "./travel.ts";
import type { Bundle, Piece } from "./way.ts";

export const piecesOf = (game: Game, collection: Plural): Readonly<Record<string, Piece>> => game[collection] as never;

export const listsOf = (bundle: Bundle): [Plural, readonly Piece[]][] => Object.entries(bundle) as never;

function collectIds(value: unknown, ids: string[]): string[] {
  if (typeof value === "string" && ID.test(value)) ids.push(value);
  else if (value && typeof value === "object") for (const key in value) collectIds(value[key as keyof object], ids);
  return ids;
}

/** All in a record that looks like an id. */
const idsIn = memo((record: object) => collectIds(record, []));

/** Without the marks that play leaves on it. */
export function unplayed(collection: Plural, piece: Piece): Piece {
  const fresh = TRAVEL[collection]?.fresh;
  return fresh ? { ...piece, ...fresh(piece) } : piece;
}

function candidates(game: Game, collection: Plural, scenes: readonly SceneId[]): Piece[] {
  if (PER_SCENE.has(collection))
    return scenes.flatMap((it) => recordsOf(scenePart<Piece & Placed>(game[collection] as never, it)));
  if (collection === "creatures") return scenes.flatMap((it) => ofScene(game.creatures, it));
  return recordsOf(piecesOf(game, collection));
}

/** Some scenes as they stand, with all that goes with them and all that any of it names, by `TRAVEL`. */
export function gather(game: Game, scenes: readonly SceneId[]): Bundle {
  const owned = new Map<string, [Plural, Piece][]>();
  for (const [collection, way] of TRAVELLERS) {
    for (const piece of candidates(game, collection, scenes)) {
      const owner = way.ownerOf(piece);
      if (owner === null) continue;
      if (!owned.has(owner)) owned.set(owner, []);
      if (way.only?.(piece) ?? true) owned.get(owner)?.push([collection, piece]);
    }
  }
  const named = TRAVELLERS.filter(([, { goes }]) => goes === "whenNamed");
  const bundle: Partial<Record<Plural, Piece[]>> = {};
  const taken = new Set<string>(scenes);
  const held = new Set<Piece>();
  const take = (collection: Plural, piece: Piece): void => {
    if (held.has(piece)) return;
    held.add(piece);
    bundle[collection] ??= [];
    bundle[collection].push(piece);
    if (TRAVEL[collection]?.isScenery) return;
    if (owned.has(piece.id)) taken.add(piece.id);
    for (const id of idsIn(piece)) {
      for (const [other, { only }] of taken.has(id) ? [] : named) {
        const found = piecesOf(game, other)[id];
        if (!found || only?.(found) === false) continue;
        taken.add(id);
        take(other, found);
      }
    }
  };
  // The loop also meets the ids that are added while it runs.
  for (const id of taken) for (const [collection, piece] of owned.get(id) ?? []) take(collection, piece);
  return bundle as Bundle;
}
