import { isDeepStrictEqual } from "node:util";
import { CloseCode, type Presence } from "@colyseus/core";
import type { Cue } from "../../shared/engine/command.ts";
import type { Game } from "../../shared/engine/game.ts";
import { SERVER } from "../../shared/engine/viewer.ts";
import { nextCue } from "../../shared/game.ts";
import { UNSAVED } from "../../shared/protocol/http.ts";
import { CLOSED, type Result } from "../../shared/protocol/messages.ts";
import { log } from "../log.ts";
import { timeCommand } from "../metrics.ts";
import { type Commit, Damaged, Fenced } from "../store/journal.ts";
import type { Store } from "../store/store.ts";
import { type Envelope, readEnvelope } from "../table/envelope.ts";
import { commitChannel } from "../table/feed.ts";
import { admission } from "../table/links.ts";
import type { LiveTable, Submitted } from "../table/live-table.ts";
import type { Projector } from "../views/project.ts";
import { random } from "../world.ts";
import { refusal, TOO_MUCH } from "./guarded-room.ts";
import type { Guest } from "./guest.ts";
import type { Guests } from "./guests.ts";
import type { Shutter } from "./shutter.ts";

interface Parts {
  readonly store: Store;
  readonly table: LiveTable;
  readonly guests: Guests;
  /** The GM's, and the server's own. */
  readonly context: Projector;
  readonly presence: Presence;
  readonly shutter: Shutter;
}

/** Takes the commands of one table, from its guests and from the server, and deals out what comes of them. */
export class Dealer {
  readonly #parts: Parts;
  readonly #channel: string;
  #cued: { cue: Cue; timer: NodeJS.Timeout } | null = null;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#channel = commitChannel(parts.table.row.id);
  }

  /** Refusals too wait their turn, since answers go out in the order of the commands. */
  take(guest: Guest, bytes: Buffer): void {
    const { table, guests, shutter } = this.#parts;
    const start = performance.now();
    const isAllowed = guest.allowance.take();
    const envelope = readEnvelope(bytes);
    void table.inTurn(async () => {
      // Once a command has gone unanswered, no later answer may be taken for its own. The sender rejoins and resends.
      if (shutter.isClosed) return;
      try {
        if (!envelope.ok) guest.answer = envelope;
        else if (isAllowed) await this.#submit(envelope.value, guest, start);
        else guest.answer = await table.refuse(envelope.value.id, TOO_MUCH);
        guest.sendAnswer();
      } catch (error) {
        if (shutter.isClosed) return;
        log.error({ table: table.row.id, err: error }, "a command was not answered");
        guests.turnOut(guest, CloseCode.WITH_ERROR);
      }
    });
  }

  runAsServer(envelope: Envelope): Promise<Result> {
    const start = performance.now();
    return this.#parts.table.inTurn(() => this.#submit(envelope, null, start));
  }

  /** A cue that stays the same keeps its time, so that talk does not put it off. */
  awaitCue(): void {
    const cue = nextCue(this.#parts.table.version.game);
    if (this.#cued ? isDeepStrictEqual(cue, this.#cued.cue) : !cue) return;
    this.stop();
    const send = (intent: Cue["intent"]): void => {
      this.#cued = null;
      this.runAsServer({ id: random(16), intent }).catch(() => undefined);
    };
    this.#cued = cue && { cue, timer: setTimeout(send, cue.afterMs, cue.intent) };
  }

  stop(): void {
    clearTimeout(this.#cued?.timer);
  }

  async #submit(envelope: Envelope, guest: Guest | null, start: number): Promise<Result> {
    const { table, context, shutter } = this.#parts;
    if (shutter.isClosed) throw new Error(UNSAVED);
    const { game } = table.version;
    const standing = guest && admission(game, guest.claim);
    const view = (guest?.projector ?? context).project(game);
    let outcome: Submitted;
    try {
      if (standing && "error" in standing) outcome = { result: refusal(standing.error) };
      else outcome = await table.submit(envelope, guest?.viewer ?? SERVER, view);
    } catch (error) {
      outcome = { result: this.#failed(error, start) };
    }
    const { result, commit } = outcome;
    if (guest) guest.answer = result;
    if (commit) shutter.guard(() => this.#publish(commit, game, guest));
    timeCommand(result.ok ? "stored" : "refused", start);
    return result;
  }

  #failed(error: unknown, start: number): Result {
    const { store, table, shutter } = this.#parts;
    if (!(error instanceof Fenced)) log.error({ table: table.row.id, err: error }, "a command was not saved");
    // Only going back reads the journal, and the present is none the worse for a hole in the past.
    if (error instanceof Damaged) return refusal("That part of this table's past cannot be read.");
    timeCommand("unsaved", start);
    store.isInDoubt ||= !(error instanceof Fenced);
    shutter.close(error instanceof Fenced ? CLOSED.moved : CLOSED.unsaved);
    throw new Error(UNSAVED);
  }

  #publish(commit: Commit, before: Game, sender: Guest | null): void {
    const { table, guests, presence } = this.#parts;
    const { version } = table;
    if (version.game.links !== before.links || version.game.seats !== before.seats)
      guests.checkLinks(version.game, sender);
    guests.show(version, commit.news);
    presence.publish(this.#channel, commit);
    this.awaitCue();
  }
}
