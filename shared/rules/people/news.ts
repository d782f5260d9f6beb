import type { Fate, Person } from "./records.ts";

export type GameEvent =
  | { type: "personChanged"; person: Person; was: Person }
  /** The truth, which the players may not know. */
  | { type: "fateChanged"; person: string; fate: Fate }
  /** Announced once the record is gone. */
  | { type: "personRemoved"; person: string };
