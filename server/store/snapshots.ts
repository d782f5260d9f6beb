import { hash } from "node:crypto";
import { applyChanges } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
import { type History, historyAfter, NO_HISTORY } from "../../shared/engine/history.ts";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import { log } from "../log.ts";
import type { Database } from "./database.ts";
import { type Commit, Damaged, type Journal, orDamaged } from "./journal.ts";
import { upgraderFrom } from "./upgrader.ts";

/** A table just after one commit. */
export interface GameVersion {
  readonly seq: number;
  readonly at: number;
  readonly game: Game;
  readonly history: History;
}

export const BEGINNING: GameVersion = { seq: 0, at: 0, game: NO_RECORDS, history: NO_HISTORY };
const REPLAY_BATCH = 1000;

const digestOf = (body: string): string => hash("sha256", body);

function versionIn(body: string): GameVersion {
  const { format = 1, game, ...rest } = JSON.parse(body);
  return { ...rest, game: upgraderFrom(format).game(game) };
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

  constructor(db: Database, journal: Journal) {
    this.#db = db;
    this.#journal = journal;
  }

  /** Resolves with the snapshot's length. */
  async save(table: string, version: GameVersion): Promise<number> {
    const body = JSON.stringify({ format: FORMAT, ...version });
    const content = { body, digest: digestOf(body) };
    await this.#db
      .insertInto("snapshots")
      .values({ table_id: table, seq: version.seq, at: version.at, ...content })
      .onConflict((conflict) => conflict.columns(["table_id", "seq"]).doUpdateSet(content))
      .execute();
    return body.length;
  }

  /** The table as it was after commit `seq`, and how many commits had to be replayed to get there. */
  async load(table: string, seq: number): Promise<GameVersion & { replayed: number }> {
    const query = this.#db.selectFrom("snapshots").selectAll().where("table_id", "=", table).where("seq", "<=", seq);
    const row = await query.orderBy("seq", "desc").limit(1).executeTakeFirst();
    let version = BEGINNING;
    if (row && digestOf(row.body) === row.digest) version = orDamaged(() => versionIn(row.body));
    else if (row) {
      log.warn({ table, seq: row.seq }, "rebuilding a damaged snapshot from the journal");
      await this.#db.deleteFrom("snapshots").where("table_id", "=", table).where("seq", "=", row.seq).execute();
      return this.load(table, seq);
    }
    const replayed = seq - version.seq;
    while (version.seq < seq) {
      const last = Math.min(seq, version.seq + REPLAY_BATCH);
      const commits = await this.#journal.read(table, version.seq + 1, last);
      if (commits.length !== last - version.seq) throw new Damaged(`the journal has a gap after ${version.seq}`);
      version = orDamaged(() => versionAfter(version, commits));
    }
    // Defaults stand in for records that are newer than the table, but every table was made with seeds.
    if (!version.game.seeds.the?.open) throw new Damaged("there are no seeds");
    return { ...version, replayed };
  }
}
