import * as z from "zod";
import { THE } from "../../engine/collection.ts";
import { describeFault } from "../../engine/faults.ts";
import { refuse } from "../../engine/refusal.ts";
import { FORMAT, NEWER_FILE, upgradesAfter } from "../../engine/upgrade.ts";
import { upgradedRecord } from "../../engine/upgrader.ts";
import { type Menagerie, menagerie } from "./menagerie.ts";
import { type Ruleset, ruleset } from "./records.ts";
import { upgrades } from "./upgrades.ts";

export type Path = readonly (string | number)[];

const KIND = "ossuary-ruleset";
/** In characters of JSON. A whole ruleset has to fit in one message. */
const MAX_RULESET = 60_000;
export const MAX_FILE_BYTES = 4_000_000;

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

function checked<Shape extends z.ZodType>(shape: Shape, given: unknown): z.infer<Shape> {
  const parsed = shape.safeParse(given);
  if (!parsed.success) {
    const where = parsed.error.issues[0]?.path.join(".");
    refuse(`The ruleset is unchanged: ${describeFault(parsed.error, shape)}${where ? ` (${where})` : ""}.`);
  }
  const stranger = unknownField(given, parsed.data, []);
  if (stranger) refuse(`The ruleset is unchanged (${stranger.join(".").slice(0, 120)}: there is no such field).`);
  return parsed.data;
}

function bounded(rules: Ruleset): Ruleset {
  if (JSON.stringify(rules).length <= MAX_RULESET) return rules;
  return refuse(`The ruleset is unchanged (it would be longer than ${MAX_RULESET} characters).`);
}

/** Refuses anything but a ruleset, naming the field at fault. A field that is left out takes its default. */
export const readRuleset = (given: unknown): Ruleset => bounded(checked(ruleset, given));

const SUBJECTS = new Map(Object.entries(ruleset.shape).map(([name, shape]) => [name, z.object({ [name]: shape })]));

/** As `readRuleset`, for one whose other subjects are known to be sound. */
export function rereadSubject(rules: Ruleset, subject: keyof Ruleset): Ruleset {
  return bounded({ ...rules, ...checked(SUBJECTS.get(subject) as z.ZodObject, { [subject]: rules[subject] }) });
}

export const rulesetFile = (rules: Ruleset, creatures?: Menagerie): string =>
  `${JSON.stringify({ format: KIND, version: FORMAT, rules, ...creatures }, null, 2)}\n`;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    return refuse(`That file is not valid JSON (${(error as Error).message.replace(/\s+/g, " ").slice(0, 160)}).`);
  }
}

function upgraded(record: object, version: unknown): unknown {
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    refuse("That file is not a ruleset (version: must be a whole number from 1).");
  }
  if (version > FORMAT) refuse(NEWER_FILE);
  try {
    return upgradedRecord(upgradesAfter(upgrades, version), { collection: "ruleset", key: THE, record })[0]?.record;
  } catch {
    return refuse(`That file is not a ruleset (rules: are not as version ${version} has them).`);
  }
}

export function readRulesetFile(text: string): Ruleset {
  const file = parseJson(text);
  if (!isBranch(file) || file.format !== KIND) refuse(`That file is not a ruleset (format: must be "${KIND}").`);
  const stranger = Object.keys(file).find(
    (key) => !["format", "version", "rules", ...Object.keys(menagerie.shape)].includes(key),
  );
  if (stranger !== undefined) refuse(`That file is not a ruleset (${stranger.slice(0, 120)}: there is no such field).`);
  if (!isBranch(file.rules)) refuse("That file is not a ruleset (rules: must be an object).");
  return readRuleset(upgraded(file.rules, file.version ?? 1));
}

/** For a file that `readRulesetFile` has taken. */
export function readMenagerie(text: string): Menagerie {
  const { bestiary, conditions, abilities } = parseJson(text) as Record<string, unknown>;
  return checked(menagerie, { bestiary, conditions, abilities });
}
