import type { kinds } from "../../shared/rules/story/news.ts";
import { aside, listed, type Wording } from "./line.ts";

export const wording: Wording<typeof kinds> = {
  stoodIn: ({ player, names }) => aside(`${player} plays ${listed(names)} too.`),
  passedOver: ({ player }) => aside(`${player} has fallen silent, so the others play on.`),
  storyEnded: ({ title, text }) => ({
    tone: "narration",
    text: text || title,
    detail: title && `The ending: ${title}.`,
  }),
};
