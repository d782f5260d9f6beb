import { hash } from "node:crypto";
import { applyChanges } from "../../shared/engine/changes.ts";
import type { Collection, Game } from "../../shared/engine/game.ts";
import { isShallowEqual } from "../../shared/engine/memo.ts";
import { HOMES, partsBy } from "../../shared/engine/per-scene.ts";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import { countText } from "./count-text.ts";
import type { Database } from "./database.ts";
import { orDamaged } from "./journal.ts";
import { upgraderFrom } from "./upgrader.ts";

type Part = Readonly<Record<string, object>>;

export const digestOf = (body: string): string => hash("sha256", body);

/** A snapshot, or a map that it names, is not as it was written. */
export class Spoilt extends Error {}

/** One scene's records in each per-scene collection that has any. */
const mapIn = (game: Game, scene: SceneId): Record<string, Part> =>
  Object.fromEntries(
    [...HOMES].flatMap(([name, homeOf]) => {
      const part = partsBy(game[name as Collection] as Part, homeOf).get(scene);
      return part ? [[name, part]] : [];
    }),
  );

/** By each map's first part, so that a map which has not changed is never written out or hashed again. */
const digests = new WeakMap<Part, { map: Record<string, Part>; digest: string }>();

function noteDigest(map: Record<string, Part>, digest: string): void {
  const [first] = Object.values(map);
  if (first) digests.set(first, { map, digest });
}

/** The digest under which a scene's map, just as this game has it, was last saved or loaded. */
export function knownDigest(game: Game, scene: SceneId): string | undefined {
  const map = mapIn(game, scene);
  const known = digests.get(Object.values(map)[0] as Part);
  return known && isShallowEqual(known.map, map) ? known.digest : undefined;
}

/** The maps that snapshots name. Each is stored once, under the digest of its text. */
export class StoredMaps {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Those of some digests that a table has a map for. */
  async among(table: string, wanted: readonly string[]): Promise<Set<string>> {
    if (wanted.length === 0) return new Set();
    const query = this.#db.selectFrom("snapshot_maps").select("digest").where("table_id", "=", table);
    return new Set((await query.where("digest", "in", wanted).execute()).map(({ digest }) => digest));
  }

  async save(table: string, game: Game, scene: SceneId): Promise<{ digest: string; length: number }> {
    const map = mapIn(game, scene);
    const body = JSON.stringify({ format: FORMAT, map });
    const digest = digestOf(body);
    const { numInsertedOrUpdatedRows: isNew } = await this.#db
      .insertInto("snapshot_maps")
      .values({ table_id: table, digest, body })
      .onConflict((conflict) => conflict.columns(["table_id", "digest"]).doNothing())
      .executeTakeFirstOrThrow();
    if (isNew) await countText(this.#db, table, body);
    noteDigest(map, digest);
    return { digest, length: body.length };
  }

  /** A game that holds nothing but this map. */
  async load(table: string, scene: SceneId, digest: string): Promise<Game> {
    const query = this.#db.selectFrom("snapshot_maps").select("body").where("table_id", "=", table);
    const row = await query.where("digest", "=", digest).executeTakeFirst();
    if (!row || digestOf(row.body) !== digest) {
      await this.#db.deleteFrom("snapshot_maps").where("table_id", "=", table).where("digest", "=", digest).execute();
      throw new Spoilt();
    }
    const game = orDamaged(() => {
      const { format, map } = JSON.parse(row.body) as { format: number; map: Record<string, Part> };
      const stored = Object.entries(map).flatMap(([collection, part]) =>
        Object.entries(part).map(([key, after]) => ({ collection, key, before: null, after })),
      );
      return applyChanges(NO_RECORDS, upgraderFrom(format).changes(stored));
    });
    // What lies in a scene's part may have changed since this was written, and the rest would be lost.
    for (const [name, homeOf] of HOMES) {
      if (partsBy(game[name as Collection] as Part, homeOf).has(null)) throw new Spoilt();
    }
    noteDigest(mapIn(game, scene), digest);
    return game;
  }
}
