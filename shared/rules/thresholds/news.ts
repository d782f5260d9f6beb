import type { CreatureId } from "../../engine/values.ts";

export type Told = never;

export type GameEvent =
  /** T5. Whatever was going on stops: each subject drops its fights, waiting rolls and proposals. */
  | { type: "veilTorn" }
  /** A victory, ghouldom or a seizure has taken a creature out of play. Its record is already changed. */
  | { type: "leftPlay"; creature: CreatureId };
