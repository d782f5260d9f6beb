import type { Change } from "../engine/changes.ts";
import type { Die } from "../engine/dice.ts";
import type { Collection, Game } from "../engine/game.ts";
import { Play } from "../engine/play.ts";
import { GM } from "../engine/viewer.ts";
import { RULES } from "../game.ts";
import type { Random } from "../map/generator/random.ts";

type Shelves = Record<Collection, Record<string, object>>;

/**
 * A command that is never stored or shown, so it keeps no chronicle and no earlier state. Records and collections are
 * still replaced and never changed, which is all that the rules' memos need. Only `game` itself is changed in place.
 */
export class Sandbox extends Play {
  readonly #random: Random;
  #ids = 0;

  constructor(game: Game, random: Random) {
    super({ ...game }, GM, { now: 0, random: (length) => "0".repeat(length) }, RULES);
    this.#random = random;
  }

  protected override write(changes: readonly Omit<Change, "before">[]): void {
    const shelves = this.game as Shelves;
    for (const { collection, key, after } of changes) {
      const shelf = { ...shelves[collection] };
      if (after) shelf[key] = after;
      else delete shelf[key];
      shelves[collection] = shelf;
    }
  }

  override newId<Id extends string = string>(prefix: string): Id {
    return `${prefix}_${this.#ids++}` as Id;
  }

  override roll(count: number, sides: number): Die[] {
    const dice: Die[] = [];
    while (dice.length < count) dice.push({ sides, face: this.#random.between(1, sides) });
    return dice;
  }

  override tell(): void {}
}
