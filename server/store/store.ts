import { randomBytes } from "node:crypto";
import { changesBetween } from "../../shared/engine/changes.ts";
import type { Addressed } from "../../shared/engine/chronicle.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { SceneId } from "../../shared/engine/values.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import { DAYS_IN_BIN, type TableListing } from "../../shared/protocol/http.ts";
import { longBreath, MANY_CHANGES } from "../pace.ts";
import { PlainError } from "../problem.ts";
import { random } from "../world.ts";
import { Blobs, MAX_TABLE_BYTES } from "./blobs.ts";
import type { Database } from "./database.ts";
import { Journal, type Lease, rowOf, sizeOf } from "./journal.ts";
import type { TableRow } from "./schema.ts";
import { type GameVersion, Snapshots } from "./snapshots.ts";

const MAX_TABLES = 5000;
/** Journal and pictures together. Pictures stop a gigabyte sooner, so a table that is full of them can be played. */
export const MAX_STORED_BYTES = MAX_TABLE_BYTES + 1024 ** 3;
const DAY_MS = 86_400_000;
/** After a failed write, play goes on once the store can take this much. */
const PROBE_BYTES = 256 * 1024;

/** A table that this process has in memory. */
interface OpenTable {
  readonly row: TableRow;
  readonly version: GameVersion;
}

export class Store {
  readonly db: Database;
  readonly journal: Journal;
  readonly snapshots: Snapshots;
  readonly blobs: Blobs;
  /** Set when a commit fails. */
  isInDoubt = false;
  readonly #open = new Map<string, WeakRef<OpenTable>>();
  readonly #loading = new Map<string, Promise<GameVersion>>();

  constructor(db: Database) {
    this.db = db;
    this.journal = new Journal(db);
    this.snapshots = new Snapshots(db, this.journal, (table) => this.#open.get(table)?.deref()?.version.game);
    this.blobs = new Blobs(db);
  }

  /** Rejects while the store is known to be failing, so that a table stays told of it until it is over. */
  async checkWritable(): Promise<void> {
    if (!this.isInDoubt) return;
    const name = `probe ${random(10)}`;
    await this.db.transaction().execute(async (tx) => {
      await tx
        .insertInto("meta")
        .values({ name, value: randomBytes(PROBE_BYTES / 2).toString("hex") })
        .execute();
      await tx.deleteFrom("meta").where("name", "=", name).execute();
    });
    this.isInDoubt = false;
  }

  /** Stores a row that nobody can see or open yet. If a crash leaves it so, the bin is emptied of it in a day. */
  async reserve(table: TableRow): Promise<void> {
    const unseen = { ...table, seq: 0, deleted_at: Date.now() - (DAYS_IN_BIN - 1) * DAY_MS };
    await this.db.insertInto("tables").values(unseen).execute();
  }

  /** A row for a table that is not stored yet. */
  async blankRow(name: string): Promise<TableRow> {
    const counting = this.db.selectFrom("tables").select(({ fn }) => fn.countAll<number>().as("count"));
    const { count } = await counting.where("deleted_at", "is", null).executeTakeFirstOrThrow();
    if (count >= MAX_TABLES) throw new PlainError("limit", `This server holds at most ${MAX_TABLES} tables.`);
    const fresh = { epoch: 0, room: null, seq: 0, bytes: 0, played_at: Date.now(), deleted_at: null, copy_of: null };
    return { id: random(12), name, secret: random(44), ...fresh };
  }

  /** The first commit holds every record, so the journal alone is the whole table. A `reserved` row may have pictures. */
  async create(game: Game, news: readonly Addressed[] = [], reserved?: TableRow): Promise<TableRow> {
    const blank = { ...(reserved ?? (await this.blankRow(""))), name: game.table.the.name };
    const changes = changesBetween(NO_RECORDS, game);
    const made = { id: random(16), seat: null, type: "create", move: "aside", label: "" } as const;
    const first = rowOf(blank.id, { ...made, seq: 1, at: blank.played_at, changes, news });
    const table = { ...blank, seq: 1, bytes: sizeOf(first) };
    if (changes.length > MANY_CHANGES) await longBreath();
    await this.db.transaction().execute(async (tx) => {
      const opening = tx.updateTable("tables").where("id", "=", table.id);
      if (reserved) await opening.set((row) => ({ ...table, bytes: row("bytes", "+", table.bytes) })).execute();
      else await tx.insertInto("tables").values(table).execute();
      await tx.insertInto("journal").values(first).execute();
    });
    return table;
  }

  findEvenInBin(id: string): Promise<TableRow | undefined> {
    return this.db.selectFrom("tables").selectAll().where("id", "=", id).executeTakeFirst();
  }

  async find(id: string): Promise<TableRow | undefined> {
    const table = await this.findEvenInBin(id);
    return table?.deleted_at === null ? table : undefined;
  }

  /** Lets routes, galleries and replays use an open table's game, for as long as something else keeps that table. */
  share(table: OpenTable): void {
    this.#open.set(table.row.id, new WeakRef(table));
  }

  /** No older than the row. With `scenes`, it may lack the maps of all others. */
  async latest({ id, epoch, seq }: TableRow, scenes?: readonly SceneId[]): Promise<GameVersion> {
    const open = this.#open.get(id)?.deref();
    if (open?.row.epoch === epoch && open.version.seq >= seq) return open.version;
    const key = `${id} ${epoch} ${seq} ${scenes}`;
    const loading = this.#loading.get(key) ?? this.snapshots.load(id, seq, scenes);
    this.#loading.set(key, loading);
    return loading.finally(() => this.#loading.delete(key));
  }

  list(): Promise<TableListing[]> {
    const query = this.db
      .selectFrom("tables")
      .select(["id", "name", "played_at as playedAt", "deleted_at as deletedAt"]);
    return query.where("seq", ">", 0).orderBy("played_at", "desc").execute();
  }

  /** Takes a table for a room by raising its epoch, unless another room did so since `seen` was read. */
  claim(seen: Lease, room: string): Promise<TableRow | undefined> {
    const update = this.db.updateTable("tables").set({ epoch: seen.epoch + 1, room });
    return update.where("id", "=", seen.table).where("epoch", "=", seen.epoch).returningAll().executeTakeFirst();
  }

  /** Moves a table into the bin or out of it. Raising the epoch stops any room that has it open. */
  async setDeleted(id: string, deleted: boolean): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable("tables")
      .set((row) => ({ deleted_at: deleted ? Date.now() : null, room: null, epoch: row("epoch", "+", 1) }))
      .where("id", "=", id)
      .where("deleted_at", deleted ? "is" : "is not", null)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  async erase(id: string): Promise<void> {
    await this.db.transaction().execute(async (tx) => {
      for (const part of ["journal", "snapshots", "snapshot_maps", "blobs"] as const) {
        await tx.deleteFrom(part).where("table_id", "=", id).execute();
      }
      await tx.deleteFrom("tables").where("id", "=", id).execute();
    });
  }

  async emptyBin(now: number): Promise<void> {
    const query = this.db
      .selectFrom("tables")
      .select("id")
      .where("deleted_at", "<", now - DAYS_IN_BIN * DAY_MS);
    for (const { id } of await query.execute()) await this.erase(id);
  }
}
