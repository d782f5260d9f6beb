import type { kinds } from "../../shared/rules/table/news.ts";
import type { Wording } from "./line.ts";

export const dayAndTime = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const wording: Wording<typeof kinds> = {
  seated: ({ name }) => ({ tone: "aside", text: `${name} takes a seat.` }),
  gmChanged: ({ runsItself }) => ({
    tone: "aside",
    text: runsItself ? "The GM has left the table to run itself." : "A GM has taken over.",
  }),
  paused: ({ paused }) => ({ tone: "aside", text: paused ? "Play is paused." : "Play goes on." }),
  wentBack: ({ to }) => ({ tone: "aside", text: `The game goes back to how it stood on ${dayAndTime(to)}.` }),
  struck: () => null,
};
