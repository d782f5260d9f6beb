import type { Who } from "../../engine/chronicle.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Ending, Fate } from "./records.ts";

export type NoticeCause = "summoning" | "resurrection" | "maintenance" | "week" | "disaster" | "gm";

export type Told =
  | { kind: "noticeDrawn"; cause: NoticeCause; by: number; now: number; threshold: number }
  | { kind: "omen"; omen: number }
  | { kind: "jailersReady" }
  | { kind: "veilTorn" }
  | { kind: "jailersCome" }
  | { kind: "lastStand"; rounds: number }
  | { kind: "quarryHunted"; target: Who }
  | { kind: "fateMet"; target: Who; ending: Ending }
  | { kind: "lastWords"; name: string; text: string }
  | { kind: "epilogue"; unleashed: boolean; fates: readonly Pick<Fate, "name" | "fate">[] }
  | { kind: "crimeRecorded"; by: number; what: string; secret: boolean }
  | { kind: "lawRoused" }
  | { kind: "raidBegun" }
  | { kind: "clockMoved"; name: string; count: number; threshold: number; secret: boolean }
  | { kind: "clockStruck"; name: string; secret: boolean };

export type GameEvent =
  /** T5. Whatever was going on stops: each subject drops its fights, waiting rolls and proposals. */
  | { type: "veilTorn" }
  /** A victory, ghouldom or a seizure has taken a creature out of play. It is "gone" already. */
  | { type: "leftPlay"; creature: CreatureId };
