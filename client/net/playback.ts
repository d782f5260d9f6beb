import { signal } from "@preact/signals";
import type { Die } from "../../shared/engine/dice.ts";
import type { Update } from "./table.ts";

/** Throws dice where the viewer can see them, and resolves when they have landed. */
export type Thrower = (dice: readonly Die[], speed: number) => Promise<void>;

/** The result shows after this long even if the dice never land. */
const LONGEST_THROW_MS = 2500;
const MOST_DICE = 20;
/** With more rolls than this waiting, they are shown without being thrown. */
const HOPELESS_BACKLOG = 6;

const diceOf = (update: Update): Die[] => update.news.flatMap((entry) => entry.dice ?? []).slice(0, MOST_DICE);

/** Shows updates in order, holding each back until its dice have landed. */
export class Playback {
  thrower: Thrower | null = null;
  readonly isRolling = signal(false);
  readonly #show: (update: Update) => void;
  readonly #waiting: (Update | (() => void))[] = [];
  #speed = 1;
  #rolled: Update | null = null;
  #land: () => void = () => undefined;

  constructor(show: (update: Update) => void) {
    this.#show = show;
  }

  add(update: Update, speed = 1): void {
    this.#speed = speed;
    this.#waiting.push(update);
    void this.#drain();
  }

  /** Resolves when all that has arrived so far is on screen. */
  caughtUp(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      void this.#drain();
    });
  }

  /** Forgets all that has not been shown. */
  clear(): void {
    for (const next of this.#waiting.splice(0)) if (typeof next === "function") next();
    this.#rolled = null;
    this.#land();
  }

  skip(): void {
    this.#land();
  }

  async #drain(): Promise<void> {
    while (!this.isRolling.peek()) {
      const next = this.#waiting.shift();
      if (!next) return;
      if (typeof next === "function") {
        next();
        continue;
      }
      const dice = diceOf(next);
      const backlog = this.#waiting.filter((it) => typeof it !== "function" && diceOf(it).length > 0).length;
      if (this.thrower && dice.length > 0 && !document.hidden && backlog < HOPELESS_BACKLOG) {
        this.#rolled = next;
        await this.#throw(this.thrower, dice, this.#speed + backlog);
        if (this.#rolled !== next) continue;
      }
      this.#show(next);
    }
  }

  async #throw(thrower: Thrower, dice: readonly Die[], speed: number): Promise<void> {
    this.isRolling.value = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve) => {
      this.#land = resolve;
      timer = setTimeout(resolve, LONGEST_THROW_MS);
      thrower(dice, speed).then(resolve, () => resolve());
    }).catch(() => undefined);
    clearTimeout(timer);
    this.isRolling.value = false;
  }
}
