import * as z from "zod";
import { text } from "../../engine/told.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";

const DECIDERS = ["party", "each", "gm", "audience", "nobody"] as const;
export type Decider = (typeof DECIDERS)[number];

export const kinds = {
  choiceMade: { question: text, answer: text, by: z.enum(DECIDERS) },
  answerRefused: { question: text, answer: text },
};

export interface GameEvent {
  readonly type: "choiceMade";
  readonly purpose: string;
  readonly value: string;
  readonly scene: SceneId | null;
  readonly chooser: CreatureId | null;
}
