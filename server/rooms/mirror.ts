import type { StateView } from "@colyseus/schema";
import { type Change, eachDifference } from "../../shared/engine/changes.ts";
import { COLLECTION_NAMES, type Collection, type Records } from "../../shared/engine/game.ts";
import { FORM_MARK } from "../../shared/protocol/fields.ts";
import { LAYOUTS, type RoomState, type Row } from "../../shared/protocol/state.ts";
import { NO_RECORDS } from "../store/snapshots.ts";

type Section = keyof typeof LAYOUTS;
type Fields = Readonly<Record<string, unknown>>;

/** One record of the Schema state, and how many viewers have it. */
interface Slot {
  readonly section: Section;
  readonly key: string;
  readonly row: Row;
  value: Fields;
  holders: number;
}

/** One viewer's share of the state. `stateView` is null in a room where everybody gets everything. */
export class Pane {
  readonly held = new Map<string, Slot>();
  view: Records = NO_RECORDS;
  readonly name: string;
  readonly stateView: StateView | null;

  constructor(name: string, stateView: StateView | null) {
    this.name = name;
    this.stateView = stateView;
  }
}

/**
 * Writes projections into a room's Schema state. Viewers who get a record whole share one Schema object, which is
 * encoded from the same changes; a viewer who gets less has an object of their own.
 */
export class Mirror {
  readonly #state: RoomState;
  readonly #slots = new Map<string, Slot>();
  #released: [Pane, Slot][] = [];

  constructor(state: RoomState) {
    this.#state = state;
  }

  /** `changes` are the game's since this pane was last shown. Show every pane, then call `finish`. */
  show(pane: Pane, game: Records, view: Records, changes: readonly Change[]): void {
    const place = (collection: Collection, key: string): void => {
      const record = view[collection][key];
      this.#place(pane, collection, key, record, record === game[collection][key]);
    };
    for (const collection of COLLECTION_NAMES) {
      eachDifference(pane.view[collection], view[collection], (key) => place(collection, key));
    }
    // A view may keep a record as it was while the game's moves on. It must then stop sharing the game's object.
    for (const { collection, key } of changes) {
      const kept = view[collection][key];
      if (kept && kept === pane.view[collection][key]) place(collection, key);
    }
    pane.view = view;
  }

  showDesk(pane: Pane, desk: object): void {
    this.#place(pane, "desks", "the", desk, false);
  }

  drop(pane: Pane): void {
    for (const slot of pane.held.values()) if (--slot.holders === 0) this.#delete(slot);
    pane.held.clear();
    pane.stateView?.dispose();
  }

  finish(): void {
    for (const [pane, slot] of this.#released) {
      // Deleting a record from the state also takes it from everyone who had it.
      if (slot.holders === 0) this.#delete(slot);
      else pane.stateView?.remove(slot.row);
    }
    this.#released = [];
  }

  #delete(slot: Slot): void {
    if (this.#slots.delete(`${slot.section}/${slot.key}`)) this.#state[slot.section].delete(slot.key);
  }

  #place(pane: Pane, section: Section, id: string, record: object | undefined, isWhole: boolean): void {
    const address = `${section}/${id}`;
    const key = isWhole ? id : id + FORM_MARK + pane.name;
    let slot = pane.held.get(address);
    if (slot && (!record || slot.key !== key)) {
      slot.holders--;
      pane.held.delete(address);
      this.#released.push([pane, slot]);
      slot = undefined;
    }
    if (!record) return;
    if (!slot) {
      slot = this.#slots.get(`${section}/${key}`) ?? this.#create(section, key);
      slot.holders++;
      pane.held.set(address, slot);
      pane.stateView?.add(slot.row);
    }
    write(slot, record as Fields);
  }

  #create(section: Section, key: string): Slot {
    const slot: Slot = { section, key, row: new LAYOUTS[section].Row(), value: {}, holders: 0 };
    this.#slots.set(`${section}/${key}`, slot);
    this.#state[section].set(key, slot.row);
    return slot;
  }
}

function write(slot: Slot, record: Fields): void {
  if (slot.value === record) return;
  for (const [field, wire] of LAYOUTS[slot.section].fields) {
    const value = record[field];
    if (value !== slot.value[field]) slot.row[wire] = wire === field ? value : JSON.stringify(value);
  }
  slot.value = record;
}
