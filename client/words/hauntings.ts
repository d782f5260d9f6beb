import type { kinds } from "../../shared/rules/hauntings/index.ts";
import type { Wording } from "./line.ts";

export const wording: Wording<typeof kinds> = {
  haunted: ({ name, text, begins }) =>
    begins ? { tone: "veil", text: `A haunting: ${name}.`, detail: text } : { tone: "veil", text },
};
