import type * as z from "zod";

/** What the ruleset editor says about a value. */
export interface Setting {
  readonly title: string;
  /** The rule's id in docs/rules.md. */
  readonly rule: string;
  readonly source: "book" | "ruling" | "house";
}

/** A value of the ruleset: its shape with a default, and where that default comes from. */
export const setting = <Shape extends z.ZodType>(
  shape: Shape,
  rule: string,
  title: string,
  source: Setting["source"] = "house",
): Shape => shape.meta({ title, rule, source } satisfies Setting);
