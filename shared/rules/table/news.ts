import type { Die } from "../../engine/dice.ts";

export type Told =
  /** `name` is the speaker's seat. An `actor` is there too when they spoke in character. */
  | { kind: "said"; name: string; text: string; whisperTo: string | null }
  | { kind: "freeRoll"; name: string; dice: readonly Die[]; bonus: number; secret: boolean }
  | { kind: "seated"; name: string }
  | { kind: "paused"; paused: boolean }
  /** The GM went back to a save point. Its name may give something away, so only its time is told. */
  | { kind: "wentBack"; to: number }
  /** The GM undid or restored the command that wrote an earlier entry. */
  | { kind: "struck"; entry: string; struck: boolean };

export type GameEvent = never;
