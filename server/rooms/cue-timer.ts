import { isDeepStrictEqual } from "node:util";
import type { Cue } from "../../shared/engine/command.ts";
import type { Game } from "../../shared/engine/game.ts";
import { nextCue } from "../../shared/game.ts";

/** Waits for what the server is next to do by itself, such as the autopilot's turn or a Jailer's step. */
export class CueTimer {
  readonly #send: (intent: Cue["intent"]) => void;
  #waiting: { cue: Cue; timer: NodeJS.Timeout } | null = null;

  constructor(send: (intent: Cue["intent"]) => void) {
    this.#send = send;
  }

  /** A cue that stays the same keeps its time, so that talk does not put it off. */
  follow(game: Game): void {
    const cue = nextCue(game);
    if (this.#waiting ? isDeepStrictEqual(cue, this.#waiting.cue) : !cue) return;
    this.stop();
    const send = (intent: Cue["intent"]): void => {
      this.#waiting = null;
      this.#send(intent);
    };
    this.#waiting = cue && { cue, timer: setTimeout(send, cue.afterMs, cue.intent) };
  }

  stop(): void {
    clearTimeout(this.#waiting?.timer);
  }
}
