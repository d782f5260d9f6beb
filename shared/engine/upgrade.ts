/** The version of everything stored: the records, the entries and the files that a GM exports. */
export const FORMAT = 2;
export const NEWER_FILE = "That file was written by a newer release of Ossuary: upgrade to open it.";

/** Puts a record of the new format in another collection, under its `id`, or as the only one if it has none. */
type AddRecord = (collection: string, record: object) => void;

/** A written step from one format to the next. See "Changing what is stored" in docs/architecture.md. */
export interface Upgrade<Old = never> {
  /** The format that it leads to. It runs on all that was stored in an earlier one. */
  readonly format: number;
  /** A collection, a kind of entry or a kind of file, by its name in the old format. */
  readonly of: `records.${string}` | `entries.${string}` | "files.map";
  /** The changed fields that it answers for, such as "bonuses.label", or "*" for the whole. CI holds it to these. */
  readonly covers: readonly string[];
  /** Must be pure, and leave `old` as it is. Null drops a record. */
  change(old: Old, add: AddRecord): object | null;
}

export const upgrade = <Old>(step: Upgrade<Old>): Upgrade => step;

/** Those that data of a format has yet to go through, in order. */
export const upgradesAfter = (upgrades: readonly Upgrade[], format: number): Upgrade[] =>
  upgrades.filter((step) => step.format > format).sort((one, other) => one.format - other.format);

export function addsNothing(): never {
  throw new Error("Only the upgrade of a record can add records.");
}
