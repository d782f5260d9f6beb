import type { View } from "../../engine/game.ts";
import type { Cell } from "../../engine/values.ts";
import { sameCell } from "../../map/cells.ts";
import { findPath, reachFrom } from "../../map/paths.ts";
import type { Way } from "../../map/search.ts";
import { partWay, stepsLeft, wayFor } from "../combat/movement.ts";
import { isInReach } from "../combat/reach.ts";
import { temperOf } from "../creatures/bestiary.ts";
import { areFoes } from "../creatures/condition.ts";
import type { Creature, Temper } from "../creatures/records.ts";
import { armsOf } from "../creatures/weapons.ts";
import { isHazard } from "../ground/footing.ts";
import { advance, bestWeapon, hasAction, type Move, stay, strike } from "./moves.ts";
import { distanceToNearest, noticed, othersAbout } from "./senses.ts";

/** `foes` are those that it has noticed, nearest first, and never none. */
type Tactic = (view: View, actor: Creature, foes: readonly Creature[]) => Move | null;

/** The most that a creature looks around it for a better place, in steps. */
const SHORT_WALK = 8;

const isLiving = ({ nature }: Creature): boolean => nature === "necromancer" || nature === "human";
const weakestFirst = (foes: readonly Creature[]): Creature[] => foes.toSorted((a, b) => a.endurance - b.endurance);

function shortWay(view: View, actor: Creature): Way {
  return wayFor(view, actor, Math.min(SHORT_WALK, stepsLeft(view, actor)));
}

/** Attacks the first whom it can reach, and else makes for the first to whom there is a way. */
export function hunt(view: View, actor: Creature, targets: readonly Creature[], flanks = false): Move | null {
  const attack = strike(view, actor, targets, { flanks });
  const arm = armsOf(actor)[bestWeapon(actor)];
  if (attack || actor.hidden || targets.some((target) => isInReach(view, actor, target, arm))) return attack;
  return targets.slice(0, 3).reduce<Move | null>((move, target) => move ?? advance(view, actor, target), null);
}

const rush: Tactic = (view, actor, foes) =>
  hunt(view, actor, [...foes.filter(isLiving), ...foes.filter((foe) => !isLiving(foe))], true);

const pickOffTheWeak: Tactic = (view, actor, foes) => hunt(view, actor, weakestFirst(foes));

/** Finishes the weakest in reach before it goes after the nearest, and reloads when nobody is upon it. */
const soldier: Tactic = (view, actor, foes) => {
  const arms = armsOf(actor);
  const weapon = bestWeapon(actor, () => true);
  const canReload = arms[weapon]?.ammo === "empty" && view.sheets[actor.id]?.spareAmmo !== 0;
  const isPressed = actor.scene && view.maps[actor.scene] && distanceToNearest(actor, foes) <= 1;
  if (canReload && !isPressed && hasAction(view, actor, "major")) return stay(actor, { kind: "reload", weapon });
  const arm = arms[bestWeapon(actor)];
  const inReach = foes.filter((foe) => isInReach(view, actor, foe, arm));
  return hunt(view, actor, inReach.length > 0 ? weakestFirst(inReach) : foes);
};

/** Strikes only those who are upon it or whom its pack already holds, and otherwise stands behind the foremost. */
const lead: Tactic = (view, actor, foes) => {
  const fellows = othersAbout(view, actor).filter(({ side }) => side === actor.side);
  const pack = noticed(view, actor, fellows);
  if (pack.length === 0) return soldier(view, actor, foes);
  const upon = foes.filter((foe) => isInReach(view, actor, foe));
  const held = foes.filter((foe) => distanceToNearest(foe, pack) <= 1);
  const attack = strike(view, actor, [...weakestFirst(upon), ...held]);
  if (attack || actor.hidden) return attack;
  const front = Math.min(...pack.map((fellow) => distanceToNearest(fellow, foes)));
  const isBehind = (cell: Cell): boolean => [1, 2].includes(distanceToNearest(cell, foes) - front);
  const steps = findPath(view, actor.scene, actor, isBehind, shortWay(view, actor));
  if (steps) return { actor, steps: partWay(view, actor, steps), deed: { kind: "hangBack" } };
  const isLagging = distanceToNearest(actor, foes) > front;
  return isLagging ? advance(view, actor, foes[0] as Creature) : stay(actor, { kind: "hangBack" });
};

export const flee: Tactic = (view, actor, threats) => {
  const way = shortWay(view, actor);
  const places = reachFrom(view, actor.scene, actor, way).filter((it) => !isHazard(view, actor, it));
  const [safest] = places.sort((a, b) => distanceToNearest(b, threats) - distanceToNearest(a, threats));
  const steps = safest && findPath(view, actor.scene, actor, (cell) => sameCell(cell, safest), way);
  return steps?.length ? { actor, steps: partWay(view, actor, steps), deed: { kind: "flee" } } : null;
};

interface Manner {
  readonly tactic: Tactic;
  minds(actor: Creature, other: Creature): boolean;
}

const MANNERS: Record<Temper, Manner> = {
  soldier: { tactic: soldier, minds: areFoes },
  ravenous: {
    tactic: rush,
    minds: (actor, other) => areFoes(actor, other) || (isLiving(other) && other.side !== actor.side),
  },
  sly: { tactic: pickOffTheWeak, minds: areFoes },
  leader: { tactic: lead, minds: areFoes },
};

const TIMID: Manner = { tactic: flee, minds: (actor, other) => other.side !== actor.side };

export const mannerOf = (view: View, { kind, side }: Creature): Manner =>
  side === "bystanders" ? TIMID : MANNERS[temperOf(view, kind)];
