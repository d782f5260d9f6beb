import type { CreatureId } from "../../engine/values.ts";

export type Told = never;

export type GameEvent =
  /** A `concealed` one is known to the GM and the `party` alone, and nothing that follows from it may show. */
  | { type: "sacrificed"; by: CreatureId; party: readonly CreatureId[]; victim: string; concealed: boolean }
  | { type: "cultFounded" };
