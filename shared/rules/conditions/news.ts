import { count, flag, target, text } from "../../engine/told.ts";
import { type CreatureId, icon } from "../../engine/values.ts";
import { lasting } from "../effects/effect.ts";
import { because } from "../effects/news.ts";
import type { Condition } from "./records.ts";

export const kinds = {
  conditionGiven: { target, name: text, icon, secret: flag, lasts: lasting.shape.lasts, count, because },
  conditionEnded: { target, name: text, secret: flag, because },
};

export type GameEvent = { type: "conditionGiven"; creature: CreatureId; condition: Condition };
