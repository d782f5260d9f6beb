import type { WebSocket } from "ws";
import { write } from "./wire.ts";

const MAX_BACKLOG_BYTES = 1024 * 1024;
/** Writing takes up the process for this long at most before the tables get their turn. */
const SLICE_MS = 0.25;
const CROWD_WRITES = 100;

/** One frame, and the sockets that have yet to get it. */
interface Delivery {
  readonly frame: Buffer;
  readonly sockets: readonly WebSocket[];
  sent: number;
}

/** Writes to all the spectators of this process, in order and in slices. */
class FanOut {
  /** How long it has lately taken to reach a whole crowd, with the turns that others get in between. */
  crowdMs = 0;
  readonly #waiting: Delivery[] = [];
  #since = 0;
  #writes = 0;

  send(sockets: readonly WebSocket[], frame: Buffer): void {
    if (sockets.length === 0 || this.#waiting.push({ frame, sockets, sent: 0 }) > 1) return;
    this.#since = performance.now();
    this.#writes = 0;
    this.#writeSlice(this.#since);
  }

  #writeSlice(start: number): void {
    for (let first = this.#waiting[0]; first; first = this.#waiting[0]) {
      write(first.sockets[first.sent++] as WebSocket, first.frame, MAX_BACKLOG_BYTES);
      this.#writes++;
      if (first.sent === first.sockets.length) this.#waiting.shift();
      if (this.#waiting.length === 0 || performance.now() - start < SLICE_MS) continue;
      setImmediate(() => this.#writeSlice(performance.now()));
      return;
    }
    if (this.#writes >= CROWD_WRITES) this.crowdMs += (performance.now() - this.#since - this.crowdMs) / 4;
  }
}

export const fanOut = new FanOut();
