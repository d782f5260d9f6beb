import type { kinds } from "../../shared/rules/choices/news.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<typeof kinds> = {
  choiceMade({ actor, question, answer, by }) {
    const deciders = { party: "The party", audience: "The audience", gm: "The GM", each: actor?.name, nobody: "Fate" };
    const forWhom = actor && by !== "each" ? ` for ${actor.name}` : "";
    return { tone: "plain", lead: deciders[by], text: `chooses${forWhom}: ${answer}`, detail: question };
  },
  answerRefused: ({ question, answer }) => ({
    tone: "plain",
    text: `The price of “${answer}” cannot be met`,
    detail: question,
  }),
};
