import type { kinds } from "../../shared/rules/adventures/news.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<typeof kinds> = {
  scenePutBack: ({ name }) => ({ tone: "plain", lead: name, text: "is put back as it was prepared" }),
};
