import { MapSchema, type Schema, type StateView } from "@colyseus/schema";
import { differingCollections, eachDifference } from "../../shared/engine/changes.ts";
import type { Collection, Records } from "../../shared/engine/game.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import { FORM_MARK } from "../../shared/protocol/fields.ts";
import { LAYOUTS, type RoomState } from "../../shared/protocol/state.ts";

type Fields = Readonly<Record<string, unknown>>;
type Shown = Records[Collection];

/** One viewer's share of the state. `stateView` is null in a room where everybody gets everything. */
export class Pane {
  view: Records = NO_RECORDS;
  readonly stateView: StateView | null;
  /** Names the Schema objects of its own that the latest `finish` changed. Panes that agree in this get the same patch. */
  touched = "";

  constructor(stateView: StateView | null) {
    this.stateView = stateView;
  }
}

/** One version of a record in the Schema state, and the viewers who have it. */
interface Form {
  readonly key: string;
  readonly row: Schema;
  value: Fields;
  holders: readonly Pane[];
}

/** Who is to get what in the next patch. `undefined` takes the record away. */
interface Grant {
  readonly record: object | undefined;
  panes: readonly Pane[];
}

/** A record's id, with every version of it that someone has. */
interface Place {
  readonly section: Collection;
  readonly id: string;
  forms: readonly Form[];
  grants: Grant[] | null;
}

/**
 * Writes projections into a room's Schema state. Viewers who get the very same record share one Schema object, and
 * that object is changed only when all who hold it are to get the change.
 */
export class Mirror {
  readonly #state: RoomState;
  readonly #places = new Map<Collection, Map<string, Place>>();
  /** Those whose view of a collection changes in the same way are dealt with together. */
  #steps: { section: Collection; before: Shown; after: Shown; panes: Pane[] }[] = [];
  #changed: Place[] = [];
  #formsMade = 0;
  #touches = 0;

  constructor(state: RoomState) {
    this.#state = state;
  }

  /** Show every pane, then call `finish`. */
  show(pane: Pane, view: Records): void {
    pane.touched = "";
    for (const section of differingCollections(pane.view, view)) {
      const before = pane.view[section];
      const after = view[section];
      const step = this.#steps.find((it) => it.after === after && it.before === before && it.section === section);
      if (step) step.panes.push(pane);
      else this.#steps.push({ section, before, after, panes: [pane] });
    }
    pane.view = view;
  }

  drop(pane: Pane): void {
    for (const places of this.#places.values()) {
      for (const place of places.values()) this.#release(place, [pane]);
    }
    pane.stateView?.dispose();
  }

  finish(): void {
    this.#touches = 0;
    for (const { section, before, after, panes } of this.#steps) {
      eachDifference(before, after, (id, _, record) => this.#grant(panes, section, id, record));
    }
    for (const place of this.#changed) {
      const grants = place.grants as Grant[];
      place.grants = null;
      for (const { record, panes } of grants) if (!record) this.#release(place, panes);
      for (const { record, panes } of grants) if (record) this.#give(place, record as Fields, panes);
      if (place.forms.length === 0) this.#places.get(place.section)?.delete(place.id);
    }
    this.#steps = [];
    this.#changed = [];
  }

  #grant(panes: readonly Pane[], section: Collection, id: string, record: object | undefined): void {
    const places = entryOf(this.#places, section, () => new Map<string, Place>());
    const place = entryOf(places, id, () => ({ section, id, forms: [], grants: null }));
    if (!place.grants) this.#changed.push(place);
    place.grants ??= [];
    const grant = place.grants.find((it) => it.record === record);
    if (grant) grant.panes = grant.panes.concat(panes);
    else place.grants.push({ record, panes });
  }

  #give(place: Place, record: Fields, panes: readonly Pane[]): void {
    const [first] = place.forms;
    // As a rule a record has one form, and all who have it get the change.
    const isUsual = place.forms.length === 1 && isSameCompany((first as Form).holders, panes);
    const form = isUsual ? (first as Form) : this.#gather(place, record, panes);
    if (form.value === record) return;
    write(place.section, form, record);
    this.#touch(form.holders);
  }

  /** Moves the panes to one form that has the record, or that nobody else holds. */
  #gather(place: Place, record: Fields, panes: readonly Pane[]): Form {
    const form =
      place.forms.find(({ value }) => value === record) ??
      place.forms.find(({ holders }) => holders.every((holder) => panes.includes(holder))) ??
      this.#create(place);
    const newcomers = panes.filter((pane) => !form.holders.includes(pane));
    form.holders = form.holders.concat(newcomers);
    this.#release(place, newcomers, form);
    for (const pane of newcomers) {
      pane.stateView?.add(form.row);
      this.#touch([pane]);
    }
    return form;
  }

  #release(place: Place, panes: readonly Pane[], except?: Form): void {
    for (const form of place.forms) {
      const leaving = form === except ? [] : form.holders.filter((holder) => panes.includes(holder));
      if (leaving.length === 0) continue;
      form.holders = form.holders.filter((holder) => !leaving.includes(holder));
      // Deleting a record from the state also takes it from everyone who had it.
      if (form.holders.length === 0) {
        this.#state[place.section]?.delete(form.key);
        place.forms = place.forms.filter((other) => other !== form);
        this.#touch(leaving);
        continue;
      }
      for (const pane of leaving) {
        pane.stateView?.remove(form.row);
        this.#touch([pane]);
      }
    }
  }

  /** A change to one StateView is touched for its pane alone, since only encoding that view takes the change from it. */
  #touch(panes: readonly Pane[]): void {
    const mark = `${this.#touches++} `;
    for (const pane of panes) pane.touched += mark;
  }

  #create(place: Place): Form {
    // A key is never used twice, so that no patch both deletes and adds one.
    const key = place.id + FORM_MARK + (this.#formsMade++).toString(36);
    const form: Form = { key, row: new LAYOUTS[place.section].Row(), value: {}, holders: [] };
    place.forms = place.forms.concat(form);
    const rows = this.#state[place.section] ?? new MapSchema<Schema>();
    this.#state[place.section] ??= rows;
    rows.set(key, form.row);
    return form;
  }
}

const isSameCompany = (one: readonly Pane[], other: readonly Pane[]): boolean =>
  one.length === other.length && one.every((pane) => other.includes(pane));

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  return map.get(key) ?? (map.set(key, make()).get(key) as Value);
}

function write(section: Collection, form: Form, record: Fields): void {
  const before = form.value;
  const { setters } = LAYOUTS[section];
  for (const field in record) if (record[field] !== before[field]) setters.get(field)?.(form.row, record[field]);
  form.value = record;
}
