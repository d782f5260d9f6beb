import * as z from "zod";
import type { Game, View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import { isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { byTheGm, MAX_WAITING_ROLLS, trying } from "../rolls/call.ts";
import { MUNDANE_OPTIONS, PLAIN_OPTIONS } from "../rolls/mundane.ts";
import { choosesForItself, rollPurpose } from "../rolls/roll.ts";
import { runsItself } from "../table/no-gm.ts";
import { type Effect, price } from "./effect.ts";
import { applyEffects, effectRule } from "./run.ts";

/** The roller is told what would befall their own body, and nothing of what else would follow. */
export const calledRollPayload = z.object({ prices: idShape, failure: price, complication: price });

const PURPOSE = "effect";
const calledRoll = rollPurpose(PURPOSE, calledRollPayload);

const FELT: readonly Effect["kind"][] = ["harm", "heal", "push", "modifier", "score"];

/** Whether the roller may know of an effect beforehand. The GM's own conditions are not known until they are met. */
export const isFelt = (view: Pick<Game, "conditionKinds">, it: Effect): boolean =>
  it.on === "targets" && (it.kind === "condition" ? !view.conditionKinds[it.condition] : FELT.includes(it.kind));

export const callRolls = effectRule("roll", (play, { task, value, failure, complication }, landing) => {
  const shown = (list: typeof failure) => list.filter((it) => !landing.occasion.cause.secret && isFelt(play.game, it));
  for (const { id } of landing.on) {
    const roller = play.game.creatures[id];
    if (!roller) continue;
    const occasion = { ...landing.occasion, targets: [id] };
    if (!isAble(roller)) {
      applyEffects(play, failure, occasion);
      continue;
    }
    const prices = play.newId("price");
    const auto = Object.keys(play.game.rolls).length >= MAX_WAITING_ROLLS;
    // A cause that only repeats the task, as an answer to a choice does, says nothing of what is at stake.
    const stakes = task && landing.because.includes(task) ? "" : landing.because;
    const call = { ...trying(task), stakes, bonuses: value === 0 ? [] : [byTheGm(value)] };
    const options = runsItself(play.game) ? PLAIN_OPTIONS : MUNDANE_OPTIONS;
    play.put("prices", { id: prices, occasion, failure, complication });
    if (!auto && choosesForItself(play.game, id)) play.tell({ kind: "rollCalled", actor: who(roller), ...call });
    calledRoll.start(
      play,
      { ...call, actor: id, kind: "mundane", called: true, auto, options },
      { prices, failure: shown(failure), complication: shown(complication) },
    );
  }
});

/** For a `plan`: nobody walks away from a trap, or fights on, with its roll still to be thrown. */
export function checkNoRollOwed(view: View, { id, name }: Creature): void {
  const isOwed = Object.values(view.rolls).some(({ actor, purpose }) => actor === id && purpose === PURPOSE);
  if (isOwed) refuse(`${name} has a roll to make first.`);
}

export function payPrice(play: Play, event: GameEvent): void {
  const resolved = calledRoll.resolved(event);
  const prices = resolved && play.game.prices[resolved.payload.prices];
  if (!resolved || !prices) return;
  play.remove("prices", prices.id);
  if (!resolved.success) applyEffects(play, prices.failure, prices.occasion);
  else if (resolved.outcome === "complication") applyEffects(play, prices.complication, prices.occasion);
}

/** A roll can be withdrawn, or go with its roller. */
export function dropStrayPrices(play: Play, before: Game): void {
  if (play.game.rolls === before.rolls && play.game.prices === before.prices) return;
  const awaited = new Set(Object.values(play.game.rolls).map(({ payload }) => payload.prices));
  play.remove("prices", ...Object.keys(play.game.prices).filter((id) => !awaited.has(id)));
}
