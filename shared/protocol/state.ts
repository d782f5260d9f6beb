import type { Collection } from "../engine/game.ts";
import type { Subject } from "../engine/subject.ts";
import { SUBJECTS } from "../game.ts";
import { type Layout, layoutOf, type Struct, structFrom } from "./layout.ts";

/** Where a collection lies in the state: a map of its records by id, or else its only record. */
export interface Place {
  readonly subject: string;
  readonly collection: Collection;
  readonly single: boolean;
  readonly record: Struct;
}

export const PLACES: readonly Place[] = Object.entries<Subject>(SUBJECTS).flatMap(([subject, { collections = {} }]) =>
  Object.entries(collections).map(([name, { single, shape }]) => ({
    subject,
    collection: name as Collection,
    single,
    record: layoutOf(shape, name),
  })),
);

function subjectLayout(name: string): Struct {
  const fields = PLACES.filter(({ subject }) => subject === name).map(
    ({ collection, single, record }): [string, Layout] => [collection, single ? record : { kind: "map", item: record }],
  );
  return structFrom(name, Object.fromEntries(fields));
}

/** A child for each subject, and in that a field for each of its collections. */
export const STATE_LAYOUT: Struct = structFrom(
  "RoomState",
  Object.fromEntries(Object.keys(SUBJECTS).map((name) => [name, subjectLayout(name)])),
);
