import { type Client, ClientState, CloseCode, Room } from "@colyseus/core";
import type { WebSocket } from "ws";
import * as z from "zod";
import type { View } from "../../shared/engine/game.ts";
import { describeFault, idShape, whole } from "../../shared/engine/values.ts";
import { CHRONICLE_PAGE, MAX_CHRONICLE_PAGE, type Result } from "../../shared/protocol/messages.ts";
import type { RoomState } from "../../shared/protocol/state.ts";
import type { Address } from "../address.ts";
import { Allowance } from "../allowance.ts";
import { log } from "../log.ts";
import type { Store } from "../store/store.ts";
import type { Archive } from "../table/archive.ts";
import type { HistoryFilter } from "../views/history.ts";
import { Shutter } from "./shutter.ts";

/** What the server gives to each of its rooms. */
export interface Services {
  readonly store: Store;
  readonly address: Address;
}

/** Published when a table is opened or deleted, with its new epoch, so that a stale room closes at once. */
export const epochChannel = (table: string): string => `epoch:${table}`;
export const DELETED = Number.MAX_SAFE_INTEGER;

export const socketOf = (client: Client): WebSocket => client.ref as unknown as WebSocket;

export const refusal = (reason: string): Result => ({ ok: false, reason });

export const TOO_MUCH = { ok: false, reason: "That is too much at once. Wait a moment and try again." } as const;

/** Far above the rate at which messages begin to be refused in words. */
const FLOOD_PER_SECOND = 1000;
/** A command is bare JSON text, and no message of Colyseus's starts as that does. */
const BRACE = "{".charCodeAt(0);

const time = z.int().min(0);
const pageRequest = z.object({
  before: time,
  limit: whole(1, MAX_CHRONICLE_PAGE).default(CHRONICLE_PAGE),
  isReplay: z.boolean().default(false),
});
/** Reading the store takes this many of a socket's allowance of requests. */
export const READ_COST = 5;

/** What table rooms and galleries have in common: no message can bring one down, and both serve the past. */
export abstract class GuardedRoom extends Room<{ state: RoomState }> {
  // Each change is flushed at once, so this is as good as never. `null` would start a timer at 60 Hz.
  override patchRate = 2 ** 31 - 1;
  protected archive!: Archive;
  protected readonly shutter = new Shutter(this, (code) => this.#shut(code));
  readonly #subscriptions: (() => void)[] = [];

  constructor() {
    super();
    // Colyseus's own answer to an unknown type quotes it in a close frame, which throws if it is long.
    this.onMessage("*", (client: Client) => client.send("refused", refusal("There is no such kind of message.")));
    const inner = this as unknown as { _onMessage(client: Client, bytes: Buffer): void };
    const read = inner._onMessage.bind(this);
    inner._onMessage = (client, bytes) => {
      client.userData ??= new Allowance(FLOOD_PER_SECOND, FLOOD_PER_SECOND);
      if (!(client.userData as Allowance).take()) return socketOf(client).terminate();
      // Colyseus reads a message's header outside any `try`.
      try {
        if (bytes[0] === BRACE && client.state === ClientState.JOINED) this.onCommand(client, bytes);
        else read(client, bytes);
      } catch {
        client.leave(CloseCode.WITH_ERROR, "That message could not be read.");
      }
    };

    const historyFilterFor = (client: Client, isReplay = true): HistoryFilter =>
      this.historyFilterFor(client, isReplay);
    this.answer(
      "older",
      pageRequest,
      (client, { before, limit, isReplay }) => this.archive.page(historyFilterFor(client, isReplay), before, limit),
      READ_COST,
    );
    this.answer("footage", time, (client, at) => this.archive.footage(historyFilterFor(client), at), READ_COST);
    this.answer(
      "ledger",
      idShape,
      async (client, id) => {
        const view = this.viewFor(client);
        const reel = view.reels[id];
        if (!reel?.end) return refusal("The dice can be checked once that session has ended.");
        return { ledger: await this.archive.ledger(view, reel, reel.end) };
      },
      4 * READ_COST,
    );
  }

  override onUncaughtException(error: Error): void {
    // The wrapper holds the client and its message, which do not belong in a log.
    log.error({ err: error.cause }, "a room's handler failed");
  }

  override onDispose(): void {
    this.shutter.isClosed = true;
    for (const stop of this.#subscriptions) stop();
  }

  #shut(code: number): void {
    try {
      void this.disconnect(code);
    } catch {
      // Colyseus refuses while the room is still being made. Its clock stops if the making fails.
      this.patchRate = 100;
      this.clock.setTimeout(() => this.#shut(code), 0);
    }
  }

  /** Listens to the other rooms, in this process or any other, for as long as this room lives. */
  protected async hear<Message>(channel: string, listener: (message: Message) => void): Promise<void> {
    const guarded = (message: Message): void => this.shutter.guard(() => listener(message));
    await this.presence.subscribe(channel, guarded);
    this.#subscriptions.push(() => this.presence.unsubscribe(channel, guarded));
  }

  /** Answers a request. Colyseus would report a handler that throws as a success, so every answer says which it is. */
  protected answer<Shape extends z.ZodType>(
    type: string,
    shape: Shape,
    handler: (client: Client, request: z.infer<Shape>) => Promise<object> | object,
    cost = 1,
  ): void {
    this.onMessage(type, async (client: Client, message: unknown) => {
      if (!this.mayAsk(client, cost)) return TOO_MUCH;
      const parsed = shape.safeParse(message);
      if (!parsed.success) return refusal(`That was not understood (${describeFault(parsed.error)}).`);
      return { ok: true, ...(await handler(client, parsed.data)) };
    });
  }

  protected abstract onCommand(client: Client, bytes: Buffer): void;
  protected abstract mayAsk(client: Client, cost: number): boolean;
  protected abstract historyFilterFor(client: Client, isReplay: boolean): HistoryFilter;
  protected abstract viewFor(client: Client): View;
}
