import type * as z from "zod";
import type { THE } from "./collection.ts";

/** The file that lists the subjects adds them here as `subjects`, and so gives the types their content. @public */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another file.
export interface Register {}

type Subjects = Register["subjects"];
/** One part of each subject that has it, as a union. */
export type PartOf<Name extends string> = {
  [S in keyof Subjects]: Name extends keyof Subjects[S] ? Subjects[S][Name] : never;
}[keyof Subjects];
/** One part of every subject, merged. */
export type Merged<Name extends string> = Intersection<PartOf<Name>>;
type Intersection<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? { [Key in keyof All]: All[Key] }
  : never;

type Specs = Merged<"collections">;
export type Collection = keyof Specs;
export type RecordOf<C extends Collection> = z.infer<Specs[C]["shape"]>;
export type KeyOf<C extends Collection> = Specs[C]["single"] extends true
  ? typeof THE
  : RecordOf<C> extends { id: infer Id extends string }
    ? Id
    : never;
/** The collections whose records carry their own key. */
export type Plural = { [C in Collection]: Specs[C]["single"] extends true ? never : C }[Collection];

/** Everything that is true at a table. Never rely on the order of a collection's keys: undo changes it. */
export type Game = { readonly [C in Collection]: Readonly<Record<KeyOf<C>, RecordOf<C>>> };

/** What one viewer knows. A `Game` is also a `View`, so one function serves both the rules and the previews. */
export type View = {
  readonly [C in Collection]: Specs[C] extends { single: true; secret: true } ? Partial<Game[C]> : Game[C];
};

/** A game or a view, for code that treats every collection alike. */
export type Records = Readonly<Record<Collection, Readonly<Record<string, object | undefined>>>>;
