import type { Die } from "../../engine/dice.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Census } from "./records.ts";

/** The cult's business reaches members in every scene, so its entries name them as the roster does. */
export type Told =
  | { kind: "cultFounded"; name: string; locus: string }
  | { kind: "ghoulsGathered"; dice: readonly Die[]; necromancers: number; ceremony: boolean; census: Census }
  | { kind: "pontiffChosen"; name: string; votes: number | null }
  | { kind: "pontiffLost"; name: string }
  | {
      kind: "sacrificed";
      by: string;
      helpers: readonly string[];
      victim: string;
      bereaved: string | null;
      concealed: boolean;
      taught: boolean;
    }
  | { kind: "offeringRefused"; victim: string; sated: boolean }
  | { kind: "weekMissed"; pontiff: string | null }
  | { kind: "ghoulsTurned"; pontiff: string }
  | { kind: "hungerSettled" }
  | { kind: "ghoulsLost" }
  | { kind: "ghoulCeremony"; dice: readonly Die[]; victim: string };

export type GameEvent =
  /** A `concealed` one is known to the GM and the `party` alone, and nothing that follows from it may show. */
  { type: "sacrificed"; by: CreatureId; party: readonly CreatureId[]; victim: string; concealed: boolean };
