import type { Client } from "@colyseus/core";
import { sendTogether } from "../colyseus/transport.ts";

/** Writing takes up the process for this long at most before the tables get their turn. */
const SLICE_MS = 0.25;
const CROWD_WRITES = 100;

/** One update, and the clients that have yet to get it. */
interface Delivery {
  readonly messages: readonly Buffer[];
  readonly clients: readonly Client[];
  sent: number;
}

/** Writes to all the spectators of this process, in order and in slices. */
class FanOut {
  /** How long it has lately taken to reach a whole crowd, with the turns that others get in between. */
  crowdMs = 0;
  readonly #waiting: Delivery[] = [];
  #since = 0;
  #writes = 0;

  send(clients: readonly Client[], messages: readonly Buffer[]): void {
    if (clients.length === 0 || this.#waiting.push({ messages, clients, sent: 0 }) > 1) return;
    this.#since = performance.now();
    this.#writes = 0;
    this.#writeSlice(this.#since);
  }

  #writeSlice(start: number): void {
    for (let first = this.#waiting[0]; first; first = this.#waiting[0]) {
      sendTogether(first.clients[first.sent++] as Client, first.messages);
      this.#writes++;
      if (first.sent === first.clients.length) this.#waiting.shift();
      if (this.#waiting.length === 0 || performance.now() - start < SLICE_MS) continue;
      setImmediate(() => this.#writeSlice(performance.now()));
      return;
    }
    if (this.#writes >= CROWD_WRITES) this.crowdMs += (performance.now() - this.#since - this.crowdMs) / 4;
  }
}

export const fanOut = new FanOut();
