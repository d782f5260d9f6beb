import type { Cell, SceneId } from "../../shared/engine/values.ts";

export type Options<T> = readonly (readonly [value: T, text: string])[];

/** A word of a sentence that can be changed. `text` is how it reads, and `set` gives the whole with that change. */
export type Blank<Whole> = { readonly label: string; readonly text: string } & (
  | { sort: "number"; value: number; min: number; max: number; step: number; set(value: number): Whole }
  | { sort: "choice"; value: unknown; options: Options<unknown>; set(value: unknown): Whole }
  | { sort: "text"; value: string; max: number; set(value: string): Whole }
  /** `set` is given the cell that was picked on the scene's map. */
  | { sort: "place"; value: readonly Cell[]; scene: SceneId; set(value: Cell): Whole }
);

/** Read as it is, it is a sentence, and with a control for each blank, a form. What is false is left out. */
export type Parts<Whole> = readonly (string | Blank<Whole> | false | null)[];

export const textOf = <Whole>(parts: Parts<Whole>): string =>
  parts
    .map((part) => (typeof part === "string" ? part : part ? part.text : ""))
    .filter(Boolean)
    .join(" ")
    .replace(/ (?=[,:])/g, "");

type FieldOf<Whole, T> = { [Field in keyof Whole]: Whole[Field] extends T ? Field : never }[keyof Whole];

export const tight = (value: number): string => `${value < 0 ? "−" : "+"}${Math.abs(value)}`;

/** Makes the blanks of one value's fields. */
export function blanksOf<Whole extends object>(whole: Whole) {
  const setting = (field: keyof Whole) => (value: unknown) => ({ ...whole, [field]: value }) as Whole;
  return {
    number(field: FieldOf<Whole, number | null>, label: string, min: number, max: number, step = 1): Blank<Whole> {
      const value = whole[field] as number;
      const text = min < 0 ? tight(value) : `${value}`;
      return { sort: "number", label, text, value, min, max, step, set: setting(field) };
    },
    /** `lost` stands for a value that is not among the options, such as a door that has gone. */
    choice<Field extends keyof Whole>(
      field: Field,
      label: string,
      given: Options<Whole[Field]>,
      lost = "…",
    ): Blank<Whole> {
      const value = whole[field];
      const text = given.find(([option]) => option === value)?.[1];
      const options = text === undefined ? [[value, lost] as const, ...given] : given;
      return { sort: "choice", label, text: text ?? lost, value, options, set: setting(field) };
    },
    text(field: FieldOf<Whole, string>, label: string, max: number, text: string): Blank<Whole> {
      return { sort: "text", label, text, value: whole[field] as string, max, set: setting(field) };
    },
  };
}

/** A choice that changes more than one field. */
export function choiceAmong<Whole, Key>(
  label: string,
  value: Key,
  options: readonly (readonly [Key, string, Whole])[],
): Blank<Whole> {
  const find = (key: unknown) => options.find(([it]) => it === key) as (typeof options)[number];
  const listed = options.map(([key, text]) => [key, text] as const);
  return { sort: "choice", label, text: find(value)[1], value, options: listed, set: (key) => find(key)[2] };
}

/** The parts of a value, as parts of what holds it. */
export const within = <Inner, Whole>(parts: Parts<Inner>, put: (inner: Inner) => Whole): Parts<Whole> =>
  parts.map((part) =>
    part && typeof part === "object"
      ? ({ ...part, set: (value: never) => put(part.set(value)) } as Blank<Whole>)
      : part,
  );
