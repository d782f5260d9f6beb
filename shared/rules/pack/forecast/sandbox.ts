import type { Die } from "../../../engine/dice.ts";
import type { Collection, Game, KeyOf, Plural, RecordOf } from "../../../engine/game.ts";
import type { GameEvent } from "../../../engine/news.ts";
import { Play } from "../../../engine/play.ts";
import { GM } from "../../../engine/viewer.ts";
import type { Random } from "../../../map/generator/random.ts";

type Shelves = Record<Collection, Record<string, object>>;

/**
 * A command that is never stored or shown, so it keeps no chronicle and no earlier state. Records and collections are
 * still replaced and never changed, which is all that the rules' memos need. Only `game` itself is changed in place.
 */
export class Sandbox extends Play {
  readonly #random: Random;
  #ids = 0;

  constructor(game: Game, random: Random, announce: (play: Play, event: GameEvent) => void) {
    super({ ...game }, GM, { now: 0, random: (length) => "0".repeat(length) }, announce);
    this.#random = random;
  }

  #write(collection: Collection, key: string, record: object): void {
    const shelves = this.game as Shelves;
    const shelf = { ...shelves[collection] };
    shelf[key] = record;
    shelves[collection] = shelf;
  }

  override put<C extends Plural>(collection: C, ...records: RecordOf<C>[]): void {
    for (const record of records as { id: string }[]) this.#write(collection, record.id, record);
  }

  override patch<C extends Collection>(collection: C, key: KeyOf<C>, fields: Partial<RecordOf<C>>): RecordOf<C> {
    const before: Record<string, unknown> = this.get(collection, key);
    let after = before;
    for (const field in fields) {
      if (fields[field] === undefined || fields[field] === before[field]) continue;
      if (after === before) after = { ...before };
      after[field] = fields[field];
    }
    if (after !== before) this.#write(collection, key, after);
    return after as RecordOf<C>;
  }

  override remove<C extends Plural>(collection: C, ...keys: KeyOf<C>[]): void {
    const shelves = this.game as Shelves;
    if (!keys.some((key) => key in shelves[collection])) return;
    const kept = Object.entries(shelves[collection]).filter(([key]) => !keys.includes(key as KeyOf<C>));
    shelves[collection] = Object.fromEntries(kept);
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
