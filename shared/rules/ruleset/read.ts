import { refuse } from "../../engine/refusal.ts";
import { describeFault } from "../../engine/values.ts";
import { type Ruleset, ruleset } from "./records.ts";

export type Path = readonly (string | number)[];

const FORMAT = "ossuary-ruleset";
/** In characters of JSON. A whole ruleset has to fit in one message. */
const MAX_RULESET = 60_000;
export const MAX_FILE_BYTES = 500_000;

export const isBranch = (value: unknown): value is Record<string | number, unknown> =>
  typeof value === "object" && value !== null;

/** Zod drops a field that it does not know, which would let a misspelt one pass for its default. */
function unknownField(given: unknown, parsed: unknown, path: Path): Path | undefined {
  if (!isBranch(given) || !isBranch(parsed)) return undefined;
  for (const key of Object.keys(given)) {
    const here = [...path, key];
    const found = Object.hasOwn(parsed, key) ? unknownField(given[key], parsed[key], here) : here;
    if (found) return found;
  }
  return undefined;
}

/** Refuses anything but a ruleset, naming the field at fault. A field that is left out takes its default. */
export function readRuleset(given: unknown): Ruleset {
  const parsed = ruleset.safeParse(given);
  if (!parsed.success) refuse(`The ruleset is unchanged (${describeFault(parsed.error)}).`);
  const stranger = unknownField(given, parsed.data, []);
  if (stranger) refuse(`The ruleset is unchanged (${stranger.join(".").slice(0, 120)}: there is no such field).`);
  if (JSON.stringify(parsed.data).length > MAX_RULESET) {
    refuse(`The ruleset is unchanged (it would be longer than ${MAX_RULESET} characters).`);
  }
  return parsed.data;
}

export const rulesetFile = (rules: Ruleset): string => `${JSON.stringify({ format: FORMAT, rules }, null, 2)}\n`;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    return refuse(`That file is not valid JSON (${(error as Error).message.replace(/\s+/g, " ").slice(0, 160)}).`);
  }
}

export function readRulesetFile(text: string): Ruleset {
  const file = parseJson(text);
  if (!isBranch(file) || file.format !== FORMAT) refuse(`That file is not a ruleset (format: must be "${FORMAT}").`);
  const stranger = Object.keys(file).find((key) => key !== "format" && key !== "rules");
  if (stranger !== undefined) refuse(`That file is not a ruleset (${stranger.slice(0, 120)}: there is no such field).`);
  if (!isBranch(file.rules)) refuse("That file is not a ruleset (rules: must be an object).");
  return readRuleset(file.rules);
}
