import { nanoid } from "nanoid";
import type { View } from "../../shared/engine/game.ts";
import type { SceneId, SeatId } from "../../shared/engine/values.ts";
import type { Desk, Reaction } from "../../shared/protocol/desk.ts";
import { DAMAGED, REMOVED, UNSAVED } from "../../shared/protocol/http.ts";
import type { Ledger } from "../../shared/protocol/ledger.ts";
import {
  CHRONICLE_PAGE,
  type ChroniclePage,
  CLOSED,
  type Footage,
  MAX_FOLLOWERS,
  MAX_MESSAGE_BYTES,
  type Order,
  type Result,
  type Signal,
  type Signalled,
} from "../../shared/protocol/messages.ts";
import { Declined } from "./api.ts";
import { SILENT, Socket, ticketFor, type Update } from "./socket.ts";

export type Status =
  | { readonly state: "live" }
  /** It keeps trying by itself, and holds on to commands meanwhile. */
  | { readonly state: "connecting" | "knocking" | "unsaved" | "damaged" | "closed"; readonly reason: string }
  | { readonly state: "ended"; readonly reason: string };

export type { Update };

interface Events {
  update: Update;
  status: Status;
  signal: Signalled;
  typing: SeatId;
  /** The server now serves another build of the page. */
  upgraded: undefined;
}

const RECONNECTING: Status = { state: "connecting", reason: "The connection is down. Trying again…" };
const AFTER_CLOSE: Readonly<Record<number, Status>> = {
  [CLOSED.unsaved]: { state: "unsaved", reason: UNSAVED },
  [CLOSED.damaged]: { state: "damaged", reason: DAMAGED },
};
const TURNED_AWAY = "The GM has turned you away from this table.";
const LONGEST_WAIT_MS = 2000;

/** A character takes at most three bytes, so few messages need to be encoded to tell. */
const fits = (text: string): boolean =>
  3 * text.length <= MAX_MESSAGE_BYTES || new TextEncoder().encode(text).length <= MAX_MESSAGE_BYTES;

/** A place at a table. It rejoins by itself, and sends each command until the server has answered it. */
export class Table {
  readonly origin: string;
  token: string;
  status: Status = { state: "connecting", reason: "Opening the table…" };
  /** These two are set once `ready` has resolved. */
  view!: View;
  desk!: Desk;
  /** Resolves on first being let in. Rejects if the link is no good. */
  readonly ready: Promise<this>;
  readonly #listeners: { [Name in keyof Events]?: Set<(event: Events[Name]) => void> } = {};
  readonly #outbox = new Map<string, (result: Result) => void>();
  readonly #unanswered = new Set<string>();
  #socket: Socket | null = null;
  #build: string | undefined;
  /** Doubles each time that the state of the table does not come in time, as with a vast table on a slow link. */
  #slowness = 1;
  #stopWaiting: (() => void) | undefined;

  constructor(origin: string, token: string) {
    this.origin = origin;
    this.token = token;
    this.ready = new Promise((resolve, reject) => {
      this.on("status", (status) => {
        if (status.state === "live") resolve(this);
        if (status.state === "ended") reject(new Error(status.reason));
      });
    });
    void this.#stayConnected();
  }

  /** Returns a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void {
    const listeners: Set<typeof listener> = this.#listeners[name] ?? new Set();
    Object.assign(this.#listeners, { [name]: listeners.add(listener) });
    return () => listeners.delete(listener);
  }

  /** Resolves once the command is stored or refused, however many drops and restarts that takes. */
  send(order: Order, id: string = nanoid(16)): Promise<Result> {
    const text = JSON.stringify({ ...order, id });
    return new Promise((resolve) => {
      if (this.status.state === "ended") return resolve({ ok: false, reason: this.status.reason });
      if (!fits(text)) {
        return resolve({ ok: false, reason: "That is too much to send: a message is at most 64 kB." });
      }
      const earlier = this.#outbox.get(text);
      this.#outbox.set(text, (result) => {
        earlier?.(result);
        resolve(result);
      });
      if (this.#socket) this.#deliver(this.#socket, text);
    });
  }

  /** The page of the chronicle before a time, such as the `at` of the oldest entry so far. */
  older(before: number, limit: number = CHRONICLE_PAGE, isReplay = false): Promise<ChroniclePage> {
    return this.#fetch("older", { before, limit, isReplay });
  }

  /** The table as this viewer could know it at a past time, and what came next. */
  footage(at: number): Promise<Footage> {
    return this.#fetch("footage", Math.round(at));
  }

  /** The dice record of a session that has ended, by its id in `view.reels`. */
  async ledger(reel: string): Promise<Ledger> {
    return (await this.#fetch<{ ledger: Ledger }>("ledger", reel)).ledger;
  }

  /** For spectators. */
  react(reaction: Reaction): Promise<Result> {
    return this.#ask("react", reaction);
  }

  /** For spectators. A vote counts while its socket is open. */
  vote(poll: string, option: number): Promise<Result> {
    return this.#ask("vote", { poll, option });
  }

  /** For the GM: makes `view` what a player or the spectators get, until it is called with null. */
  lookThrough(whose: SeatId | "spectator" | null): Promise<Result> {
    return this.#ask("look", whose);
  }

  /** For the GM: puts a scene's map in `view`, or with null the spotlight's again. It holds across a rejoin. */
  openScene(scene: SceneId | null): Promise<Result> {
    return this.#ask("openScene", scene);
  }

  signal(signal: Signal): void {
    void this.#ask("signal", signal);
  }

  /** Tells the other seats that this one is writing to them all. */
  typing(): void {
    void this.#ask("typing", null);
  }

  /** A request that is not worth sending again after a drop. */
  async #ask<Answer = unknown>(type: string, message: unknown): Promise<Result & ({ ok: false } | Answer)> {
    const answer = await this.#socket?.ask<Answer>(type, message).catch(() => undefined);
    return answer ?? { ok: false, reason: "The connection is down." };
  }

  async #fetch<Answer>(type: string, message: unknown): Promise<Answer> {
    const answer = await this.#ask<Answer>(type, message);
    if (!answer.ok) throw new Error(answer.reason);
    return answer;
  }

  /** For when the device wakes or its network returns: tests the link now, or tries for a new one now. */
  wake(): void {
    this.#socket?.probe();
    this.#stopWaiting?.();
  }

  leave(reason = "You have left the table."): void {
    this.#setStatus({ state: "ended", reason });
    this.#socket?.close();
    for (const settle of this.#outbox.values()) settle({ ok: false, reason });
    this.#outbox.clear();
  }

  #emit<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    for (const listener of this.#listeners[name] ?? []) {
      try {
        listener(event);
      } catch (error) {
        // Thrown here, it would pass for a dropped connection.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }

  #isOver(): boolean {
    return this.status.state === "ended";
  }

  #setStatus(status: Status): void {
    if (this.#isOver()) return;
    this.status = status;
    this.#emit("status", status);
  }

  /** A command whose refusal was lost might be allowed now, so it names those that must not have got ahead of it. */
  #deliverAgain(socket: Socket): void {
    // Those that went out before are the first in the outbox, and in its order.
    const ids = [...this.#unanswered].map((text): string => JSON.parse(text).id);
    for (const [index, text] of [...this.#outbox.keys()].entries()) {
      const unless = ids.slice(index + 1, index + 1 + MAX_FOLLOWERS);
      const guarded = JSON.stringify({ ...JSON.parse(text), unless });
      this.#deliver(socket, text, unless.length > 0 && fits(guarded) ? guarded : text);
    }
  }

  #deliver(socket: Socket, text: string, message = text): void {
    this.#unanswered.add(text);
    socket.command(JSON.parse(message), (result) => {
      this.#unanswered.delete(text);
      this.#outbox.get(text)?.(result);
      this.#outbox.delete(text);
    });
  }

  #accept(update: Update, socket: Socket): void {
    if (this.#isOver()) {
      socket.close();
      return;
    }
    this.view = update.view;
    this.desk = update.desk;
    this.token = update.desk.token ?? this.token;
    this.#emit("update", update);
    if (!update.history) return;
    if (this.#isOver()) socket.close();
    this.#socket = socket;
    this.#deliverAgain(socket);
    this.#setStatus({ state: "live" });
  }

  async #stayConnected(): Promise<void> {
    for (let failures = 0; !this.#isOver(); failures++) {
      const since = Date.now();
      await this.#stay().catch((error: unknown) => {
        if (!(error instanceof Declined)) return this.#setStatus(RECONNECTING);
        const reason = error.message;
        if (reason === REMOVED && this.status.state === "knocking") return this.leave(TURNED_AWAY);
        if (["link", "deleted", "name"].includes(error.code)) return this.leave(reason);
        const waits = { knocking: "knocking", store: "unsaved", damaged: "damaged", closed: "closed" } as const;
        this.#setStatus({ state: waits[error.code as keyof typeof waits] ?? "connecting", reason });
      });
      if (this.#isOver()) return;
      if (Date.now() - since > LONGEST_WAIT_MS) failures = 0;
      const wait = Math.min(LONGEST_WAIT_MS, 100 * 2 ** failures) * (0.5 + Math.random() / 2);
      await new Promise<void>((resolve) => {
        this.#stopWaiting = resolve;
        setTimeout(resolve, wait);
      });
    }
  }

  async #stay(): Promise<void> {
    const ticket = await ticketFor(this.origin, this.token, this.desk?.scene);
    if (this.#build && this.#build !== ticket.build) this.#emit("upgraded", undefined);
    this.#build = ticket.build;
    const listeners = {
      update: this.#accept.bind(this),
      signal: (signal: Signalled) => this.#emit("signal", signal),
      typing: (seat: SeatId) => this.#emit("typing", seat),
    };
    const code = await (await Socket.open(this.origin, ticket, listeners, this.#slowness)).closed;
    this.#slowness = code === SILENT && !this.#socket ? 2 * this.#slowness : 1;
    this.#socket = null;
    if (code === CLOSED.crowded) this.leave("This seat is open in too many tabs. Reload to use it here.");
    this.#setStatus(AFTER_CLOSE[code] ?? RECONNECTING);
  }
}
