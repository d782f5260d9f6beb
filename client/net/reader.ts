import type { DataChange, MapSchema } from "@colyseus/schema";
import { FORM_MARK, JSON_MARK } from "../../shared/protocol/fields.ts";

type Fields = Record<string, unknown>;
export type Sections = Readonly<Record<string, Readonly<Record<string, Fields>>>>;

/** Keeps plain, immutable records in step with a room's Schema state. What did not change keeps its identity. */
export class Reader {
  sections: Sections = {};
  readonly #state: Record<string, MapSchema<object> | undefined>;
  readonly #records = new WeakMap<object, Fields>();
  /** The section that each map and each row belongs to. */
  readonly #homes = new WeakMap<object, string>();

  constructor(state: object, sections: readonly string[]) {
    this.#state = state as Record<string, MapSchema<object> | undefined>;
    this.sections = Object.fromEntries(sections.map((name) => [name, {}]));
  }

  read(changes: readonly DataChange[]): void {
    const stale = new Set<string | undefined>();
    const copies = new Set<object>();
    for (const { ref, field, value, dynamicIndex } of changes) {
      if (ref === (this.#state as object)) {
        if (value) this.#homes.set(value, field as string);
        stale.add(field);
        continue;
      }
      stale.add(this.#homes.get(ref));
      if (dynamicIndex !== undefined || !field) continue;
      if (!copies.has(ref)) this.#records.set(ref, { ...this.#records.get(ref) });
      copies.add(ref);
      const record = this.#records.get(ref) as Fields;
      if (field.endsWith(JSON_MARK)) record[field.slice(0, -1)] = value && JSON.parse(value);
      else record[field] = value;
    }
    const sections = { ...this.sections };
    for (const name of stale) if (name) sections[name] = this.#section(name);
    this.sections = sections;
  }

  #section(name: string): Record<string, Fields> {
    const records: Record<string, Fields> = {};
    this.#state[name]?.forEach((row, key) => {
      this.#homes.set(row, name);
      records[key.split(FORM_MARK, 1)[0] as string] = this.#records.get(row) ?? {};
    });
    return records;
  }
}
