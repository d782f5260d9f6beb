import type { Collection, Plural, RecordOf } from "../../engine/game.ts";

/** A record of any collection that travels. */
export interface Piece {
  readonly id: string;
  readonly [field: string]: unknown;
}

/** Records apart from any table. */
export type Bundle = { readonly [C in Plural]?: readonly RecordOf<C>[] };

interface Terms<T> {
  /** The most that a table holds, and the most that one owner has. */
  readonly most?: number;
  readonly each?: number;
  /** Which of the records travel, where not all do. */
  readonly only?: (record: T) => boolean;
  /** The fields that play changes, as they are in an adventure. */
  readonly fresh?: (record: T) => Partial<T>;
  /** The id of the record that takes this one along, where it is not in the usual field. */
  readonly ownerOf?: (record: T) => string | null;
}

export interface Way<T = Piece> extends Terms<T> {
  /** What one record is called. */
  readonly noun: string;
  readonly goes: "withScene" | "withCreature" | "whenNamed";
  /** It is part of a map, and names nothing but its scene. */
  readonly isScenery?: true;
  readonly ownerOf: (record: T) => string | null;
}

export type Ways = { readonly [C in Collection]: Way<RecordOf<C>> | null };

const ownerIn =
  (...fields: string[]) =>
  (record: unknown): string | null => {
    for (const field of fields) if (field in (record as Piece)) return (record as Piece)[field] as string | null;
    return (record as Piece).id;
  };

/** It has a `scene`, or is stored under its scene's id. */
export const withScene = <T>(noun: string, terms: NoInfer<Terms<T>> = {}): Way<T> => ({
  ...{ noun, goes: "withScene", ownerOf: ownerIn("scene") },
  ...terms,
});

export const withMap = <T>(noun: string, terms: NoInfer<Terms<T>> = {}): Way<T> => ({
  ...withScene(noun, terms),
  isScenery: true,
});

/** It has an `owner`, which may be a kind of creature, or a `creature`, or is stored under its creature's id. */
export const withCreature = <T>(noun: string, terms: NoInfer<Terms<T>> = {}): Way<T> => ({
  ...{ noun, goes: "withCreature", ownerOf: ownerIn("owner", "creature") },
  ...terms,
});

/** It travels when something that travels holds its id. */
export const whenNamed = <T>(noun: string, terms: NoInfer<Terms<T>> = {}): Way<T> => ({
  ...{ noun, goes: "whenNamed", ownerOf: () => null },
  ...terms,
});

/** It belongs to the table, the campaign or the moment. */
export const never = null;
