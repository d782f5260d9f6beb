import { count, text } from "../../engine/told.ts";
import { card } from "./records.ts";

export const kinds = {
  prologue: { text },
  sessionStarted: { number: count },
  sessionEnded: { number: count },
  cardShown: { card: text, name: text, sort: card.shape.sort },
};

export type GameEvent = { type: "sessionStarted"; number: number } | { type: "sessionEnded"; number: number };
