import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { changesBetween } from "../../shared/engine/changes.ts";
import type { View } from "../../shared/engine/game.ts";
import { type Direction, historyAfter, type Move } from "../../shared/engine/history.ts";
import type { World } from "../../shared/engine/play.ts";
import type { Attempt } from "../../shared/engine/refusal.ts";
import type { Outcome } from "../../shared/engine/run.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { isUndoable, rewind, run } from "../../shared/game.ts";
import type { Result } from "../../shared/protocol/messages.ts";
import { NO_SAVE_POINT } from "../../shared/rules/table/save-points.ts";
import { log } from "../log.ts";
import { longBreath, MANY_CHANGES } from "../pace.ts";
import { type Commit, Damaged, type Lease, orDamaged, rowOf, sizeOf } from "../store/journal.ts";
import type { TableRow } from "../store/schema.ts";
import type { GameVersion } from "../store/snapshots.ts";
import { MAX_STORED_BYTES, type Store } from "../store/store.ts";
import { worldNow } from "../world.ts";
import { Archive } from "./archive.ts";
import type { Envelope } from "./envelope.ts";
import { restored } from "./save-point.ts";

const SNAPSHOT_EVERY = { commits: 250, bytes: 512 * 1024 };
const JOURNAL_FULL = {
  ok: false,
  reason: "This table has reached its limit of 3 GB. The GM can copy it, under Table, Settings, and play on there.",
} as const;
const OVERTAKEN = {
  ok: false,
  reason: "The connection dropped, and play has moved on. Check, and try again.",
} as const;

type Intent = Envelope["intent"];

/** There is no commit for a command that was refused, or stored before. */
export interface Submitted {
  readonly result: Result;
  readonly commit?: Commit;
}

/** A table that is open for writing: it runs one command at a time, and takes it as done only once it is stored. */
export class LiveTable {
  readonly row: TableRow;
  version: GameVersion;
  readonly #store: Store;
  readonly #lease: Lease;
  #queue: Promise<unknown> = Promise.resolve();
  #unsnapped: { commits: number; bytes: number };
  #snapshotBytes = 0;
  #storedBytes: number;

  private constructor(store: Store, row: TableRow, { replayed, ...version }: GameVersion & { replayed: number }) {
    this.#store = store;
    this.row = row;
    this.#lease = { table: row.id, epoch: row.epoch };
    this.version = version;
    this.#storedBytes = row.bytes;
    this.#unsnapped = { commits: replayed, bytes: 0 };
    store.share(this);
  }

  /** Resolves with null if another room got there first. */
  static async open(store: Store, seen: Lease, room: string): Promise<LiveTable | null> {
    const row = await store.claim(seen, room);
    return row ? new LiveTable(store, row, await store.snapshots.load(row.id, row.seq)) : null;
  }

  /** Runs some work when all that came before it has finished. */
  inTurn<T>(work: () => Promise<T> | T): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /**
   * Call it inside `inTurn`, with the sender's view of the current game. If it rejects, the commit may or may not have
   * landed, and the table must be reopened.
   */
  async submit({ id, intent, unless = [] }: Envelope, sender: Viewer, view: View): Promise<Submitted> {
    const isLate = unless.length > 0 && (await this.#hasAny(unless));
    const world = worldNow(this.version.at);
    const direction = intent.type === "undo" || intent.type === "redo" ? intent.type : null;
    let outcome: Attempt<Outcome>;
    if (isLate) outcome = OVERTAKEN;
    else if (this.#storedBytes >= MAX_STORED_BYTES) outcome = JOURNAL_FULL;
    else if (!direction && intent.type !== "restoreSavePoint") outcome = this.#run(intent, sender, view, world);
    else if (sender.role !== "gm") outcome = { ok: false, reason: "Only the GM can do that." };
    else outcome = await (direction ? this.#rewind(direction, intent, world) : this.#restore(intent, world));
    if (!outcome.ok) return { result: await this.refuse(id, outcome) };

    const { game, news, label, anonymous, isDeed } = outcome.value;
    const changes = changesBetween(this.version.game, game);
    const isLarge = changes.length > MANY_CHANGES;
    if (isLarge) await longBreath();
    const move: Move = direction ?? (isDeed || changes.some(isUndoable) ? "step" : "aside");
    const seq = this.version.seq + 1;
    const commit: Commit = {
      seq,
      at: world.now,
      id: anonymous ? this.#veiled(id) : id,
      seat: anonymous ? null : sender.seat,
      type: intent.type,
      move,
      label,
      changes,
      news,
    };
    const row = rowOf(this.row.id, commit);
    if (isLarge) await longBreath();
    if (!(await this.#store.journal.append(this.#lease, row, game.table.the.name))) return { result: { ok: true } };
    if (isLarge) await longBreath();

    this.version = { seq, at: commit.at, game, history: historyAfter(this.version.history, move, { seq, label }) };
    this.#storedBytes += sizeOf(row);
    this.#considerSnapshot(sizeOf(row));
    return { result: { ok: true }, commit };
  }

  /** A command that is sent again may have worked the first time, which is often why it is refused now. */
  async refuse(id: string, refusal: Result): Promise<Result> {
    // As a commit does, so that a run of refusals cannot keep other tables waiting.
    await nextTurn();
    return (await this.#hasAny([id])) ? { ok: true } : refusal;
  }

  /** It names nobody, and still lets the command be applied only once. */
  #veiled(id: string): string {
    return hash("sha256", `${this.row.secret}:${id}`).slice(0, 16);
  }

  #hasAny(ids: readonly string[]): Promise<boolean> {
    return this.#store.journal.hasAny(this.row.id, [...ids, ...ids.map((id) => this.#veiled(id))]);
  }

  async #restore(intent: Intent, world: World): Promise<Attempt<Outcome>> {
    const { game } = this.version;
    const point = game.table.the.savePoints.find(({ id }) => id === intent.point);
    if (!point) return { ok: false, reason: NO_SAVE_POINT };
    const past = await new Archive(this.#store, this.row).versionAt(point.at);
    return restored(game, past.game, point, world);
  }

  #run(intent: Intent, sender: Viewer, view: View, world: World): Attempt<Outcome> {
    try {
      return run(this.version.game, view, sender, intent, world);
    } catch (error) {
      log.error({ table: this.row.id, err: error }, "a rule failed");
      return { ok: false, reason: "That ran into a fault in Ossuary, and nothing was changed." };
    }
  }

  async #rewind(direction: Direction, intent: Intent, world: World): Promise<Attempt<Outcome>> {
    const top = this.version.history[direction].at(-1);
    if (!top) return { ok: false, reason: `There is nothing to ${direction}.` };
    if (intent.step !== top.seq)
      return { ok: false, reason: `Play has moved on: the next to ${direction} is ${top.label}.` };
    const [done] = await this.#store.journal.read(this.row.id, top.seq, top.seq);
    if (!done) throw new Damaged(`the journal has no commit ${top.seq}`);
    if (done.changes.length > MANY_CHANGES) await longBreath();
    const value = orDamaged(() => rewind(this.version.game, direction, done, world));
    return { ok: true, value: { ...value, label: top.label, anonymous: false } };
  }

  /** Waits until the journal has grown by a snapshot's length, so that a large map is not stored over and over. */
  #considerSnapshot(bytes: number): void {
    this.#unsnapped = { commits: this.#unsnapped.commits + 1, bytes: this.#unsnapped.bytes + bytes };
    const isDue = this.#unsnapped.commits >= SNAPSHOT_EVERY.commits || this.#unsnapped.bytes >= SNAPSHOT_EVERY.bytes;
    if (!isDue || this.#unsnapped.bytes < this.#snapshotBytes) return;
    this.#unsnapped = { commits: 0, bytes: 0 };
    const { version } = this;
    void this.inTurn(async () => {
      this.#snapshotBytes = await this.#store.snapshots.save(this.row.id, version);
      // Snapshots and pictures count too.
      this.#storedBytes = (await this.#store.find(this.row.id))?.bytes ?? this.#storedBytes;
    }).catch((error) => log.warn({ table: this.row.id, err: error }, "could not save a snapshot"));
  }
}
