import type { EntryOf } from "../../shared/engine/chronicle.ts";
import { countedFaces, plainTerm, type Term } from "../../shared/rules/talk/formula.ts";
import type { kinds } from "../../shared/rules/talk/news.ts";
import { type Line, signed, type Wording } from "./line.ts";

const withoutLeadingPlus = (parts: readonly string[]): string => parts.join(" ").replace(/^\+ /, "");

function termInWords({ count, sides, kept, lowest, subtracted }: Term): string {
  const keeping = kept < count ? ` (${lowest ? "worst" : "best"} ${kept})` : "";
  return `${subtracted ? "−" : "+"} ${count}d${sides}${keeping}`;
}

function rollInWords({ name, dice, bonus, secret, comment, whisperTo, ...roll }: EntryOf<"freeRoll">): Line {
  const terms = roll.terms.length > 0 ? roll.terms : [plainTerm(dice.length, dice[0]?.sides ?? 0)];
  const faces = countedFaces(terms, dice);
  const allCount = faces.length === dice.length && faces.every((face) => face > 0);
  const ending = [...(bonus === 0 ? [] : [signed(bonus)]), `= ${faces.reduce((sum, face) => sum + face, bonus)}`];
  return {
    tone: "plain",
    lead: name,
    text: `rolls ${withoutLeadingPlus(terms.map(termInWords))}${comment ? `: ${comment}` : ""}`,
    sum: allCount ? ending.join(" ") : `→ ${withoutLeadingPlus([...faces.map(signed), ...ending])}`,
    verdict: whisperTo ? `only to ${whisperTo}` : secret ? "secret" : undefined,
  };
}

function speechInWords({ name, actor, text, whisperTo, manner }: EntryOf<"said">): Line {
  const verdict = whisperTo === null ? undefined : `whispers to ${whisperTo}`;
  if (manner === "narration") return { tone: "narration", text, verdict: verdict && `only to ${whisperTo}` };
  const lead = actor?.name ?? name;
  if (manner === "emote") return { tone: "emote", lead, text, verdict };
  return { tone: "speech", lead, text: actor ? `“${text}”` : text, verdict };
}

export const wording: Wording<typeof kinds> = {
  said: speechInWords,
  freeRoll: rollInWords,
  rolledBlind: ({ name, comment }) => ({
    tone: "aside",
    text: `${name} rolls for the GM's eyes alone${comment ? `: ${comment}` : "."}`,
  }),
};
