import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import { refuse } from "../../engine/refusal.ts";
import { conditionKind } from "../effects/effect.ts";
import { changeConditions } from "./bearing.ts";
import { type ConditionKind, MAX_KINDS, terms } from "./records.ts";

const builtIn = (id: string, given: z.input<typeof terms>): ConditionKind => ({ id, ...terms.parse(given) });

const BUILT_IN: readonly ConditionKind[] = [
  builtIn("prone", { name: "Prone", icon: "gi:falling", attacked: 2, feetPercent: 50 }),
  builtIn("held", { name: "Held", icon: "gi:grab", feetPercent: 0, holds: true }),
  builtIn("slowed", { name: "Slowed", icon: "gi:snail", feetPercent: 50 }),
  builtIn("burning", { name: "Burning", icon: "gi:flame", harm: 1 }),
  builtIn("afraid", { name: "Afraid", icon: "gi:screaming", rolls: -2 }),
  builtIn("barred", { name: "Barred", icon: "gi:window-bars", feetPercent: 0 }),
];

export const isBuiltInCondition = (kind: string): boolean => BUILT_IN.some(({ id }) => id === kind);

const merged = memo((edits: View["conditionKinds"]): readonly ConditionKind[] => [
  ...BUILT_IN.map((kind) => edits[kind.id] ?? kind),
  ...Object.values(edits)
    .filter(({ id }) => !isBuiltInCondition(id))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id)),
]);

/** E2 as this table has it, followed by the GM's own. */
export const conditionKindsOf = (view: View): readonly ConditionKind[] => merged(view.conditionKinds);

export const conditionKindOf = (view: View, kind: string): ConditionKind | undefined =>
  conditionKindsOf(view).find(({ id }) => id === kind);

export const findConditionKind = (view: View, kind: string): ConditionKind =>
  conditionKindOf(view, kind) ?? refuse("There is no such condition.");

/** With no `kind`, a new one. Those who have the condition get its new terms at once. */
export const saveCondition = command({
  shape: z.object({ kind: conditionKind.nullable().default(null), terms }),
  by: "gm",
  plan(view, args) {
    if (args.kind !== null) findConditionKind(view, args.kind);
    else if (conditionKindsOf(view).length >= MAX_KINDS) refuse(`A table holds at most ${MAX_KINDS} conditions.`);
    return args;
  },
  apply(play, { kind, terms: saved }) {
    play.put("conditionKinds", { ...saved, id: kind ?? play.newId("k") });
    for (const borne of Object.values(play.game.conditions).filter((it) => it.kind === kind))
      changeConditions(play, borne.creature, () => play.patch("conditions", borne.id, saved));
  },
  label: ({ terms: { name } }) => `the condition ${name}`,
});

/** A built-in one goes back to its first terms instead. Those who have it keep it until it ends. */
export const removeCondition = command({
  shape: z.object({ kind: conditionKind }),
  by: "gm",
  plan: (view, { kind }) => findConditionKind(view, kind),
  apply: (play, { id }) => play.remove("conditionKinds", id),
  label: ({ id, name }) => `${isBuiltInCondition(id) ? "resetting" : "removing"} the condition ${name}`,
});
