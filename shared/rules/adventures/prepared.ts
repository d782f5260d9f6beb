import type { Catalogue } from "../../engine/catalogue.ts";
import { applyChanges } from "../../engine/changes.ts";
import { recordsOf } from "../../engine/collection.ts";
import type { Collection, Game } from "../../engine/game.ts";
import { partAt } from "../../engine/per-scene.ts";
import { upgradesAfter } from "../../engine/upgrade.ts";
import { upgradedRecord } from "../../engine/upgrader.ts";
import type { SceneId } from "../../engine/values.ts";
import { type AsPrepared, collections } from "./records.ts";
import type { Piece } from "./way.ts";

/** What play has changed in a scene, or with null in the records that belong to none. */
export const playedIn = (game: Game, scene: SceneId | null): AsPrepared[] =>
  recordsOf(partAt(game.asPrepared, scene, collections.asPrepared.perScene as (it: AsPrepared) => SceneId | null));

/** In today's shape. */
export function preparedRecord(catalogue: Catalogue, { collection, key, json, format }: AsPrepared): Piece | null {
  if (json === null) return null;
  const [own] = upgradedRecord(upgradesAfter(catalogue.UPGRADES, format), {
    collection,
    key,
    record: JSON.parse(json),
  });
  return own ? (catalogue.specOf(collection as Collection).shape.parse(own.record) as Piece) : null;
}

/** The game with some of what play has changed taken back. It is for gathering from, and is not settled. */
export const unwound = (catalogue: Catalogue, game: Game, played: readonly AsPrepared[]): Game =>
  applyChanges(
    game,
    played.map((it) => ({
      collection: it.collection as Collection,
      key: it.key,
      after: preparedRecord(catalogue, it),
    })),
  );
