import type * as z from "zod";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import type { SceneId } from "../../engine/values.ts";
import { findScene } from "../scenes/scenes.ts";
import { MAX_ON_PAGE, MAX_PIECES } from "./records.ts";

interface Piece {
  readonly id: string;
  readonly scene: SceneId | null;
  readonly order: number;
}

/** A page's passages or clues, from the top. */
export const piecesOn = <T extends Piece>(all: Readonly<Record<string, T>>, scene: SceneId | null): T[] =>
  Object.values(all)
    .filter((it) => it.scene === scene)
    .sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));

/** The `order` of a new one at the foot of a page. It refuses if there is no room. */
export function orderAtFoot(view: View, sort: "passages" | "clues", scene: SceneId): number {
  findScene(view, scene);
  const others = piecesOn<Piece>(view[sort], scene);
  if (others.length >= MAX_ON_PAGE) refuse(`A page holds at most ${MAX_ON_PAGE} ${sort}.`);
  if (Object.keys(view[sort]).length >= MAX_PIECES) refuse(`A table holds at most ${MAX_PIECES} ${sort}.`);
  return (others.at(-1)?.order ?? -1) + 1;
}

type Words = { cue: z.ZodDefault<z.ZodString>; text: z.ZodString };

export const wordsOf = ({ shape }: { shape: Words }): Record<keyof Words, z.ZodOptional<z.ZodString>> => ({
  cue: shape.cue.unwrap().optional(),
  text: shape.text.optional(),
});

export function reworded<T extends Record<keyof Words, string>>(
  old: T,
  words: Partial<Record<keyof Words, string>>,
): T {
  const { cue = old.cue, text = old.text } = words;
  return text ? { ...old, cue, text } : refuse("It has no text.");
}

export function movedTo<T extends { readonly id: string }>(list: readonly T[], id: string, to: number): T[] {
  const from = list.findIndex((it) => it.id === id);
  if (from === Math.min(to, list.length - 1)) refuse("It is there already.");
  const others = list.filter((it) => it.id !== id);
  return [...others.slice(0, to), ...list.slice(from, from + 1), ...others.slice(to)];
}
