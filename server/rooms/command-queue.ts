import { CloseCode } from "@colyseus/core";
import type { Game } from "../../shared/engine/game.ts";
import { SERVER } from "../../shared/engine/viewer.ts";
import { COMMANDS } from "../../shared/game.ts";
import { UNSAVED } from "../../shared/protocol/http.ts";
import { CLOSED, type Result } from "../../shared/protocol/messages.ts";
import { refusal, TOO_MUCH, Unanswered } from "../colyseus/requests.ts";
import type { RoomCloser } from "../colyseus/room-closer.ts";
import { log } from "../log.ts";
import { timeCommand } from "../metrics.ts";
import { MANY_CHANGES } from "../pace.ts";
import { OVER_BUDGET } from "../store/budgets.ts";
import { type Commit, Damaged, Fenced } from "../store/journal.ts";
import type { Store } from "../store/store.ts";
import type { Envelope } from "../table/envelope.ts";
import { admission } from "../table/links.ts";
import type { LiveTable, Submitted } from "../table/live-table.ts";
import type { Projector } from "../views/project.ts";
import type { Connection } from "./connection.ts";

interface Parts {
  readonly store: Store;
  readonly table: LiveTable;
  /** The GM's, which is also the server's own. */
  readonly projector: Projector;
  readonly closer: RoomCloser;
  /** Called before `onCommit`, so that most of the change can be sent in slices. */
  onLargeCommit(): Promise<void>;
  /** Called once a command is on disk, and before it is answered. */
  onCommit(commit: Commit, before: Game, sender: Connection | null): void;
}

const isAnonymous = (type: string): boolean =>
  Object.entries(COMMANDS).some(([name, it]) => name === type && it.anonymous);

/** Runs the commands of one table, one at a time. A promise that rejects means that the command may have been stored. */
export class CommandQueue {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  submit(sender: Connection, envelope: Envelope): Promise<Result> {
    const { table } = this.#parts;
    const start = performance.now();
    const isAllowed = sender.mayAsk(1);
    return table.inTurn(async () => {
      try {
        return await (isAllowed ? this.#run(envelope, sender, start) : table.refuse(envelope.id, TOO_MUCH));
      } catch (error) {
        // The sender rejoins, and sends it again.
        if (!this.#parts.closer.isClosed) sender.client.leave(CloseCode.WITH_ERROR);
        throw error;
      }
    });
  }

  submitAsServer(envelope: Envelope): Promise<Result> {
    const start = performance.now();
    return this.#parts.table.inTurn(() => this.#run(envelope, null, start));
  }

  async #run(envelope: Envelope, sender: Connection | null, start: number): Promise<Result> {
    const { table, projector, closer, onCommit } = this.#parts;
    if (closer.isClosed) throw new Unanswered(UNSAVED);
    const { game } = table.version;
    const standing = sender && admission(game, sender.claim);
    const view = (sender?.projector ?? projector).project(game);
    let outcome: Submitted;
    try {
      if (standing && "error" in standing) outcome = { result: refusal(standing.error) };
      else if (sender && this.#isOverBudget(envelope, sender))
        outcome = { result: await table.refuse(envelope.id, refusal(OVER_BUDGET)) };
      else outcome = await table.submit(envelope, sender?.viewer ?? SERVER, view);
    } catch (error) {
      outcome = { result: this.#failed(error, start) };
    }
    const { result, commit } = outcome;
    if (commit && commit.changes.length > MANY_CHANGES) await this.#parts.onLargeCommit();
    if (commit) closer.guard(() => onCommit(commit, game, sender));
    timeCommand(result.ok ? "stored" : "refused", start);
    return result;
  }

  /** Anyone can always pause the game, or have a theme left out. */
  #isOverBudget({ intent }: Envelope, { viewer }: Connection): boolean {
    const { store, table } = this.#parts;
    return store.journal.budgets.isSpent(table.row.id, viewer.seat) && !isAnonymous(intent.type);
  }

  #failed(error: unknown, start: number): Result {
    const { store, table, closer } = this.#parts;
    if (!(error instanceof Fenced)) log.error({ table: table.row.id, err: error }, "a command was not saved");
    // Only going back reads the journal, and the present is none the worse for a hole in the past.
    if (error instanceof Damaged) return refusal("That part of this table's past cannot be read.");
    timeCommand("unsaved", start);
    store.isInDoubt ||= !(error instanceof Fenced);
    closer.close(error instanceof Fenced ? CLOSED.moved : CLOSED.unsaved);
    throw new Unanswered(UNSAVED);
  }
}
