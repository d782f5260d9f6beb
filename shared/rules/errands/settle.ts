import * as z from "zod";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, idShape } from "../../engine/values.ts";
import { isFighting } from "../combat/order.ts";
import { isAble, whyUnable } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import { isByTheBook } from "../effects/house.ts";
import { startHunt } from "../hunts/by-rolls.ts";
import { isNobodys } from "../law/inquiry.ts";
import { byTheGm, MAX_WAITING_ROLLS, trying } from "../rolls/call.ts";
import { rollPurpose } from "../rolls/roll.ts";
import { runsItself } from "../table/no-gm.ts";
import { errandsIn, isUnsettled } from "./pursuits.ts";
import type { Errand } from "./records.ts";
import { conclude, fail, isMoot, succeed } from "./results.ts";

const errandRoll = rollPurpose("errand", z.object({ errand: idShape }));

/** Onlookers see the dice, so every plan's roll goes by the same words. */
const TASK = "see to some private business";

export function bonusFor(view: View, { days, way }: Errand): number {
  const { mostForDays, bribe } = view.ruleset.the.law;
  return Math.min(mostForDays, days - 1) + (way === "buy" ? bribe : 0);
}

function roll(play: Play, errand: Errand, secret: boolean): void {
  const { id, by: actor, kind } = errand;
  const auto = secret || isNobodys(play.game, actor);
  play.patch("errands", id, { state: "rolling", queued: false });
  const bonus = bonusFor(play.game, errand);
  if (kind === "hunt" && !isByTheBook(play.game) && startHunt(play, { hunters: [actor], secret, auto, bonus })) return;
  const call = { ...trying(TASK), bonuses: bonus > 0 ? [byTheGm(bonus)] : [] };
  errandRoll.start(play, { ...call, actor, kind: "mundane", called: true, secret, auto }, { errand: id });
}

const isRolling = (view: View, member: CreatureId): boolean =>
  errandsIn(view).some(({ by, state }) => by === member && state === "rolling");

function whyNoRoll(view: View, { by }: Errand): string | null {
  const creature = findCreature(view, by);
  if (isFighting(view, by)) return `${creature.name} is in a fight.`;
  if (isRolling(view, by)) return `${creature.name} is rolling already.`;
  if (Object.keys(view.rolls).length >= MAX_WAITING_ROLLS)
    return `At most ${MAX_WAITING_ROLLS} rolls can wait at once.`;
  return whyUnable(creature);
}

/** H4. A "secret" roll is thrown at once, and only the GM sees it. */
export const settleErrand = command({
  shape: z.object({ errand: idShape, how: z.enum(["roll", "secret", "done", "failed", "dropped"]) }),
  by: "gm",
  plan(view, { errand: id, how }) {
    const errand = view.errands[id];
    if (errand?.state !== "waiting")
      refuse(errand?.state === "rolling" ? "Its roll has been called." : "That is settled already.");
    const reason = how === "roll" || how === "secret" ? whyNoRoll(view, errand) : null;
    return reason ? refuse(reason) : { errand, how, name: view.profiles[errand.by]?.name };
  },
  apply(play, { errand, how }) {
    if (how === "dropped" || isMoot(play, errand)) conclude(play, errand, "dropped");
    else if (how === "done") succeed(play, errand);
    else if (how === "failed") fail(play, errand, false);
    else roll(play, errand, how === "secret");
  },
  label: ({ name }) => `settling ${name}'s plan`,
});

function rollNext(play: Play, member: CreatureId): void {
  for (const { id, by } of errandsIn(play.game)) {
    const errand = play.game.errands[id];
    if (by !== member || !errand?.queued || errand.state !== "waiting") continue;
    if (isMoot(play, errand)) conclude(play, errand, "dropped");
    else if (!whyNoRoll(play.game, errand)) roll(play, errand, false);
  }
}

/** H4. Each Necromancer rolls their own lines one after another, and waits for nobody else. */
export const rollErrands = command({
  shape: z.object({}),
  by: "gm",
  plan(view) {
    const waiting = errandsIn(view).filter(({ state, queued }) => state === "waiting" && !queued);
    const ready = waiting.filter((it) => isRolling(view, it.by) || !whyNoRoll(view, it));
    return ready.length > 0 ? ready : refuse((waiting[0] && whyNoRoll(view, waiting[0])) ?? "No plan is waiting.");
  },
  apply(play, ready) {
    play.patchEach("errands", ready, () => ({ queued: true }));
    for (const by of new Set(ready.map((it) => it.by))) rollNext(play, by);
  },
  label: () => "the call for the week's rolls",
});

export function followRolls(play: Play, event: GameEvent): void {
  if (event.type === "huntEnded" && event.scene === null) {
    const errand = errandsIn(play.game).find(
      ({ kind, state, by }) => kind === "hunt" && state === "rolling" && event.hunters[0] === by,
    );
    const { outcome } = event;
    if (!errand || outcome === "abandoned") return;
    const text = play.game.people[event.quarry]?.name;
    if (outcome === "taken") conclude(play, errand, "done", { sort: "captive", text });
    else conclude(play, errand, "failed", { sort: outcome, text });
    rollNext(play, errand.by);
  }
  const resolved = errandRoll.resolved(event);
  const errand = resolved && play.game.errands[resolved.payload.errand];
  if (!resolved || !errand) return;
  if (isMoot(play, errand)) conclude(play, errand, "dropped");
  else if (resolved.success) succeed(play, errand);
  else fail(play, errand, resolved.outcome === "disaster");
  rollNext(play, errand.by);
}

/**
 * A line whose roll was withdrawn waits for the GM again, with those behind it. One whose aim has gone lapses, and one
 * whose Necromancer has died is gone.
 */
export function tidyErrands(play: Play, before: Game): void {
  const { rolls, profiles, errands, hunts, labours, sheets, evidence } = play.game;
  if (sheets !== before.sheets)
    for (const { id, agenda } of Object.values(labours))
      if (!sheets[id]) play.remove("labours", id);
      else if (agenda > 0 && sheets[id].agendaState === "achieved") play.patch("labours", id, { agenda: 0 });
  if (
    rolls === before.rolls &&
    profiles === before.profiles &&
    errands === before.errands &&
    evidence === before.evidence
  )
    return;
  for (const { id, by, state, kind } of Object.values(errands)) {
    const isAwaited =
      Object.values(rolls).some(({ payload }) => payload.errand === id) ||
      (kind === "hunt" && Object.values(hunts).some(({ scene, hunters }) => !scene && hunters[0] === by));
    if (profiles[by]?.standing !== "living") play.remove("errands", id);
    else if (state === "rolling" && !isAwaited) play.patch("errands", id, { state: "waiting" });
  }
  for (const errand of errandsIn(play.game).filter(({ state }) => state === "waiting"))
    if (isMoot(play, errand)) conclude(play, errand, "dropped");
    else if (errand.queued && !isRolling(play.game, errand.by)) play.patch("errands", errand.id, { queued: false });
}

export const clearSettled = (play: Play): void =>
  play.remove("errands", ...errandsIn(play.game).flatMap((it) => (isUnsettled(it) ? [] : it.id)));

/** With no GM, each Necromancer's lines are rolled in turn. */
export function cueErrands(game: Game): Cue[] {
  if (!runsItself(game)) return [];
  const waiting = errandsIn(game).filter(({ state }) => state === "waiting");
  const next = waiting.find((it) => !isAble(findCreature(game, it.by)) || !whyNoRoll(game, it));
  const how = next && (whyNoRoll(game, next) ? "dropped" : next.kind === "hunt" ? "secret" : "roll");
  return next ? [{ afterMs: 1500, intent: { type: "settleErrand", errand: next.id, how } }] : [];
}
