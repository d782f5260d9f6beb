import type { Entry, EntryOf } from "../../shared/engine/chronicle.ts";
import type { kinds } from "../../shared/rules/pages/news.ts";
import { listed, type Wording } from "./line.ts";

/** Without the stars of its italics and bold, for a caption or a list. */
export const unmarked = (text: string): string => text.replace(/(\*{1,3})(?=\S)([^*\n]*[^*\s])\1/g, "$2");

export type Telling = EntryOf<"textTold" | "clueRevealed">;

/** A clue, or narration that is too long for a phone's passing line. It gets a card of its own. */
export const isTelling = (entry: Entry): entry is Telling =>
  entry.kind === "clueRevealed" || (entry.kind === "textTold" && entry.text.length > 140);

export const readingMs = (text: string): number => 60 * text.length;

/** The start of a text, without its marks, by which to know it in a list. */
export function firstWords(text: string, most = 44): string {
  const bare = unmarked(text).replace(/\s+/g, " ");
  return bare.length <= most ? bare : `${bare.slice(0, most).replace(/[\s,.;:]+\S*$/, "")}…`;
}

export const wording: Wording<typeof kinds> = {
  clueRevealed: ({ text, to }) => ({
    tone: "narration",
    text: unmarked(text),
    marked: text,
    detail: to.length > 0 ? `A clue, for ${listed(to)} alone.` : "A clue.",
  }),
};
