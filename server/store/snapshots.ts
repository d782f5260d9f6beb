import { applyChanges } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
import { historyAfter, NO_HISTORY } from "../../shared/engine/history.ts";
import { memo } from "../../shared/engine/memo.ts";
import { HOMES, narrowedTo, partAt, scenesHeldBy } from "../../shared/engine/per-scene.ts";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import { homeOfCreature } from "../../shared/rules/creatures/records.ts";
import { log } from "../log.ts";
import { nextSlice } from "../pace.ts";
import { countText } from "./count-text.ts";
import type { Database } from "./database.ts";
import { type Commit, Damaged, type Journal, orDamaged } from "./journal.ts";
import { type GameVersion, Past, type Rosters } from "./past.ts";
import type { Tables } from "./schema.ts";
import { digestOf, knownDigest, Spoilt, StoredMaps } from "./stored-maps.ts";
import { upgraderFrom } from "./upgrader.ts";

export type { GameVersion };

export const BEGINNING: GameVersion = { seq: 0, at: 0, game: NO_RECORDS, history: NO_HISTORY };

/** A snapshot's own row: all but the maps with their packs, and the digest of each of those. */
interface Head {
  readonly version: GameVersion;
  readonly maps: Readonly<Record<SceneId, string>>;
  readonly rosters: Rosters;
}

const rosterOf = memo((pack: object) => `${Object.keys(pack).join()},`);

function headIn({ body, digest }: Tables["snapshots"]): Head {
  if (digestOf(body) !== digest) throw new Spoilt();
  return orDamaged(() => {
    const { format = 1, maps = {}, rosters = {}, game, ...rest } = JSON.parse(body);
    return { maps, rosters, version: { ...rest, game: upgraderFrom(format).game(game) } };
  });
}

export function versionAfter(version: GameVersion, commits: readonly Commit[]): GameVersion {
  const last = commits.at(-1) ?? version;
  const game = applyChanges(
    version.game,
    commits.flatMap((commit) => commit.changes),
  );
  const history = commits.reduce((so, { move, seq, label }) => historyAfter(so, move, { seq, label }), version.history);
  return { seq: last.seq, at: last.at, game, history };
}

/** Snapshots only save time. Any of them can be made again from the journal. */
export class Snapshots {
  readonly #db: Database;
  readonly #journal: Journal;
  readonly #maps: StoredMaps;
  readonly #inMemory: (table: string) => Game | undefined;

  /** A map that is the same in a table's game `inMemory` is taken from there. */
  constructor(db: Database, journal: Journal, inMemory: (table: string) => Game | undefined) {
    this.#db = db;
    this.#journal = journal;
    this.#maps = new StoredMaps(db);
    this.#inMemory = inMemory;
  }

  /** Writes only the maps that have changed. Resolves with the length of its own row and the longest of those. */
  async save(table: string, { seq, at, game, history }: GameVersion): Promise<number> {
    const known = [...scenesHeldBy(game, HOMES.keys())].map((scene) => ({
      scene,
      digest: knownDigest(game, scene) ?? "",
    }));
    const stored = await this.#maps.among(
      table,
      known.map(({ digest }) => digest),
    );
    const maps: Record<SceneId, string> = {};
    const rosters: Record<SceneId, string> = {};
    let longest = 0;
    for (const { scene, digest } of known) {
      if (!stored.has(digest)) await nextSlice();
      const map = stored.has(digest) ? { digest, length: 0 } : await this.#maps.save(table, game, scene);
      maps[scene] = map.digest;
      rosters[scene] = rosterOf(partAt(game.creatures, scene, homeOfCreature));
      longest = Math.max(longest, map.length);
    }
    await nextSlice();
    const body = JSON.stringify({ format: FORMAT, seq, at, history, maps, rosters, game: narrowedTo(game, null) });
    const content = { body, digest: digestOf(body) };
    await this.#db
      .insertInto("snapshots")
      .values({ table_id: table, seq, at, ...content })
      .onConflict((conflict) => conflict.columns(["table_id", "seq"]).doUpdateSet(content))
      .execute();
    await countText(this.#db, table, body);
    return body.length + longest;
  }

  /** The table as it was after commit `seq`, with all its maps or just some, and how many commits had to be replayed. */
  load(table: string, seq: number, scenes?: readonly SceneId[]): Promise<GameVersion & { replayed: number }> {
    return this.read(table, seq, async (past, replayed) => {
      await past.open(scenes);
      return { ...past.version, replayed };
    });
  }

  /** Does some work on the table as it was after commit `seq`. The work starts again if a snapshot proves damaged. */
  async read<T>(table: string, seq: number, work: (past: Past, replayed: number) => Promise<T>): Promise<T> {
    await nextSlice();
    const query = this.#db.selectFrom("snapshots").selectAll().where("table_id", "=", table).where("seq", "<=", seq);
    const row = await query.orderBy("seq", "desc").limit(1).executeTakeFirst();
    try {
      const { version, maps, rosters }: Head = row ? headIn(row) : { version: BEGINNING, maps: {}, rosters: {} };
      const past = new Past(version, Object.keys(maps) as SceneId[], rosters, (scene) =>
        this.#map(table, scene, maps[scene]),
      );
      let replayed = 0;
      for await (const commit of this.#journal.follow(table, version.seq + 1, seq)) {
        orDamaged(() => past.advance(commit));
        replayed++;
      }
      if (replayed !== seq - version.seq) throw new Damaged(`the journal has a gap after ${version.seq}`);
      // Defaults stand in for records that are newer than the table, but every table was made with seeds.
      if (!orDamaged(() => past.version).game.seeds.the?.open) throw new Damaged("there are no seeds");
      return await work(past, replayed);
    } catch (error) {
      if (!row || !(error instanceof Spoilt)) throw error;
      log.warn({ table, seq: row.seq }, "rebuilding a damaged snapshot from the journal");
      await this.#db.deleteFrom("snapshots").where("table_id", "=", table).where("seq", "=", row.seq).execute();
      return this.read(table, seq, work);
    }
  }

  async #map(table: string, scene: SceneId, digest: string | undefined): Promise<Game> {
    const now = this.#inMemory(table);
    if (now && digest && knownDigest(now, scene) === digest) return narrowedTo(now, scene);
    await nextSlice();
    return digest ? this.#maps.load(table, scene, digest) : NO_RECORDS;
  }
}
