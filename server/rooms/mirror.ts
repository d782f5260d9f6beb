import type { StateView } from "@colyseus/schema";
import { differingCollections, eachDifference } from "../../shared/engine/changes.ts";
import type { Records } from "../../shared/engine/game.ts";
import { FORM_MARK } from "../../shared/protocol/fields.ts";
import { LAYOUTS, type RoomState, type Row } from "../../shared/protocol/state.ts";
import { NO_RECORDS } from "../store/snapshots.ts";

type Section = keyof typeof LAYOUTS;
type Fields = Readonly<Record<string, unknown>>;

/** One viewer's share of the state. `stateView` is null in a room where everybody gets everything. */
export class Pane {
  view: Records = NO_RECORDS;
  readonly stateView: StateView | null;

  constructor(stateView: StateView | null) {
    this.stateView = stateView;
  }
}

/** One version of a record in the Schema state, and the viewers who have it. */
interface Form {
  readonly key: string;
  readonly row: Row;
  value: Fields;
  holders: Pane[];
}

/** A record's id, with every version of it that someone has. */
interface Place {
  readonly section: Section;
  readonly id: string;
  forms: Form[];
}

/**
 * Writes projections into a room's Schema state. Viewers who get the very same record share one Schema object, and
 * that object is changed only when all who hold it are to get the change.
 */
export class Mirror {
  readonly #state: RoomState;
  readonly #places = new Map<Section, Map<string, Place>>();
  /** Who is to get what in the next patch. `undefined` takes the record away. */
  readonly #moves = new Map<Place, Map<object | undefined, Pane[]>>();
  #formsMade = 0;

  constructor(state: RoomState) {
    this.#state = state;
  }

  /** Show every pane, then call `finish`. */
  show(pane: Pane, view: Records): void {
    for (const name of differingCollections(pane.view, view)) {
      eachDifference(pane.view[name], view[name], (id, _, record) => this.#move(pane, name, id, record));
    }
    pane.view = view;
  }

  /** "the" is a viewer's desk, and "news" their latest entries. */
  showDesk(pane: Pane, id: "the" | "news", part: object): void {
    this.#move(pane, "desks", id, part);
  }

  drop(pane: Pane): void {
    for (const places of this.#places.values()) {
      for (const place of places.values()) this.#release(place, [pane]);
    }
    pane.stateView?.dispose();
  }

  finish(): void {
    for (const [place, moves] of this.#moves) {
      this.#release(place, moves.get(undefined) ?? []);
      for (const [record, panes] of moves) if (record) this.#give(place, record as Fields, panes);
      if (place.forms.length === 0) this.#places.get(place.section)?.delete(place.id);
    }
    this.#moves.clear();
  }

  #move(pane: Pane, section: Section, id: string, record: object | undefined): void {
    const places = entryOf(this.#places, section, () => new Map<string, Place>());
    const place = entryOf(places, id, () => ({ section, id, forms: [] }));
    entryOf(
      entryOf(this.#moves, place, () => new Map()),
      record,
      (): Pane[] => [],
    ).push(pane);
  }

  #give(place: Place, record: Fields, panes: Pane[]): void {
    const form =
      place.forms.find(({ value }) => value === record) ??
      place.forms.find(({ holders }) => holders.every((holder) => panes.includes(holder))) ??
      this.#create(place);
    const newcomers = panes.filter((pane) => !form.holders.includes(pane));
    form.holders.push(...newcomers);
    this.#release(place, newcomers, form);
    for (const pane of newcomers) pane.stateView?.add(form.row);
    write(place.section, form, record);
  }

  #release(place: Place, panes: readonly Pane[], except?: Form): void {
    if (panes.length === 0) return;
    for (const form of place.forms) {
      const leaving = form === except ? [] : form.holders.filter((holder) => panes.includes(holder));
      if (leaving.length === 0) continue;
      form.holders = form.holders.filter((holder) => !leaving.includes(holder));
      // Deleting a record from the state also takes it from everyone who had it.
      if (form.holders.length === 0) this.#state[place.section].delete(form.key);
      else for (const pane of leaving) pane.stateView?.remove(form.row);
    }
    place.forms = place.forms.filter(({ holders }) => holders.length > 0);
  }

  #create(place: Place): Form {
    // A key is never used twice, so that no patch both deletes and adds one.
    const key = place.id + FORM_MARK + (this.#formsMade++).toString(36);
    const form: Form = { key, row: new LAYOUTS[place.section].Row(), value: {}, holders: [] };
    place.forms.push(form);
    this.#state[place.section].set(key, form.row);
    return form;
  }
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}

function write(section: Section, form: Form, record: Fields): void {
  if (form.value === record) return;
  for (const [field, wire] of LAYOUTS[section].fields) {
    const value = record[field];
    if (value !== form.value[field]) form.row[wire] = wire === field ? value : JSON.stringify(value);
  }
  form.value = record;
}
