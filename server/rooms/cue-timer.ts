import type { Cue } from "../../shared/engine/command.ts";

/** Waits for all that the server is to do by itself, such as the autopilot's turn in each fight or a Jailer's step. */
export class CueTimer {
  readonly #send: (intent: Cue["intent"]) => void;
  /** By the JSON of each cue. */
  readonly #timers = new Map<string, NodeJS.Timeout>();

  constructor(send: (intent: Cue["intent"]) => void) {
    this.#send = send;
  }

  /** A cue that stays the same keeps its time, so that neither talk nor another fight puts it off. */
  follow(cues: readonly Cue[]): void {
    const fresh = new Map(cues.map((cue) => [JSON.stringify(cue), cue]));
    for (const [key, timer] of this.#timers) {
      if (fresh.delete(key)) continue;
      clearTimeout(timer);
      this.#timers.delete(key);
    }
    for (const [key, { afterMs, intent }] of fresh) {
      const send = (): void => {
        this.#timers.delete(key);
        this.#send(intent);
      };
      this.#timers.set(key, setTimeout(send, afterMs));
    }
  }

  stop(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }
}
