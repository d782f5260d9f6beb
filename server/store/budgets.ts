import { GM } from "../../shared/engine/viewer.ts";
import { Allowance } from "../allowance.ts";

/**
 * In bytes. A player's move takes about a kilobyte, and their longest note fifty. A GM may lay a hundred vast maps in
 * one go. Timers and imports are stored in the GM's name.
 */
const BUDGETS = {
  player: { atOnce: 16e6, perSecond: 8e3 },
  gm: { atOnce: 500e6, perSecond: 100e3 },
};

export const OVER_BUDGET = "You have stored a great deal in a short time. Wait a minute, and try again.";

/** What each seat may still store, so that none can fill its table or the disk. They outlast sockets and rooms. */
export class Budgets {
  readonly #seats = new Map<string, Allowance>();

  /** Ask before a command is run, so that a refusal says nothing of what it would have done. */
  isSpent(table: string, seat: string): boolean {
    return !this.#of(table, seat).take(0);
  }

  spend(table: string, seat: string, bytes: number): void {
    this.#of(table, seat).owe(bytes);
  }

  #of(table: string, seat: string): Allowance {
    const { atOnce, perSecond } = BUDGETS[seat === GM.seat ? "gm" : "player"];
    const key = `${table} ${seat}`;
    const allowance = this.#seats.get(key) ?? new Allowance(perSecond, atOnce);
    this.#seats.set(key, allowance);
    return allowance;
  }
}
