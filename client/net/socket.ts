import type { Decoder } from "@colyseus/schema";
import type { Room, SchemaSerializer, SeatReservation } from "@colyseus/sdk";
import type { Entry } from "../../shared/engine/chronicle.ts";
import type { View } from "../../shared/engine/game.ts";
import type { Desk } from "../../shared/protocol/desk.ts";
import type { ChroniclePage, Result } from "../../shared/protocol/messages.ts";
import { TIDINGS, TidingsReader } from "../../shared/protocol/tidings.ts";
import { callApi } from "./api.ts";
import { ColyseusClient } from "./colyseus.ts";
import { Replica } from "./replica.ts";

const PATIENCE_MS = 8000;
const HEARTBEAT_MS = 3000;
const PROBE_MS = 1200;
const ANSWER_MS = 30_000;
/** Further commands wait here, so that the server never takes a long outbox for a flood. */
const MAX_IN_FLIGHT = 100;
const LOST = 1006;
const NO_NEWS: readonly Entry[] = [];

export interface Patched {
  readonly view: View;
  readonly desk: Desk;
  /** The entries that came with this state. */
  readonly news: readonly Entry[];
}

/** One stay in one room. It never reconnects: `Table` opens another. */
export class Socket {
  onPatch: (patched: Patched) => void = () => undefined;
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  readonly build: string;
  readonly #room: Room;
  readonly #pending = new Set<(reason: Error) => void>();
  readonly #commands: { text: string; onAnswer(answer: Result): void }[] = [];
  #end!: (code: number) => void;
  #silence = 0;
  /** Heartbeats for which the oldest command has had no answer. */
  #overdue = 0;
  #probe: ReturnType<typeof setTimeout> | undefined;

  private constructor(room: Room, build: string) {
    this.#room = room;
    this.build = build;
    // The SDK would go back to the same process and room, which a restart does not leave standing.
    room.reconnection.enabled = false;
    this.closed = new Promise((resolve) => {
      this.#end = resolve;
    });
    room.onDrop(() => this.#end(LOST));
    room.onLeave(this.#end);

    // A link that is cut with no close leaves the socket open and silent.
    const heartbeat = setInterval(() => {
      if (this.#silence * HEARTBEAT_MS > PATIENCE_MS) this.#end(LOST);
      if (this.#commands.length > 0 && this.#overdue++ * HEARTBEAT_MS >= ANSWER_MS) this.#end(LOST);
      if (this.#silence++ > 0) room.ping(() => this.#hear());
    }, HEARTBEAT_MS);
    void this.closed.then(() => {
      clearInterval(heartbeat);
      clearTimeout(this.#probe);
      for (const reject of this.#pending) reject(new Error("The connection was lost"));
      room.connection.events.onmessage = () => undefined;
      room.connection.close();
    });

    const decoder: Decoder = (room.serializer as SchemaSerializer).decoder;
    const replica = new Replica(decoder.state);
    decoder.triggerChanges = (changes) => replica.read(changes);
    let desk: Desk | undefined;
    const show = (news: readonly Entry[]): void => {
      this.#hear();
      if (desk) this.onPatch({ view: replica.view, desk, news });
    };
    const reader = new TidingsReader();
    room.onMessage(TIDINGS, (bytes: Uint8Array) => {
      const cursor = { offset: 0 };
      const tidings = reader.read(bytes, cursor);
      // First, so that a listener that throws cannot put the answers out of step.
      if (tidings.answer) this.#settle(tidings.answer);
      if (tidings.desk) desk = { ...desk, ...tidings.desk } as Desk;
      const hasPatch = cursor.offset < bytes.length;
      if (hasPatch) decoder.decode(bytes, cursor);
      if (hasPatch || tidings.desk || tidings.news.length > 0) show(tidings.news);
    });
    room.onStateChange(() => show(NO_NEWS));
  }

  static async open(origin: string, token: string): Promise<Socket> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await callApi(`${origin}/api/join`, token, { method: "POST", signal });
    const { reservation, build } = (await response.json()) as { reservation: SeatReservation; build: string };
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      // In a cluster it is the path by which the proxy finds the room's process.
      const publicAddress = reservation.publicAddress && new URL(origin).host + reservation.publicAddress;
      new ColyseusClient(origin).consumeSeatReservation({ ...reservation, publicAddress }).then((room) => {
        const socket = new Socket(room, build);
        if (signal.aborted) socket.close();
        resolve(socket);
      }, reject);
    });
  }

  /** Asks to be shown the table. Resolves once the state has come. */
  async hello(): Promise<ChroniclePage> {
    const answer = await this.ask<ChroniclePage>("hello", null);
    if (!answer.ok) throw new Error(answer.reason);
    return answer;
  }

  /** Answers come in the order of the commands. If the stay ends first, the server may or may not have acted. */
  command(text: string, onAnswer: (answer: Result) => void): void {
    const count = this.#commands.push({ text, onAnswer });
    if (count <= MAX_IN_FLIGHT) this.#send(count - 1);
  }

  #settle(answer: Result): void {
    this.#overdue = 0;
    const answered = this.#commands.shift();
    this.#send(MAX_IN_FLIGHT - 1);
    answered?.onAnswer(answer);
  }

  #send(place: number): void {
    const command = this.#commands[place];
    // The SDK's types allow only bytes, but it hands a WebSocket whatever it is given.
    if (command) this.#room.connection.send(command.text as unknown as Uint8Array);
  }

  /** Rejects when no answer comes, in which case the server may or may not have acted. */
  ask<Answer = unknown>(type: string, message: unknown): Promise<Result & ({ ok: false } | Answer)> {
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      this.#room
        .request(type, message, { timeout: ANSWER_MS })
        .then((answer) => (answer ? resolve(answer) : reject(new Error("The server gave no answer"))), reject)
        .finally(() => this.#pending.delete(reject));
    });
  }

  listen<Message>(type: string, listener: (message: Message) => void): void {
    this.#room.onMessage(type, listener);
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
