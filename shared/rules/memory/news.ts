import type { Card } from "./records.ts";

export type Told =
  | { kind: "sessionStarted"; number: number }
  | { kind: "sessionEnded"; number: number }
  | { kind: "cardShown"; card: string; name: string; sort: Card["sort"] };

export type GameEvent = { type: "sessionStarted"; number: number } | { type: "sessionEnded"; number: number };
