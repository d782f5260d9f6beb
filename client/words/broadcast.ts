import type { kinds } from "../../shared/rules/broadcast/news.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<typeof kinds> = {
  pollOpened: ({ question }) => ({ tone: "aside", text: `The audience is asked: ${question}` }),
  pollClosed: ({ question, tally }) => ({
    tone: "plain",
    lead: "The audience",
    text: `answers: ${question}`,
    detail: tally
      .toSorted((a, b) => b.votes - a.votes)
      .map(({ option, votes }) => `${option} ${votes}`)
      .join(" · "),
  }),
};
