import type { Strength } from "../../shared/rules/thresholds/traces.ts";

export const SCENT_WORDS: Record<Strength, { readonly name: string; readonly sign: string }> = {
  faint: { name: "faint", sign: "Whatever is looking passes over you, and goes on looking." },
  strong: { name: "strong", sign: "Dogs cross the street ahead of you. Your side of the bed never warms." },
  strongest: {
    name: "the strongest",
    sign: "There is frost on the outside of one door in your street, and it is yours.",
  },
};
