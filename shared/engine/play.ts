import { create } from "mutative";
import type { Catalogue } from "./catalogue.ts";
import { applyChanges, type Change } from "./changes.ts";
import type { Addressed, Audience, EntryBody } from "./chronicle.ts";
import { type DiceEvent, type Die, faceOf, openFace, type Stream, sealAfter } from "./dice.ts";
import type { Collection, Game, KeyOf, Plural, RecordOf, Records } from "./game.ts";
import type { GameEvent } from "./news.ts";
import { PER_SCENE, type Placed, scenePart } from "./per-scene.ts";
import type { Conduct } from "./subject.ts";
import type { SceneId } from "./values.ts";
import type { Sender } from "./viewer.ts";

/** All that the rules get from outside. */
export interface World {
  /** Milliseconds since 1970. */
  readonly now: number;
  /** Unguessable letters and digits, for ids and seeds. */
  random(length: number): string;
  /** Stands in for the seeded dice in tests and simulations. */
  readonly face?: (sides: number) => number;
}

/** How a command reaches the rest of the game. */
export interface Rules extends Pick<Conduct, "tellings"> {
  readonly catalogue: Catalogue;
  announce(play: Play, event: GameEvent): void;
}

function patched<T extends object>(before: T, fields: Partial<T>): T {
  let after = before;
  for (const field in fields) {
    const value = fields[field];
    if (value === undefined || value === before[field]) continue;
    if (after === before) after = { ...before };
    after[field] = value as T[typeof field];
  }
  return after;
}

/**
 * One command being carried out. `game` is always the plain, immutable state so far: each write replaces it, so a
 * record that was read before a write is stale after it.
 */
export class Play {
  game: Game;
  readonly news: Addressed[] = [];
  readonly sender: Sender;
  readonly world: World;
  readonly #drawsAtStart: Game["draws"];
  readonly #rules: Rules;
  #locals: Map<() => object, object> | undefined;

  constructor(game: Game, sender: Sender, world: World, rules: Rules) {
    this.game = game;
    this.sender = sender;
    this.world = world;
    this.#drawsAtStart = game.draws;
    this.#rules = rules;
  }

  get catalogue(): Catalogue {
    return this.#rules.catalogue;
  }

  /** A record that the plan has shown to exist. */
  get<C extends Collection>(collection: C, key: KeyOf<C>): RecordOf<C> {
    const record = (this.game as Records)[collection][key];
    if (!record) throw new Error(`No record ${key} in ${collection}`);
    return record as RecordOf<C>;
  }

  put<C extends Plural>(collection: C, ...records: RecordOf<C>[]): void {
    this.write((records as { id: string }[]).map((after) => ({ collection, key: after.id, after })));
  }

  /** Changes a record through a draft. A recipe that changes nothing writes nothing. */
  edit<C extends Collection>(collection: C, key: KeyOf<C>, recipe: (draft: RecordOf<C>) => void): RecordOf<C> {
    const before = this.get(collection, key);
    const after = create<object>(before, (draft) => void recipe(draft as RecordOf<C>));
    if (after !== before) this.write([{ collection, key, after }]);
    return after as RecordOf<C>;
  }

  /** Sets the given fields, and skips any that is `undefined`. */
  patch<C extends Collection>(collection: C, key: KeyOf<C>, fields: Partial<RecordOf<C>>): RecordOf<C> {
    const before = this.get(collection, key);
    const after = patched(before, fields);
    if (after !== before) this.write([{ collection, key, after }]);
    return after;
  }

  /** Patches records that are as the game has them, all in one write, since each write copies its collection. */
  patchEach<C extends Plural>(
    collection: C,
    records: readonly RecordOf<C>[],
    fieldsFor: NoInfer<(record: RecordOf<C>) => Partial<RecordOf<C>>>,
  ): void {
    const changed: RecordOf<C>[] = [];
    for (const before of records) {
      const after = patched(before, fieldsFor(before));
      if (after !== before) changed.push(after);
    }
    if (changed.length > 0) this.put(collection, ...changed);
  }

  remove<C extends Plural>(collection: C, ...keys: KeyOf<C>[]): void {
    const present = keys.filter((key) => key in this.game[collection]);
    if (present.length > 0) this.write(present.map((key) => ({ collection, key, after: null })));
  }

  /** Removes a scene's records from every per-scene collection. */
  clearScene(scene: SceneId): void {
    for (const collection of PER_SCENE as Set<Plural>) {
      const keys = Object.keys(scenePart(this.game[collection] as Record<string, Placed>, scene));
      if (keys.length > 0) this.write(keys.map((key) => ({ collection, key, after: null })));
    }
  }

  protected write(changes: readonly Omit<Change, "before">[]): void {
    this.game = applyChanges(this.game, changes);
  }

  /** What a subject keeps for the length of this command, and never stores. `make` makes it once, and is its key. */
  local<T extends object>(make: () => T): T {
    this.#locals ??= new Map();
    if (!this.#locals.has(make)) this.#locals.set(make, make());
    return this.#locals.get(make) as T;
  }

  newId<Id extends string = string>(prefix: string): Id {
    return `${prefix}_${this.world.random(10)}` as Id;
  }

  roll(count: number, sides: number, stream: Stream = "open"): Die[] {
    const seed = this.game.seeds.the[stream];
    const { seal, open, secret } = this.game.draws.the;
    const faces: number[] = [];
    for (let index = 0; index < count; index++) {
      const loaded = this.world.face?.(sides);
      faces.push(
        loaded ?? (stream === "open" ? openFace(seed, seal, index, sides) : faceOf(seed, secret + index, sides)),
      );
    }
    if (stream === "open") this.#chain({ n: open + 1, sides, faces });
    else this.patch("draws", "the", { secret: secret + count, latest: this.#chained() });
    return faces.map((face) => ({ sides, face }));
  }

  /** Mixes randomness from outside the server into every open roll to come. */
  stir(salt: string): void {
    this.#chain({ n: this.game.draws.the.open + 1, salt });
  }

  #chained(): DiceEvent[] {
    return this.game.draws === this.#drawsAtStart ? [] : this.game.draws.the.latest;
  }

  #chain(event: DiceEvent): void {
    // Dice that stand in for the seed's prove nothing, so a simulation need not pay for the hash.
    const seal = this.world.face ? "" : sealAfter(this.game.draws.the.seal, event);
    this.patch("draws", "the", { open: event.n, seal, latest: [...this.#chained(), event] });
  }

  /** Writes in the chronicle. With no audience: for those who can see its actor or target, or else for everyone. */
  tell(body: EntryBody, audience?: Audience): void {
    for (const { to, told } of this.#rules.tellings(this.game, body, audience)) {
      if (to.length > 0) this.news.push({ to, entry: { id: this.newId("e"), at: this.world.now, ...told } });
    }
  }

  /** Lets every other subject of the rules react, at once and within this command. */
  announce(event: GameEvent): void {
    this.#rules.announce(this, event);
  }
}
