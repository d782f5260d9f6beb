import type { DataChange, MapSchema } from "@colyseus/schema";
import { copyOfCollection } from "../../shared/engine/changes.ts";
import { THE } from "../../shared/engine/collection.ts";
import type { Collection, View } from "../../shared/engine/game.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import { PLACES, type Place } from "../../shared/protocol/state.ts";
import { read } from "./schema-reader.ts";

type Section = Record<string, unknown>;

/** The record that a node of the state is part of. A collection's own map has no `id`. */
interface Owner {
  readonly place: Place;
  readonly id?: string;
}

/** Keeps plain, immutable records in step with a room's Schema state. What did not change keeps its identity. */
export class Replica {
  #view: View = NO_RECORDS;
  readonly #state: Partial<Record<string, Section>>;
  readonly #owners = new WeakMap<object, Owner>();
  /** Whose changes have not been read yet. Null before the first reading, which takes in everything. */
  #stale: Set<Owner> | null = null;

  constructor(state: object) {
    this.#state = state;
  }

  /** Notes which records a patch has touched. */
  note(changes: readonly DataChange[]): void {
    if (!this.#stale) return;
    for (const { ref, field, dynamicIndex } of changes) {
      const owner = this.#owners.get(ref);
      if (owner) this.#stale.add(owner.id ? owner : { place: owner.place, id: String(dynamicIndex) });
      // A subject has gained or lost a single record.
      else
        for (const place of PLACES)
          if (place.collection === field && ref === (this.#state[place.subject] as unknown))
            this.#stale.add({ place, id: THE });
    }
  }

  get view(): View {
    const before = this.#view as Record<Collection, Section>;
    let view = before;
    for (const owner of this.#stale ?? this.#everything()) {
      const { place, id = THE } = owner;
      const { collection } = place;
      const held = this.#state[place.subject]?.[collection];
      const node = place.single ? held : (held as MapSchema).get(id);
      const record = read(place.record, node, view[collection][id], (part) => this.#owners.set(part, owner));
      if (record === view[collection][id]) continue;
      if (view === before) view = { ...before };
      if (view[collection] === before[collection]) view[collection] = copyOfCollection(before[collection]);
      if (record) view[collection][id] = record;
      else delete view[collection][id];
    }
    this.#stale = new Set();
    this.#view = view as View;
    return this.#view;
  }

  #everything(): Owner[] {
    return PLACES.flatMap((place) => {
      if (place.single) return { place, id: THE };
      const map = this.#state[place.subject]?.[place.collection] as MapSchema | undefined;
      if (map) this.#owners.set(map, { place });
      return [...(map?.keys() ?? [])].map((id) => ({ place, id }));
    });
  }
}
