import type { DataChange, MapSchema } from "@colyseus/schema";
import { copyOfCollection } from "../../shared/engine/changes.ts";
import type { Collection, View } from "../../shared/engine/game.ts";
import { NO_RECORDS } from "../../shared/game.ts";
import { FORM_MARK, JSON_MARK } from "../../shared/protocol/fields.ts";

type Fields = Record<string, unknown>;
type Section = Record<string, Fields>;

/** What is known of a map of the Schema state, or of a row in one. */
interface Node {
  section: Collection | null;
  id: string;
  record: Fields;
}

/** Keeps plain, immutable records in step with a room's Schema state. What did not change keeps its identity. */
export class Replica {
  view: View = NO_RECORDS;
  readonly #state: Partial<Record<Collection, MapSchema<object>>>;
  readonly #nodes = new WeakMap<object, Node>();

  constructor(state: object) {
    this.#state = state;
  }

  read(changes: readonly DataChange[]): void {
    if (changes.length === 0) return;
    const before = this.view as Record<Collection, Section>;
    const view = { ...before };
    /** The collections that have gained or lost a row. */
    const reshaped: Collection[] = [];
    let row: object | undefined;
    let node: Node | undefined;
    for (const { ref, field, value, dynamicIndex } of changes) {
      const isState = ref === (this.#state as object);
      if (isState || dynamicIndex !== undefined || !field) {
        const section = isState ? (field as Collection) : this.#node(ref).section;
        if (isState && value) this.#node(value).section = section;
        if (section && !reshaped.includes(section)) reshaped.push(section);
        continue;
      }
      if (ref !== row || !node) {
        row = ref;
        node = this.#node(ref);
        node.record = { ...node.record };
        const { section, id, record } = node;
        if (section && view[section] === before[section]) view[section] = copyOfCollection(before[section]);
        if (section) view[section][id] = record;
      }
      if (field.endsWith(JSON_MARK)) node.record[field.slice(0, -1)] = value && JSON.parse(value);
      else node.record[field] = value;
    }
    for (const section of reshaped) view[section] = this.#section(section);
    this.view = view as View;
  }

  #node(ref: object): Node {
    const node = this.#nodes.get(ref);
    return node ?? (this.#nodes.set(ref, { section: null, id: "", record: {} }).get(ref) as Node);
  }

  #section(name: Collection): Section {
    const records: Section = {};
    this.#state[name]?.forEach((row, key) => {
      const node = this.#node(row);
      node.section = name;
      node.id ||= key.slice(0, key.indexOf(FORM_MARK));
      records[node.id] = node.record;
    });
    return records;
  }
}
