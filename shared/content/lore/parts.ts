import { type Calling, calling, type Lore, lore } from "../../rules/people/lore.ts";

export const names = (text: string): string[] => text.trim().split(/\s*,\s*/);
export const lines = (text: string): string[] => text.trim().split(/\s*\n\s*/);

/** "Beguine/woman cleric old": a trade, and whatever it says of their look, garb and age. */
function callingOf(text: string): Calling {
  const [trade, words = ""] = text.split("/");
  const among = (field: "garb" | "look" | "age") =>
    words.split(" ").find((word) => calling.shape[field].safeParse(word).success);
  return calling.parse({ trade, garb: among("garb"), look: among("look"), age: among("age") });
}

export const callings = (text: string): Calling[] => names(text).map(callingOf);

/**
 * A line for each: the calling, "street" or "house", the place, the habit, the risk, and a theme if it touches one.
 * A calling may go on "= a name = who would miss them".
 */
export const leads = (text: string): Lore["leads"] =>
  lines(text).map((row) => {
    const [who = "", site, place, habit, risk, theme] = row.split(" | ");
    const [trade = "", name, missedBy] = who.split(" = ");
    return lore.shape.leads.element.parse({ ...callingOf(trade), site, place, habit, risk, theme, name, missedBy });
  });

export const events = (text: string): Lore["events"] =>
  lines(text).map((row) => {
    const [text, theme] = row.split(" | ");
    return lore.shape.events.element.parse({ text, theme });
  });
