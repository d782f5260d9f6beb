import type { EntryOf } from "../../shared/engine/chronicle.ts";
import type { Told } from "../../shared/engine/news.ts";

/** An entry in plain words, for the chronicle, captions, screen readers and exports. Every field is text. */
export interface Line {
  readonly tone: "plain" | "you" | "harm" | "magick" | "veil" | "speech" | "emote" | "narration" | "aside" | "heading";
  /** Who did it, set in bold before `text`. */
  readonly lead?: string;
  readonly text: string;
  /** `text` with its Markdown, for where that can be drawn. */
  readonly marked?: string;
  /** What follows the entry's dice, such as "+ 2 Influence = 12". It starts with "→" where they are not added up. */
  readonly sum?: string;
  readonly verdict?: string;
  readonly detail?: string;
  /** It tells what came of the line above, and is tucked under it. */
  readonly follows?: true;
}

/** Null for an entry that has no line of its own. */
export type Wording<Kinds> = { readonly [Kind in keyof Kinds & Told["kind"]]: (entry: EntryOf<Kind>) => Line | null };

/** "+ 2" or "− 2". */
export const signed = (value: number): string => `${value < 0 ? "−" : "+"} ${Math.abs(value)}`;

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const listed = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

/** A short line that stands alone, whatever came before it. */
export const aside = (text: string, detail?: string): Line => ({ tone: "aside", text, detail });

/** What came of the line above. */
export const sequel = (...sentences: (string | false | null)[]): Line => ({
  tone: "aside",
  follows: true,
  text: sentences.filter(Boolean).join(" "),
});

/** A name such as "The stairs", inside a sentence. */
export const inSentence = (name: string): string => name.replace(/^(An?|The)(?= \p{L}{2})/u, (it) => it.toLowerCase());

/** Names an effect's cause at the end of a clause, where the reader may know it. */
export const owingTo = (cause: string, link = "from"): string => (cause ? ` ${link} ${inSentence(cause)}` : "");
