import type { View } from "../../shared/engine/game.ts";
import type { Cell } from "../../shared/engine/values.ts";
import type { Viewer } from "../../shared/engine/viewer.ts";
import { type Intent, preview } from "../../shared/game.ts";
import { cellDistance } from "../../shared/map/cells.ts";
import { findPath, reachFrom } from "../../shared/map/paths.ts";
import { windUpsOver } from "../../shared/rules/abilities/wind-ups.ts";
import { feetFor, partWay, stepsLeft, wayFor } from "../../shared/rules/combat/movement.ts";
import { creaturesIn, isAble, isInPlay } from "../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";
import { armsOf } from "../../shared/rules/creatures/weapons.ts";
import { targetsOf, triggerAt } from "../../shared/rules/ground/firing.ts";
import { isHazard, isInCover } from "../../shared/rules/ground/footing.ts";
import { isUsable } from "../../shared/rules/ground/use.ts";
import { nearestCell, zonesIn } from "../../shared/rules/ground/zones.ts";
import { freeEssence } from "../../shared/rules/magick/essence.ts";
import { hasArrived } from "../../shared/rules/objectives/progress.ts";
import type { Objective } from "../../shared/rules/objectives/records.ts";
import { influenceOffer } from "../../shared/rules/rolls/influence.ts";
import { type Bot, closeOn, foesOf, plainAnswer, walkTo } from "./bot.ts";

/** One moment of a turn, as a player sees it. */
interface Moment {
  readonly view: View;
  readonly viewer: Viewer;
  readonly me: Creature;
  readonly foes: readonly Creature[];
  readonly objective: Objective | undefined;
  /** Whom the objective is about. */
  readonly named: Creature | undefined;
}

/** Worth is counted in about points of damage. */
interface Option {
  readonly intent: Intent;
  readonly worth: number;
}

const KILL = 3;
const BLOCK = 2;
const DANGER = 4;
/** How much more it is worth to hurt whom the objective names. */
const QUARRY = 4;
/** Keeps Essence for when it does more than a blade. */
const ESSENCE = 0.15;

const quarryOf = ({ objective, named }: Moment) => (objective?.goal.kind === "protect" ? undefined : named);
const wardOf = ({ objective, named }: Moment) => (objective?.goal.kind === "protect" ? named : undefined);

const dangerAt = ({ view, me }: Moment, at: Cell) =>
  DANGER * (windUpsOver(view, me, at).length + Number(isHazard(view, me, at)));

function worthOfHurting(now: Moment, target: Creature, damage: number) {
  const ward = wardOf(now);
  const weight = target === quarryOf(now) ? QUARRY : ward && cellDistance(ward, target) <= 1 ? 1.5 : 1;
  const kill = damage >= target.endurance ? KILL : 0;
  return weight * ((damage === 0 ? BLOCK : Math.min(damage, target.endurance)) + kill + 1 / target.endurance);
}

function* attacks(now: Moment, targets: readonly Creature[]): Iterable<Option> {
  const { view, viewer, me, objective } = now;
  const feet = view.combatants[me.id]?.feet ?? 0;
  for (const target of targets) {
    const subdue = objective?.goal.kind === "capture" && target === now.named;
    const weapon = armsOf(me).findIndex(({ ammo, ranged }) => ammo !== "empty" && !(ranged && subdue));
    const intent = { type: "attack", creature: me.id, target: target.id, weapon, subdue } as const;
    const planned = preview(view, viewer, intent);
    if (!planned.ok) continue;
    const { steps, harm } = planned.value;
    const isStranded = feet - feetFor(view, me, steps) < 10;
    const risk = isStranded ? dangerAt(now, steps.at(-1) ?? me) : 0;
    yield { intent, worth: worthOfHurting(now, target, harm.damage) - risk - steps.length / 50 };
  }
}

function* spells(now: Moment, targets: readonly Creature[]): Iterable<Option> {
  const { view, me, objective } = now;
  const essence = freeEssence(view, me.id);
  const { witherMost, wardEssence } = view.ruleset.the.magick;
  const cast = (effect: "wither" | "mend" | "ward", target: Creature, strength: number, worth: number): Option => ({
    intent: { type: "castSpell", creature: me.id, effect, target: target.id, strength },
    worth: worth - ESSENCE * strength,
  });
  if (essence === 0) return;
  for (const target of targets) {
    // A Triumph may add two, and the dead are not taken alive.
    const spared = objective?.goal.kind === "capture" && target === now.named ? 3 : 0;
    const strength = Math.min(essence, witherMost, target.endurance - spared);
    if (strength > 0) yield cast("wither", target, strength, worthOfHurting(now, target, strength));
  }
  for (const friend of creaturesIn(view, me.scene).filter((it) => it.side === me.side && isInPlay(it))) {
    const strength = Math.min(essence, friend.maxEndurance - friend.endurance, 6);
    const isFrail = friend.endurance <= friend.maxEndurance / 2;
    const need = friend === wardOf(now) && isFrail ? 2 : !isAble(friend) ? 1.2 : isFrail ? 0.6 : 0;
    if (strength > 0 && need > 0) yield cast("mend", friend, strength, need * strength);
    if (friend === wardOf(now) && friend.wards === 0 && essence >= wardEssence)
      yield cast("ward", friend, wardEssence, 4);
  }
}

/** A thing is used if it would catch two foes or the quarry, or if it is near and what it does is not known. */
function* uses(now: Moment): Iterable<Intent> {
  const { view, me, foes } = now;
  for (const zone of zonesIn(view, me.scene).filter((it) => isUsable(it, me))) {
    const held = triggerAt(view, { holder: zone.id, index: zone.triggers.findIndex(({ when }) => when === "use") });
    if (!held) continue;
    const caught = targetsOf(view, held, me, nearestCell(zone, me));
    const hurts = held.trigger.effects.some(({ kind }) => kind === "harm");
    const gain = caught.reduce((sum, it) => sum + (it === quarryOf(now) ? 2 : foes.includes(it) ? 1 : -2), 0);
    if (hurts ? gain >= 2 : held.trigger.once) yield { type: "useZone", zone: zone.id, creature: me.id };
  }
}

function* runForIt({ view, me, objective }: Moment): Iterable<Intent> {
  if (!objective?.goal.cell) return;
  const isThere = (at: Cell) => hasArrived(view, objective, at);
  const way = wayFor(view, me);
  const path =
    findPath(view, me.scene, me, isThere, way) ?? findPath(view, me.scene, me, isThere, { ...way, canPass: undefined });
  const barred = path?.findIndex((at) => !way.canPass(at)) ?? -1;
  const end = path && partWay(view, me, barred < 0 ? path : path.slice(0, barred)).at(-1);
  if (end) yield walkTo(me, end);
}

/** Out of warnings and hazards, into cover from guns, and out of a crowd. */
function* takeGround(now: Moment): Iterable<Intent> {
  const { view, me, foes } = now;
  const isShotAt = foes.some(({ weapons }) => weapons.some(({ ranged }) => ranged));
  const cost = (at: Cell) =>
    dangerAt(now, at) +
    (isShotAt && !isInCover(view, me, at) ? 1 : 0) +
    Math.max(0, foes.filter((foe) => cellDistance(foe, at) <= 1).length - 1);
  const here = cost(me);
  if (here === 0) return;
  const places = reachFrom(view, me.scene, me, wayFor(view, me, Math.min(4, stepsLeft(view, me))))
    .map((at) => ({ at, cost: cost(at) + at.steps / 10 }))
    .filter((it) => it.cost < here - 0.5)
    .sort((a, b) => a.cost - b.cost);
  for (const { at } of places.slice(0, 4)) yield walkTo(me, at);
}

/** Plays for the objective, with spells, Influence and the ground, and heeds warnings. It knows no encounter. */
export const careful: Bot = {
  *act(view, me, viewer) {
    const objective = me.scene ? view.objectives[me.scene] : undefined;
    const named = objective?.goal.creature ? view.creatures[objective.goal.creature] : undefined;
    const now: Moment = { view, viewer, me, foes: foesOf(view, me), objective, named };
    const { major = 0, minor = 0, feet = 0 } = view.combatants[me.id] ?? {};
    const isRacing = objective?.goal.kind === "reach";
    if (feet > 0) yield* runForIt(now);
    if (minor > 0 && !isRacing) yield* uses(now);
    const quarry = quarryOf(now);
    const targets = [...new Set([...(quarry ? [quarry] : []), ...now.foes.slice(0, 4)])];
    if (major > 0) {
      const options = [...attacks(now, targets), ...spells(now, targets)].filter(({ worth }) => worth > 0);
      for (const { intent } of options.sort((a, b) => b.worth - a.worth)) yield intent;
      if (me.weapons[0]?.ammo === "empty") yield { type: "reload", creature: me.id, weapon: 0 };
    }
    if (feet === 0 || isRacing) return;
    const [first] = targets;
    if (first && (major > 0 || (quarry && cellDistance(me, quarry) > 6))) yield* closeOn(view, me, first);
    yield* takeGround(now);
  },
  *answer(view, roll) {
    if (roll.faces.length > 0 && influenceOffer(view, roll))
      yield { type: "spendInfluence", roll: roll.id, facet: "past" };
    yield* plainAnswer(roll);
  },
};
