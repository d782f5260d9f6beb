import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { whole } from "../../engine/values.ts";
import { withIds } from "./ids.ts";
import { loadBestiary, menagerie } from "./menagerie.ts";
import { isBranch, type Path, readRuleset, rereadSubject } from "./read.ts";
import type { Ruleset } from "./records.ts";

function replaced(tree: unknown, path: Path, value: unknown, depth = 0): unknown {
  const key = path[depth];
  if (key === undefined) return value;
  if (!isBranch(tree) || !Object.keys(tree).includes(String(key))) refuse(`The ruleset has no ${path.join(".")}.`);
  const child = replaced(tree[key], path, value, depth + 1);
  return Array.isArray(tree) ? tree.with(Number(key), child) : { ...tree, [key]: child };
}

function adopt(play: Play, rules: Ruleset): void {
  play.patch(
    "ruleset",
    "the",
    withIds(rules, play.game.ruleset.the, () => play.newId("n")),
  );
}

export const setRule = command({
  shape: z.object({
    path: z
      .array(z.union([z.string().max(60), whole(0, 999)]))
      .min(1)
      .max(8),
    value: z.unknown(),
  }),
  by: "gm",
  plan: (view, { path, value }) =>
    rereadSubject(replaced(view.ruleset.the, path, value) as Ruleset, path[0] as keyof Ruleset),
  apply: adopt,
  label: () => "a change to the ruleset",
});

export const loadRuleset = command({
  shape: z.object({ rules: z.unknown(), creatures: menagerie.prefault({}) }),
  by: "gm",
  plan(view, given, sender) {
    const rules = readRuleset(given.rules);
    return { rules, creatures: loadBestiary.plan({ ...view, ruleset: { the: rules } }, given.creatures, sender) };
  },
  apply(play, { rules, creatures }) {
    adopt(play, rules);
    loadBestiary.apply(play, creatures);
  },
  label: () => "the loading of a ruleset",
});
