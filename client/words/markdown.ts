import { type Entry, struckIn } from "../../shared/engine/chronicle.ts";
import { lineOf, sentenceOf } from "./index.ts";

/** What people typed stays text: nothing in it can become markup, a link or a new block. */
const escaped = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/[\\`*_{}[\]<>#|~&@$]|:(?=\/)|(?<=www|^\d+)[.)]|^[-+=]/gi, "\\$&");

export function markdownOf(title: string, entries: readonly Entry[]): string {
  const struck = struckIn(entries);
  const blocks = entries.flatMap((entry) => {
    const sentence = sentenceOf(entry);
    if (sentence === null) return [];
    const text = escaped(sentence);
    if (struck.has(entry.id)) return `~~${text}~~`;
    const tone = lineOf(entry)?.tone;
    return tone === "heading" ? `## ${text.replace(/\.$/, "")}` : tone === "speech" ? `> ${text}` : text;
  });
  return `${[`# ${escaped(title)}`, ...blocks].join("\n\n")}\n`;
}
