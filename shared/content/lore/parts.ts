import type { Calling } from "../../rules/people/lore.ts";
import { calling } from "../../rules/people/lore.ts";

export const names = (text: string): string[] => text.trim().split(/\s*,\s*/);
export const lines = (text: string): string[] => text.trim().split(/\s*\n\s*/);

/** "Beguine/woman cleric old": a trade, and whatever it says of their look, garb and age. */
export function callingOf(text: string): Calling {
  const [trade, words = ""] = text.split("/");
  const among = (field: "garb" | "look" | "age") =>
    words.split(" ").find((word) => calling.shape[field].safeParse(word).success);
  return calling.parse({ trade, garb: among("garb"), look: among("look"), age: among("age") });
}

export const callings = (text: string): Calling[] => names(text).map(callingOf);
