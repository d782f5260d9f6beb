import { getRawChangesCallback } from "@colyseus/schema";
import { Client, type Room, type SchemaSerializer, type SeatReservation } from "@colyseus/sdk";
import type { Entry } from "../../shared/engine/chronicle.ts";
import type { View } from "../../shared/engine/game.ts";
import type { SeatId } from "../../shared/engine/values.ts";
import { CLASSES_DIGEST, classOf } from "../../shared/protocol/classes.ts";
import { type Desk, EMPTY_DESK } from "../../shared/protocol/desk.ts";
import {
  type ChroniclePage,
  PROTOCOL,
  type Result,
  type Signalled,
  type UpdateMessage,
} from "../../shared/protocol/messages.ts";
import { STATE_LAYOUT } from "../../shared/protocol/state.ts";
import { callApi } from "./api.ts";
import { Replica } from "./replica.ts";

const PATIENCE_MS = 8000;
const HEARTBEAT_MS = 3000;
const PROBE_MS = 1200;
const ANSWER_MS = 30_000;
/** Further commands wait here, so that the server never takes a long outbox for a flood. */
const MAX_IN_FLIGHT = 100;
const LOST = 1006;
/** The code with which a stay ends when the server was not heard from in time. */
export const SILENT = 4408;

export interface Update {
  readonly view: View;
  readonly desk: Desk;
  /** The entries that came with this state. */
  readonly news: readonly Entry[];
  /** With the first update of each connection: the latest page of the chronicle. */
  readonly history?: ChroniclePage;
}

export interface Listeners {
  update(update: Update, socket: Socket): void;
  signal(signal: Signalled): void;
  typing(seat: SeatId): void;
}

export interface Ticket {
  readonly reservation: SeatReservation;
  /** Of the page that the server now serves. */
  readonly build: string;
  /** The server's `CLASSES_DIGEST`. */
  readonly classes: string;
}

export async function ticketFor(origin: string, token: string, scene: string | null = null): Promise<Ticket> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const query = new URLSearchParams({ protocol: String(PROTOCOL), ...(scene ? { scene } : {}) });
  return (await callApi(`${origin}/api/join?${query}`, token, { method: "POST", signal })).json();
}

/** One stay in one room. It never reconnects: `Table` opens another. */
export class Socket {
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  readonly #room: Room;
  readonly #pending = new Set<(reason: Error) => void>();
  readonly #queued: (() => void)[] = [];
  #inFlight = 0;
  #end!: (code: number) => void;
  #silence = 0;
  /** Heartbeats for which no command has had its answer. */
  #overdue = 0;
  #probe: ReturnType<typeof setTimeout> | undefined;

  private constructor(room: Room, listeners: Listeners, slowness: number) {
    this.#room = room;
    // The SDK would go back to the same process and room, which a restart does not leave standing.
    room.reconnection.enabled = false;
    this.closed = new Promise((resolve) => {
      this.#end = resolve;
    });
    room.onDrop(() => this.#end(LOST));
    room.onLeave(this.#end);

    // A link that is cut with no close leaves the socket open and silent. So does a large message on a slow link.
    const heartbeat = setInterval(() => {
      if (this.#silence * HEARTBEAT_MS > PATIENCE_MS * slowness) this.#end(SILENT);
      if (this.#inFlight > 0 && this.#overdue++ * HEARTBEAT_MS >= ANSWER_MS) this.#end(LOST);
      if (this.#silence++ > 0) room.ping(() => this.#hear());
    }, HEARTBEAT_MS);
    void this.closed.then(() => {
      clearInterval(heartbeat);
      clearTimeout(this.#probe);
      for (const reject of this.#pending) reject(new Error("The connection was lost"));
      room.connection.events.onmessage = () => undefined;
      room.connection.close();
    });

    const replica = new Replica(room.state);
    getRawChangesCallback((room.serializer as SchemaSerializer).decoder, (changes) => replica.note(changes));
    let desk = EMPTY_DESK;
    // One of these follows each patch, so the view is read only now, together with its entries.
    room.onMessage("update", ({ desk: changes, ...told }: UpdateMessage) => {
      this.#hear();
      slowness = 1;
      if (changes) desk = { ...desk, ...changes };
      listeners.update({ ...told, view: replica.view, desk }, this);
    });
    room.onMessage("signal", listeners.signal);
    room.onMessage("typing", listeners.typing);
  }

  /** `slowness` is how many times longer than usual the state may take to come. */
  static open(
    origin: string,
    { reservation, classes }: Ticket,
    listeners: Listeners,
    slowness: number,
  ): Promise<Socket> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const root = classes === CLASSES_DIGEST ? classOf(STATE_LAYOUT) : undefined;
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      new Client(origin).consumeSeatReservation(reservation, root).then((room) => {
        const socket = new Socket(room, listeners, slowness);
        if (signal.aborted) socket.close();
        resolve(socket);
      }, reject);
    });
  }

  /** A command that gets no answer ends the stay. The server may or may not have acted. */
  command(command: object, onAnswer: (answer: Result) => void): void {
    const send = (): void => {
      this.#inFlight++;
      this.#room.request("command", command, { timeout: ANSWER_MS }).then(
        (answer: Result) => {
          this.#hear();
          this.#overdue = 0;
          this.#inFlight--;
          this.#queued.shift()?.();
          onAnswer(answer);
        },
        // After the close code, if that is why.
        () => this.#end(LOST),
      );
    };
    if (this.#inFlight < MAX_IN_FLIGHT) send();
    else this.#queued.push(send);
  }

  /** Rejects when no answer comes, in which case the server may or may not have acted. */
  ask<Answer = unknown>(type: string, message: unknown): Promise<Result & ({ ok: false } | Answer)> {
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      this.#room
        .request(type, message, { timeout: ANSWER_MS })
        .then(resolve, reject)
        .finally(() => this.#pending.delete(reject));
    });
  }

  /** Ends the stay unless the server is heard from soon. */
  probe(): void {
    this.#probe ??= setTimeout(() => this.#end(LOST), PROBE_MS);
    this.#room.ping(() => this.#hear());
  }

  #hear(): void {
    this.#silence = 0;
    clearTimeout(this.#probe);
    this.#probe = undefined;
  }

  close(): void {
    this.#end(LOST);
  }
}
