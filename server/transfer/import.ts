import { setImmediate as breathe } from "node:timers/promises";
import { applyChanges, changesBetween } from "../../shared/engine/changes.ts";
import type { Game } from "../../shared/engine/game.ts";
import { historyAfter } from "../../shared/engine/history.ts";
import { FORMAT } from "../../shared/engine/upgrade.ts";
import { GM, SPECTATOR } from "../../shared/engine/viewer.ts";
import { emptyGame, nextCue, perform } from "../../shared/game.ts";
import { MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import { replaceLostSeed } from "../../shared/rules/broadcast/reels.ts";
import { MAX_SEATS } from "../../shared/rules/table/records.ts";
import { addressOf } from "../picture-address.ts";
import { PlainError } from "../problem.ts";
import { type Commit, rowOf, sizeOf } from "../store/journal.ts";
import type { JournalRow, TableRow } from "../store/schema.ts";
import { BEGINNING, type GameVersion } from "../store/snapshots.ts";
import { MAX_STORED_BYTES, type Store } from "../store/store.ts";
import { project } from "../views/project.ts";
import { random, worldNow } from "../world.ts";
import { checkFormat, flawed, read } from "./lines.ts";
import { type CommitLine, head, readChange, tableLine } from "./shapes.ts";
import { lineUpgrader } from "./upgrade.ts";

const ROWS_AT_ONCE = 100;
const SNAPSHOT_EVERY = 1000;

/** Writes the journal of a table that nobody can open yet. */
class Arrival {
  version: GameVersion = BEGINNING;
  bytes = 0;
  readonly #store: Store;
  readonly #table: string;
  #rows: JournalRow[] = [];
  #unwritten = 0;

  constructor(store: Store, table: string) {
    this.#store = store;
    this.#table = table;
  }

  async add(
    game: Game,
    { at, type, move, label, news }: Pick<Commit, "at" | "type" | "move" | "label" | "news">,
  ): Promise<void> {
    const seq = this.version.seq + 1;
    const changes = changesBetween(this.version.game, game);
    const row = rowOf(this.#table, { seq, at, id: random(16), seat: null, type, move, label, changes, news });
    this.version = { seq, at, game, history: historyAfter(this.version.history, move, { seq, label }) };
    this.#rows.push(row);
    this.bytes += sizeOf(row);
    this.#unwritten += sizeOf(row);
    if (this.bytes > MAX_STORED_BYTES) throw new PlainError("limit", "That table is over the limit of 3 GB.", 413);
    if (this.#rows.length >= ROWS_AT_ONCE || this.#unwritten > MEGABYTE) await this.write();
    if (seq % SNAPSHOT_EVERY === 0) await this.#store.snapshots.save(this.#table, this.version);
  }

  async write(): Promise<void> {
    if (this.#rows.length > 0) await this.#store.db.insertInto("journal").values(this.#rows).execute();
    [this.#rows, this.#unwritten] = [[], 0];
    await breathe();
  }
}

function gameAfter({ seq, at, game }: GameVersion, commit: CommitLine, where: string): Game {
  if (commit.at <= at) throw flawed(`${where} is no later than the one before`);
  if (seq === 0 && commit.move !== "aside") throw flawed(`${where} must make the table`);
  const before: Game = seq > 0 ? game : { ...emptyGame(), seeds: { the: { open: random(44), secret: random(44) } } };
  return applyChanges(
    before,
    commit.changes.map((change) => readChange(change, where)),
  );
}

function settled({ game, at }: GameVersion): { game: Game; at: number } {
  const seats = Object.values(game.seats);
  if (game.seats[GM.seat]?.role !== "gm") throw flawed("it has no seat for the GM");
  if (seats.length > MAX_SEATS) throw flawed(`it has more than ${MAX_SEATS} seats`);
  const world = worldNow(at);
  try {
    const play = perform(game, GM, world, replaceLostSeed);
    for (const viewer of [SPECTATOR, ...seats.map(({ role, id }) => ({ role, seat: id }))])
      project(play.game, viewer, () => "");
    nextCue(play.game);
    return { game: play.game, at: world.now };
  } catch {
    throw flawed("its records do not fit together");
  }
}

function readdressed(line: unknown, from: string, to: string, where: string): unknown {
  try {
    return JSON.parse(JSON.stringify(line).replaceAll(addressOf(from, ""), addressOf(to, "")));
  } catch {
    throw flawed(`${where} is nested too deeply`);
  }
}

async function receive(store: Store, table: string, lines: AsyncIterable<unknown>): Promise<Arrival> {
  const arrival = new Arrival(store, table);
  let from: string | undefined;
  let upgraded = lineUpgrader(FORMAT);
  let isWhole = false;
  let count = 0;
  const blobs = new Set<string>();
  for await (const given of lines) {
    const where = `line ${++count}`;
    if (from === undefined) {
      const first = read(head, given, where);
      checkFormat(first.format);
      from = first.table;
      upgraded = lineUpgrader(first.format);
      continue;
    }
    const line = read(tableLine, upgraded(readdressed(given, from, table, where), where), where);
    isWhole = line.line === "end";
    if (line.line === "commit") {
      await arrival.add(gameAfter(arrival.version, line, where), line);
    } else if (line.line === "blob") {
      if (blobs.has(line.name)) throw flawed(`${where} repeats a picture`);
      blobs.add(line.name);
      await store.blobs.put(table, line.name, Buffer.from(line.bytes, "base64"));
    }
  }
  if (!isWhole) throw flawed("it is cut short");
  return arrival;
}

/** Makes a new table, with links and dice of its own. Nothing of it can be seen until all of it has been checked. */
export async function importTable(
  store: Store,
  lines: AsyncIterable<unknown>,
  copyOf: string | null = null,
): Promise<TableRow> {
  const blank = { ...(await store.blankRow("")), copy_of: copyOf };
  await store.reserve(blank);
  try {
    const arrival = await receive(store, blank.id, lines);
    const { game, at } = settled(arrival.version);
    await arrival.add(game, { at, type: "import", move: "aside", label: "", news: [] });
    await arrival.write();
    const { version, bytes } = arrival;
    await store.snapshots.save(blank.id, version);
    return await store.db
      .updateTable("tables")
      .set((row) => ({
        name: game.table.the.name,
        seq: version.seq,
        bytes: row("bytes", "+", bytes),
        deleted_at: null,
      }))
      .where("id", "=", blank.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  } catch (error) {
    await store.erase(blank.id);
    throw error;
  }
}
