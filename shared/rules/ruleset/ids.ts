import { identified } from "../../engine/identity.ts";

type Rows = readonly { readonly id?: string; readonly name: string }[];
type Subjects = Readonly<Record<string, Readonly<Record<string, Rows | undefined>> | undefined>>;

/** The lists whose rows are referred to from outside the ruleset. */
const LISTS = [
  ["will", "rituals"],
  ["magick", "homunculusFeatures"],
] as const;

/** Any part of `rules` may be missing, as in a file. */
export function withIds<Rules extends object>(rules: Rules, old: object = {}, fresh?: () => string): Rules {
  let all = rules as Subjects;
  for (const [subject, list] of LISTS) {
    const rows = all[subject]?.[list];
    if (!Array.isArray(rows)) continue;
    const made = identified(rows, (old as Subjects)[subject]?.[list], fresh);
    if (made.some((row, index) => row !== rows[index])) all = { ...all, [subject]: { ...all[subject], [list]: made } };
  }
  return all as Rules;
}
