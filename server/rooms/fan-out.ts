import type { WebSocket } from "ws";
import { frameOf, write } from "./wire.ts";

const MAX_BACKLOG_BYTES = 1024 * 1024;
/** Writing takes up the process for this long at most before the tables get their turn. */
const SLICE_MS = 0.25;
const CROWD_WRITES = 100;

/** One message, and the sockets that have yet to get it. */
interface Delivery {
  readonly bytes: Uint8Array;
  readonly frame: Buffer;
  readonly sockets: WebSocket[];
  sent: number;
}

/** Writes to all the spectators of this process, in order, when it has a moment. */
class FanOut {
  /** How long it has lately taken to reach a whole crowd, with the turns that others get in between. */
  crowdMs = 0;
  readonly #waiting: Delivery[] = [];
  #nextSlice: NodeJS.Immediate | undefined;
  #run = { since: 0, writes: 0 };

  /** Bytes that go to a whole crowd are framed once. */
  send(socket: WebSocket, bytes: Uint8Array): void {
    const last = this.#waiting.at(-1);
    if (!last) this.#run = { since: performance.now(), writes: 0 };
    if (last?.bytes === bytes) last.sockets.push(socket);
    else this.#waiting.push({ bytes, frame: frameOf(bytes), sockets: [socket], sent: 0 });
    this.#nextSlice ??= setImmediate(() => this.writeSlice());
  }

  writeSlice(): void {
    clearImmediate(this.#nextSlice);
    this.#nextSlice = undefined;
    const deadline = performance.now() + SLICE_MS;
    for (let first = this.#waiting[0]; first; first = this.#waiting[0]) {
      write(first.sockets[first.sent++] as WebSocket, first.frame, MAX_BACKLOG_BYTES);
      this.#run.writes++;
      if (first.sent === first.sockets.length) this.#waiting.shift();
      if (this.#waiting.length === 0) break;
      if (performance.now() < deadline) continue;
      this.#nextSlice = setImmediate(() => this.writeSlice());
      return;
    }
    const { since, writes } = this.#run;
    if (writes >= CROWD_WRITES) this.crowdMs += (performance.now() - since - this.crowdMs) / 4;
    this.#run.writes = 0;
  }
}

export const fanOut = new FanOut();
