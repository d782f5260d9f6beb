import type { View } from "../../engine/game.ts";

/** S1. The themes that the table's own suggestions know by name. Any other is the GM's to keep out. */
export const THEMES = [
  ...["Animals", "Being buried", "Cannibalism", "Drowning", "Fire"],
  ...["Illness", "Loved ones in danger", "Religion", "Stalking", "Vermin"],
] as const;
export type Theme = (typeof THEMES)[number];

export const isLeftOut = (view: Pick<View, "care">, theme: Theme): boolean =>
  view.care.the.themes.some((it) => it.toLowerCase() === theme.toLowerCase());
