import type { Who } from "../../engine/chronicle.ts";
import type { Die } from "../../engine/dice.ts";
import type { Facet } from "../necromancer/records.ts";
import type { Bonus, Outcome, Roll, RollKind } from "./records.ts";

export type Told =
  | { kind: "rollCalled"; actor: Who; deed: string; stakes: string; bonuses: readonly Bonus[] }
  /** `option` is the label of what an NPC took. */
  | {
      kind: "actionRoll";
      actor: Who;
      rollKind: RollKind;
      deed: string;
      dice: readonly Die[];
      bonuses: readonly Bonus[];
      total: number;
      outcome: Outcome;
      option: string | null;
      secret: boolean;
    }
  | { kind: "influenceSpent"; actor: Who; facet: Facet; total: number; outcome: Outcome }
  | { kind: "optionChosen"; actor: Who; option: string; narration: string | null }
  | {
      kind: "mundaneEnded";
      actor: Who;
      success: boolean;
      setback: boolean;
      insight: boolean;
      twist: "good" | "ill" | null;
    }
  | { kind: "swayed"; actor: Who; target: Who; how: "aid" | "sabotage" };

export interface RollResolved {
  type: "rollResolved";
  roll: Roll;
  outcome: Outcome;
  /** The id of the option taken, where the outcome offered any. */
  option: string | null;
  success: boolean;
}

export type GameEvent = RollResolved;
