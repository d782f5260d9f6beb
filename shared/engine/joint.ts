import type { SceneId } from "./values.ts";

export type Keyed<T> = Readonly<Record<string, T>>;
/** The scene whose part a record lies in, or null for the common part. */
export type Home = SceneId | null;
/** A collection's records by their home. No part is empty. */
export type Parts<T> = ReadonlyMap<Home, Keyed<T>>;

/** The home of the part that holds a key. */
export function holderOf(parts: Parts<unknown>, key: string): Home | undefined {
  for (const [home, part] of parts) if (Object.hasOwn(part, key)) return home;
  return undefined;
}

/** Every home that each key has had. The versions of one collection share it, so that no write has to copy it. */
export class Directory {
  readonly #homes = new Map<string, Home[]>();
  readonly #listed = new WeakSet<object>();

  list(parts: Parts<unknown>): void {
    for (const [home, part] of parts) {
      if (this.#listed.has(part)) continue;
      this.#listed.add(part);
      for (const key of Object.keys(part)) {
        const homes = this.#homes.get(key);
        if (!homes?.includes(home)) this.#homes.set(key, homes ? [...homes, home] : [home]);
      }
    }
  }

  find<T>(parts: Parts<T>, key: string): T | undefined {
    for (const home of this.#homes.get(key) ?? []) {
      const record = parts.get(home)?.[key];
      if (record) return record;
    }
    return undefined;
  }
}

/** Looks a key up in the parts. Only a listing of the whole collection copies them into one object. */
export class Joint<T> implements ProxyHandler<Record<string, T>> {
  readonly #directory: Directory | null;
  readonly #parts: Parts<T>;
  #isListed = false;
  #isCopied = false;

  /** With no directory, each part is asked in turn. */
  constructor(parts: Parts<T>, directory: Directory | null) {
    this.#parts = parts;
    this.#directory = directory;
  }

  get(whole: Record<string, T>, key: string): T | undefined {
    if (this.#isCopied) return whole[key];
    if (!this.#directory) return (this.#parts.get(holderOf(this.#parts, key) ?? null) ?? whole)[key];
    const record = this.#directory.find(this.#parts, key);
    if (record || this.#isListed) return record ?? whole[key];
    this.#directory.list(this.#parts);
    this.#isListed = true;
    return this.get(whole, key);
  }

  has(whole: Record<string, T>, key: string): boolean {
    return this.get(whole, key) !== undefined;
  }

  ownKeys(whole: Record<string, T>): (string | symbol)[] {
    return Reflect.ownKeys(this.#copied(whole));
  }

  getOwnPropertyDescriptor(whole: Record<string, T>, key: string): PropertyDescriptor | undefined {
    return Reflect.getOwnPropertyDescriptor(this.#copied(whole), key);
  }

  preventExtensions(whole: Record<string, T>): boolean {
    return Reflect.preventExtensions(this.#copied(whole));
  }

  #copied(whole: Record<string, T>): Record<string, T> {
    if (!this.#isCopied) Object.assign(whole, ...this.#parts.values());
    this.#isCopied = true;
    return whole;
  }
}
