import type { kinds } from "../../shared/rules/pages/news.ts";
import { listed, type Wording } from "./line.ts";

/** The start of a text, without its marks, by which to know it in a list. */
export function firstWords(text: string, most = 44): string {
  const bare = text
    .replace(/[*_#>`]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  return bare.length <= most ? bare : `${bare.slice(0, most).replace(/[\s,.;:]+\S*$/, "")}…`;
}

export const wording: Wording<typeof kinds> = {
  clueRevealed: ({ text, to }) => ({
    tone: "narration",
    text,
    detail: to.length > 0 ? `A clue, for ${listed(to)} alone.` : "A clue.",
  }),
};
