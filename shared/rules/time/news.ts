import type { CreatureId } from "../../engine/values.ts";

/** At a dawn they come in this order. `day` is the day that ends. */
export type GameEvent =
  /** The clock still shows that day, and plans for it are carried out now. */
  | { type: "dayEnding"; day: number }
  | { type: "pursued"; creature: CreatureId; pursuit: string }
  /** Never spans a dawn. */
  | { type: "timePassed"; from: number; to: number }
  | { type: "dayPassed"; day: number }
  | { type: "nightRested"; day: number };
