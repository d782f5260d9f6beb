import type { kinds } from "../../shared/rules/memory/news.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<typeof kinds> = {
  prologue: ({ text }) => ({ tone: "narration", text }),
  sessionStarted: ({ number }) => ({ tone: "heading", text: `Session ${number}` }),
  sessionEnded: ({ number }) => ({ tone: "heading", text: `End of session ${number}` }),
  cardShown: ({ name, sort }) => ({
    tone: "plain",
    lead: name,
    text: `joins the ${sort === "person" ? "people" : "places"} that the cult knows`,
  }),
};
