import type { View } from "../../engine/game.ts";
import type { Answer } from "../../engine/question.ts";
import type { Cell } from "../../engine/values.ts";
import { stepFactor } from "../combat/allowance.ts";
import { cellCosts, haltsAt } from "../combat/movement.ts";
import type { Creature } from "../creatures/records.ts";
import { isOfParty } from "../creatures/seen.ts";
import type { Effect } from "../effects/effect.ts";
import { standingBonuses } from "../rolls/questions.ts";
import type { When, Zone } from "./records.ts";
import { isArmed, isFindable, isOpen, knowsOf, treads, zonesAt, zonesIn } from "./zones.ts";

/** Step number `step` of a walk goes into a zone, or out of it. */
export interface Crossing {
  readonly step: number;
  readonly zone: Zone;
  readonly when: "enter" | "leave";
}

/** In the order in which they happen. */
export function crossingsOf(view: View, { scene }: Creature, from: Cell, steps: readonly Cell[]): Crossing[] {
  const crossings: Crossing[] = [];
  let before = zonesAt(view, scene, from);
  steps.forEach((to, step) => {
    const now = zonesAt(view, scene, to);
    for (const zone of before) if (!now.includes(zone)) crossings.push({ step, zone, when: "leave" });
    for (const zone of now) if (!before.includes(zone)) crossings.push({ step, zone, when: "enter" });
    before = now;
  });
  return crossings;
}

export const setsOff = ({ side }: Creature, { zone, when }: Crossing): boolean =>
  zone.triggers.some((it) => isArmed(it, when, side));

/** One of the party finds a hidden zone by stepping into it. */
export const stumblesOn = (view: View, mover: Creature, { zone, when }: Crossing): boolean =>
  when === "enter" && isFindable(zone) && isOfParty(view, mover);

/** The first that halts a walk or a push, as far as the viewer knows. */
const haltOf = (view: View, mover: Creature, steps: readonly Cell[]): Crossing | undefined =>
  treads(mover)
    ? crossingsOf(view, mover, mover, steps).find((it) => setsOff(mover, it) || stumblesOn(view, mover, it))
    : undefined;

/** A hidden zone slows nobody who does not know of it, since the feet would give it away. */
const isSlow = (view: View, mover: Creature, at: Cell): boolean =>
  treads(mover) && zonesAt(view, mover.scene, at).some((it) => it.slow && knowsOf(mover, it));

const isWelcome = (it: Effect): boolean =>
  ["heal", "ward", "endCondition", "tell", "handout"].includes(it.kind) || (it.kind === "modifier" && it.value > 0);

const threatens = (mover: Creature, zone: Zone, when: When): boolean =>
  knowsOf(mover, zone) && zone.triggers.some((it) => isArmed(it, when, mover.side) && !it.effects.every(isWelcome));

/** Whether a creature knows that it would suffer for stepping into a cell, or for starting a turn there. */
export const isHazard = (view: View, mover: Creature, at: Cell): boolean =>
  treads(mover) &&
  zonesAt(view, mover.scene, at).some((it) => threatens(mover, it, "enter") || threatens(mover, it, "turn"));

export const isInCover = (view: View, { scene }: Creature, at: Cell): boolean =>
  zonesAt(view, scene, at).some((it) => it.cover && isOpen(it));

/** The steps that a creature would rather walk than set off a zone. */
const DETOUR = 12;
/** Passing through costs nothing there, so this only breaks ties. */
const UNEASE = 0.01;

function costsFor(view: View, mover: Creature): ((to: Cell) => number) | null {
  if (!treads(mover) || zonesIn(view, mover.scene).length === 0) return null;
  const within = zonesAt(view, mover.scene, mover);
  return (to) => {
    const zones = zonesAt(view, mover.scene, to);
    if (zones.length === 0) return 0;
    const springs = zones.some((it) => !within.includes(it) && threatens(mover, it, "enter"));
    const danger = springs ? DETOUR : isHazard(view, mover, to) ? UNEASE : 0;
    return danger + (isSlow(view, mover, to) ? view.ruleset.the.ground.slowFactor - 1 : 0);
  };
}

export const FOOTING: readonly Answer[] = [
  haltsAt.answer((view, mover, steps) => haltOf(view, mover, steps)?.step ?? null),
  cellCosts.answer(costsFor),
  stepFactor.answer((view, mover, to) => (isSlow(view, mover, to) ? view.ruleset.the.ground.slowFactor : null)),
  standingBonuses.answer((view, { deed, target: id }) => {
    const target = deed === "shoot" && id ? view.creatures[id] : undefined;
    const value = -view.ruleset.the.ground.coverPenalty;
    return target && value < 0 && isInCover(view, target, target) ? [{ source: "cover", name: "", value }] : null;
  }),
];
