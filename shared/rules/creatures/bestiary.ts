import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import { refuse } from "../../engine/refusal.ts";
import { BESTIARY } from "./built-in.ts";
import { type BestiaryEntry, bestiaryEntry, creatureKind, type Temper } from "./records.ts";

export const MAX_ENTRIES = 200;

export const isBuiltIn = (kind: string): boolean => BESTIARY.some(({ id }) => id === kind);

const merged = memo((edits: View["bestiary"]): readonly BestiaryEntry[] => [
  ...BESTIARY.map((entry) => edits[entry.id] ?? entry),
  ...Object.values(edits)
    .filter(({ id }) => !isBuiltIn(id))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id)),
]);

/** B1 as this table has it, followed by the GM's own kinds. */
export const bestiaryOf = (view: View): readonly BestiaryEntry[] => merged(view.bestiary);

export const temperOf = (view: View, kind: string): Temper =>
  view.bestiary[kind]?.temper ?? BESTIARY.find(({ id }) => id === kind)?.temper ?? "soldier";

export const findKind = (view: View, kind: string): BestiaryEntry =>
  bestiaryOf(view).find(({ id }) => id === kind) ?? refuse("The bestiary has no such creature.");

/** With no `kind`, a new entry, which takes the abilities of the kind that it is `like`. Creatures already placed stay as they are. */
export const saveBestiaryEntry = command({
  shape: z.object({
    kind: creatureKind.nullable().default(null),
    like: creatureKind.nullable().default(null),
    entry: bestiaryEntry.omit({ id: true }),
  }),
  by: "gm",
  plan(view, args) {
    if (args.kind !== null) findKind(view, args.kind);
    else if (bestiaryOf(view).length >= MAX_ENTRIES) refuse(`A bestiary holds at most ${MAX_ENTRIES} creatures.`);
    return args;
  },
  apply(play, { kind, like, entry }) {
    const id = kind ?? play.newId("b");
    play.put("bestiary", { ...entry, id });
    if (like && !kind) play.announce({ type: "kindCopied", from: like, to: id });
  },
  label: ({ entry }) => `the bestiary's ${entry.name}`,
});

/** The rules call on the built-in kinds, so one of those goes back to its first numbers instead. */
export const removeBestiaryEntry = command({
  shape: z.object({ kind: creatureKind }),
  by: "gm",
  plan: (view, { kind }) => findKind(view, kind),
  apply: (play, { id }) => play.remove("bestiary", id),
  label: ({ id, name }) => `${isBuiltIn(id) ? "resetting" : "removing"} the bestiary's ${name}`,
});
