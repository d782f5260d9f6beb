import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { type Client, ClientState, CloseCode } from "@colyseus/core";
import { type TransportOptions, WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { MAX_MESSAGE_BYTES } from "../../shared/protocol/messages.ts";
import { Allowance } from "../allowance.ts";
import { keepPinging } from "./pings.ts";

/** Far above the rate at which messages begin to be refused in words. */
const FLOOD_PER_SECOND = 1000;
/** Colyseus queues all that is sent to a client who has not yet confirmed its join. */
const LONGEST_JOIN_MS = 30_000;

/** A socket that can end only itself, whatever it sends and however slowly it reads. */
class GuardedSocket extends WebSocket {
  readonly openedAt = performance.now();
  /** The connection under it. */
  stream!: Socket;
  /** With more unsent than this it is dropped. Its viewer rejoins, and so skips to the present. */
  maxBacklog = 8 * 1024 * 1024;
  readonly #messages = new Allowance(FLOOD_PER_SECOND, FLOOD_PER_SECOND);
  /** Of the messages in the backlog. One large message, such as the state of a vast table, is no sign of slowness. */
  #largest = 0;

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== "message") return super.emit(event, ...args);
    // Colyseus reads a message's header outside any `try`.
    try {
      if (this.#messages.take()) return super.emit(event, ...args);
      this.terminate();
    } catch {
      this.close(CloseCode.WITH_ERROR, "That message could not be read.");
    }
    return false;
  }

  override send(message: Uint8Array, options?: object, done?: (error?: Error) => void): void {
    const backlog = this.bufferedAmount;
    if (backlog > this.maxBacklog + this.#largest) this.terminate();
    this.#largest = backlog === 0 ? message.length : Math.max(this.#largest, message.length);
    super.send(message, options ?? {}, done);
  }
}

export class GuardedTransport extends WebSocketTransport {
  constructor(options: Pick<TransportOptions, "server" | "verifyClient">) {
    // `maxPayload` leaves room for a message over the limit to arrive and be refused in words.
    super({ ...options, WebSocket: GuardedSocket, maxPayload: 4 * MAX_MESSAGE_BYTES, pingInterval: 0 });
    this.wss.prependListener("connection", (socket: GuardedSocket, request: IncomingMessage) => {
      socket.stream = request.socket;
      keepPinging(socket);
    });
  }
}

export const socketOf = (client: Client): GuardedSocket => client.ref as unknown as GuardedSocket;

/** Sends a patch and its message in one write, which is most of what either costs. */
export function sendTogether(client: Client, messages: readonly Uint8Array[]): void {
  const socket = socketOf(client);
  if (client.state === ClientState.JOINING && performance.now() - socket.openedAt > LONGEST_JOIN_MS) socket.terminate();
  socket.stream.cork();
  for (const message of messages) client.enqueueRaw(message);
  socket.stream.uncork();
}

/** Holds back what is sent to a client until the promises of this turn have run, so that its answer goes along. */
export function holdForAnswer(client: Client): void {
  const { stream } = socketOf(client);
  stream.cork();
  process.nextTick(() => stream.uncork());
}
