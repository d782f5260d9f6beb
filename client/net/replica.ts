import type { DataChange, MapSchema } from "@colyseus/schema";
import { copyOf } from "../../shared/engine/copy.ts";
import type { Records, View } from "../../shared/engine/game.ts";
import { FORM_MARK, JSON_MARK } from "../../shared/protocol/fields.ts";

type Fields = Record<string, unknown>;
type Section = Record<string, Fields>;

/** What is known of a map of the Schema state, or of a row in one. */
interface Node {
  section?: string;
  id?: string;
  record: Fields;
  /** The last patch that changed it. */
  patch: number;
}

/** Keeps plain, immutable records in step with a room's Schema state. What did not change keeps its identity. */
export class Replica {
  view: View;
  readonly #state: Record<string, MapSchema<object> | undefined>;
  readonly #nodes = new WeakMap<object, Node>();
  #patch = 0;

  constructor(state: object, sections: readonly string[]) {
    this.#state = state as Record<string, MapSchema<object> | undefined>;
    this.view = copyOf(Object.fromEntries(sections.map((name) => [name, {}])) as Records) as View;
  }

  read(changes: readonly DataChange[]): void {
    const patch = ++this.#patch;
    const stale = new Set<string | undefined>();
    for (const { ref, field, value, dynamicIndex } of changes) {
      if (ref === (this.#state as object)) {
        if (value) this.#node(value).section = field;
        stale.add(field);
        continue;
      }
      const node = this.#node(ref);
      stale.add(node.section);
      if (dynamicIndex !== undefined || !field) continue;
      if (node.patch !== patch) node.record = { ...node.record };
      node.patch = patch;
      if (field.endsWith(JSON_MARK)) node.record[field.slice(0, -1)] = value && JSON.parse(value);
      else node.record[field] = value;
    }
    stale.delete(undefined);
    if (stale.size === 0) return;
    const view: Record<string, unknown> = copyOf(this.view);
    for (const name of stale as Set<string>) view[name] = this.#section(name);
    this.view = view as View;
  }

  #node(ref: object): Node {
    const node = this.#nodes.get(ref);
    return node ?? (this.#nodes.set(ref, { record: {}, patch: 0 }).get(ref) as Node);
  }

  #section(name: string): Section {
    const records: Section = {};
    this.#state[name]?.forEach((row, key) => {
      const node = this.#node(row);
      node.section = name;
      node.id ??= key.slice(0, key.indexOf(FORM_MARK));
      records[node.id] = node.record;
    });
    return records;
  }
}
