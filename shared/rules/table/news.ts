import type { Die } from "../../engine/dice.ts";

export type Told =
  /** `name` is the speaker's seat. An `actor` is there too when they spoke in character. */
  | { kind: "said"; name: string; text: string; whisperTo: string | null }
  | { kind: "freeRoll"; name: string; dice: readonly Die[]; bonus: number; secret: boolean }
  | { kind: "seated"; name: string }
  | { kind: "paused"; paused: boolean }
  /** The GM undid or restored the command that wrote an earlier entry. */
  | { kind: "struck"; entry: string; struck: boolean };

export type GameEvent = never;
