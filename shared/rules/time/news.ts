import type { CreatureId } from "../../engine/values.ts";
import type { CalendarDate } from "./calendar.ts";

export const MEASURES = ["endurance", "knowledge", "depravity", "maxEssence", "stone"] as const;
export type Measure = (typeof MEASURES)[number];

/** What changed for one Necromancer, as far as the reader may know. */
export interface Difference {
  readonly name: string;
  readonly changes: readonly { readonly measure: Measure; readonly from: number; readonly to: number }[];
}

export type Told =
  | {
      kind: "timeAdvanced";
      from: number;
      to: number;
      start: CalendarDate | null;
      differences: readonly Difference[];
      /** The deadlines that stopped it, for the GM alone. */
      stoppedBy: readonly string[];
    }
  | { kind: "plansAsked" };

/** At a dawn they come in this order. `day` is the day that ends. */
export type GameEvent =
  /** The clock still shows that day, and plans for it are carried out now. */
  | { type: "dayEnding"; day: number }
  | { type: "pursued"; creature: CreatureId; pursuit: string }
  /** Never spans a dawn. */
  | { type: "timePassed"; from: number; to: number }
  | { type: "dayPassed"; day: number }
  | { type: "nightRested"; day: number };
