import type { View } from "../../engine/game.ts";
import { question } from "../../engine/question.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Effect } from "./effect.ts";

/** Whether a creature has what an effect would take from it. With no answer, the effect is no price. */
export const affordable = question<[view: View, effect: Effect, creature: CreatureId], boolean>();

export const canPay = (view: View, effects: readonly Effect[], creature: CreatureId): boolean =>
  effects.every((it) => it.on !== "targets" || affordable.ask(view, it, creature) !== false);
