import * as z from "zod";

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

/** Fields that only hold others together, and that no form shows. */
const WRAPPERS: readonly PropertyKey[] = ["entry", "fields"];

const TYPES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
};

const clipped = (text: PropertyKey): string => String(text).slice(0, 60);

const inWords = (key: PropertyKey): string =>
  clipped(key)
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replaceAll("_", " ");

/** The title that the shape gives the field at a path, with `.meta({ title })`. */
function titleAt(shape: z.core.$ZodType | undefined, path: Path): string | undefined {
  if (!shape) return undefined;
  const [key, ...rest] = path;
  const title = key === undefined ? z.globalRegistry.get(shape)?.title : undefined;
  if (title) return title;
  if (shape instanceof z.ZodObject) return key === undefined ? undefined : titleAt(shape.shape[String(key)], rest);
  if (shape instanceof z.ZodArray) return key === undefined ? undefined : titleAt(shape.element, rest);
  return "unwrap" in shape ? titleAt((shape as z.ZodOptional).unwrap(), path) : undefined;
}

/** Such as "the name of weapon 1". */
function labelOf(path: Path, shape?: z.ZodType): string {
  const names: string[] = [];
  for (const [depth, key] of path.entries()) {
    const title = titleAt(shape, path.slice(0, depth + 1));
    if (typeof key === "number") names.push(`${(names.pop() ?? "item").replace(/^the |(?<!new)s$/g, "")} ${key + 1}`);
    else if (title) names.push(`“${title}”`);
    else if (!WRAPPERS.includes(key) || path.length === 1) names.push(`the ${inWords(key)}`);
  }
  const [own = "it", ...around] = names.reverse();
  return [own, ...around.filter((name) => !own.startsWith("“") || /\d$/.test(name))].join(" of ");
}

function complaintOf(issue: Issue): string {
  // Our shapes give their own as the rest of a sentence. Zod's begin with a capital.
  if (/^[a-z]/.test(issue.message)) return issue.message.slice(0, 200);
  switch (issue.code) {
    case "too_big":
      if (issue.origin === "string") return `is longer than ${issue.maximum} characters`;
      if (issue.origin === "array") return `can be no more than ${issue.maximum} in all`;
      return `must be ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}`;
    case "too_small":
      if (issue.origin === "string") return issue.minimum > 1 ? `needs ${issue.minimum} characters` : "is empty";
      if (issue.origin === "array") return `must be at least ${issue.minimum} in all`;
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
    case "invalid_type":
      if (issue.message.endsWith("undefined")) return "is missing";
      return `must be ${TYPES[issue.expected] ?? "a group of fields"}`;
    case "invalid_value":
      return `must be ${issue.values.length > 1 ? "one of " : ""}${issue.values.slice(0, 20).map(String).join(", ")}`;
    case "unrecognized_keys":
      return `has no field called "${clipped(issue.keys[0] ?? "")}"`;
    case "custom":
      return `is not allowed: ${issue.message.slice(0, 200)}`;
    default:
      return "is not of a kind that is allowed here";
  }
}

/** The first thing that is wrong with a value, such as "the name of weapon 1 is empty". Given the shape, it uses its titles. */
export function describeFault({ issues: [issue] }: z.ZodError, shape?: z.ZodType): string {
  return issue ? `${labelOf(issue.path, shape)} ${complaintOf(issue)}` : "";
}

/** The same, as a refusal. */
export const faultSentence = (error: z.ZodError, shape?: z.ZodType): string =>
  `${describeFault(error, shape).replace(/^[a-z]/, (first) => first.toUpperCase())}.`;
