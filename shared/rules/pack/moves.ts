import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { attempt } from "../../engine/refusal.ts";
import type { Cell } from "../../engine/values.ts";
import { cellDistance, DIRECTIONS, plus, sameCell } from "../../map/cells.ts";
import type { Portal } from "../../map/model.ts";
import { findPath } from "../../map/paths.ts";
import { makeUse, type Use } from "../abilities/use.ts";
import { windUpsOver } from "../abilities/wind-ups.ts";
import { isLimited, spendAction } from "../combat/actions.ts";
import { refill } from "../combat/ammo.ts";
import { makeAttack, planAttack } from "../combat/attack.ts";
import { feetFor, partWay, stepsLeft, walkPath, wayFor } from "../combat/movement.ts";
import { hideCreatures } from "../combat/place-creatures.ts";
import { reachTest } from "../combat/reach.ts";
import { creaturesIn, isAble } from "../creatures/condition.ts";
import type { Creature, Weapon } from "../creatures/records.ts";
import { armsOf } from "../creatures/weapons.ts";
import type { Order } from "../effects/effect.ts";
import { isHazard } from "../ground/footing.ts";
import { canReachPortal, portalOnStep, workDoor } from "../lair/doors.ts";
import { choosesForItself } from "../rolls/roll.ts";

/** No creature looks for a way that is longer than this, so a foe that cannot be reached costs little. */
const LONGEST_WAY = 60;
/** How many steps out of its way a creature goes to get across its target from a fellow. */
const FLANKING_DETOUR = 3;

export type Deed =
  | { readonly kind: "attack"; readonly target: Creature; readonly weapon: number; readonly subdue: boolean }
  | ({ readonly kind: "ability"; readonly target: Creature | null } & Use)
  | { readonly kind: "obey"; readonly order: Order["kind"] }
  | { readonly kind: "reload"; readonly weapon: number }
  | { readonly kind: "open"; readonly portal: string }
  | { readonly kind: "approach"; readonly target: Creature }
  | { readonly kind: "hangBack" | "flee" | "lurk" | "drag" }
  /** It has noticed no foe, or can get no nearer to one, or has no Major Action left. */
  | { readonly kind: "wait"; readonly why?: "unaware" | "barred" | "spent" };

/** A walk, which may have no steps, and what the creature does at its end. */
export interface Move {
  readonly actor: Creature;
  readonly steps: readonly Cell[];
  readonly deed: Deed;
}

export const isIdle = ({ steps, deed }: Move): boolean =>
  steps.length === 0 && ["hangBack", "lurk", "wait", "obey"].includes(deed.kind);

export const stay = (actor: Creature, deed: Deed): Move => ({ actor, steps: [], deed });

export const hasAction = (view: View, { id }: Creature, size: "major" | "minor"): boolean =>
  !isLimited(view, id) || (view.combatants[id]?.[size] ?? 0) > 0;

/** The index of its hardest-hitting weapon that passes a test. */
export function bestWeapon(actor: Creature, isFit: (arm: Weapon) => boolean = ({ ammo }) => ammo !== "empty"): number {
  const arms = armsOf(actor);
  return arms.reduce((best, arm, index) => (isFit(arm) && arm.damage > (arms[best]?.damage ?? -1) ? index : best), -1);
}

/** Slow ground takes more feet than a count of steps shows. */
export const isAffordable = (view: View, actor: Creature, steps: readonly Cell[]): boolean =>
  !isLimited(view, actor.id) || feetFor(view, actor, steps) <= (view.combatants[actor.id]?.feet ?? 0);

function stepsToStrike(view: View, actor: Creature, target: Creature, arm: Weapon, flanks: boolean): Cell[] | null {
  const reaches = reachTest(view, actor, target, arm);
  if (reaches(actor)) return [];
  const maxSteps = Math.min(LONGEST_WAY, stepsLeft(view, actor));
  if (!arm.ranged && cellDistance(actor, target) > maxSteps + 1) return null;
  const way = wayFor(view, actor, maxSteps);
  if (arm.ranged) {
    const steps = findPath(view, actor.scene, actor, reaches, way);
    return steps && isAffordable(view, actor, steps) ? steps : null;
  }

  const free = DIRECTIONS.filter((side) => way.canStop(plus(target, side)));
  const isFellow = (it: Creature): boolean => cellDistance(it, target) === 1 && it.side === actor.side && isAble(it);
  const fellows = flanks && free.length > 0 ? creaturesIn(view, actor.scene).filter(isFellow) : [];
  const places = free.map((side) => {
    const [cell, opposite] = [plus(target, side), plus(target, side, -1)];
    const isFlank = fellows.some((fellow) => sameCell(fellow, opposite));
    const away = Math.sqrt((cell.x - actor.x) ** 2 + (cell.y - actor.y) ** 2);
    const isSound = way.isVacant(cell) && !isHazard(view, actor, cell) && windUpsOver(view, actor, cell).length === 0;
    return { cell, cost: away - (isFlank ? FLANKING_DETOUR : 0) + (isSound ? 0 : LONGEST_WAY) };
  });
  for (const { cell } of places.sort((a, b) => a.cost - b.cost)) {
    const steps = reaches(cell) && findPath(view, actor.scene, actor, cell, way);
    if (steps && isAffordable(view, actor, steps)) return steps;
  }
  return null;
}

/** An attack on the first of some targets that it can reach this turn. */
export function strike(
  view: View,
  actor: Creature,
  targets: readonly Creature[],
  { flanks = false, subdue = false } = {},
): Move | null {
  const weapon = bestWeapon(actor);
  const arm = armsOf(actor)[weapon];
  if (!arm || !hasAction(view, actor, "major")) return null;
  for (const target of targets) {
    const steps = stepsToStrike(view, actor, target, arm, flanks);
    // C12: the Ghouls want their victims alive.
    const spares = subdue || (actor.nature === "ghoul" && target.side === "bystanders");
    if (steps) return { actor, steps, deed: { kind: "attack", target, weapon, subdue: spares && !arm.ranged } };
  }
  return null;
}

/** A fellow may be standing right before a door, which can be worked from beside them too. */
function stepsToHandle(view: View, actor: Creature, door: Portal): Cell[] | null {
  const way = wayFor(view, actor, Math.min(LONGEST_WAY, stepsLeft(view, actor)));
  return findPath(view, actor.scene, actor, (cell) => canReachPortal(view, door, cell), way);
}

export const advance = (view: View, actor: Creature, target: Creature): Move | null =>
  headFor(view, actor, target, { kind: "approach", target });

/** As far towards a place as this turn allows, or up to the first door on the way. Null if it can get no nearer. */
export function headFor(view: View, actor: Creature, target: Cell, deed: Deed): Move | null {
  const { scene } = actor;
  const way = wayFor(view, actor);
  const toTarget = findPath(view, scene, actor, target, {
    maxSteps: LONGEST_WAY,
    through: "doors",
    costOf: way.costOf,
    canPass: (cell) => sameCell(cell, target) || way.canPass(cell),
  });
  const path = toTarget?.slice(0, -1) ?? [];
  const doors = toTarget?.map((to, index) => portalOnStep(view, scene, path[index - 1] ?? actor, to)) ?? [];
  // Only the Ghouls know their lair's secret doors.
  if (actor.nature !== "ghoul" && doors.some((door) => door?.kind === "secret")) return null;
  const before = doors.findIndex(Boolean);
  const steps = partWay(view, actor, before < 0 ? path : path.slice(0, before), way);
  const door = hasAction(view, actor, "minor") && doors[before];
  const toDoor = door && (steps.length === before ? steps : stepsToHandle(view, actor, door));
  if (toDoor && isAffordable(view, actor, toDoor))
    return { actor, steps: toDoor, deed: { kind: "open", portal: door.id } };
  return steps.length > 0 ? { actor, steps, deed } : null;
}

/** Carries out a move by the same rules as a GM's clicks. No roll of it waits for anyone. */
export function makeMove(play: Play, { actor, steps, deed }: Move): void {
  if (deed.kind === "ability") {
    makeUse(play, actor, steps, deed);
    return;
  }
  if (deed.kind === "attack" && actor.hidden) hideCreatures.apply(play, { creatures: [actor], hidden: false });
  if (!walkPath(play, actor.id, steps)) return;
  const arrived = play.get("creatures", actor.id);
  if (deed.kind === "reload") refill(play, actor.id, deed.weapon);
  if (deed.kind === "open") {
    spendAction(play, actor.id, "minor");
    workDoor(play, deed.portal, "open", arrived);
  }
  if (deed.kind === "attack") {
    // A Necromancer takes the Complication that still hits, as a player would.
    const prefer = choosesForItself(play.game, actor.id) ? ["misstep"] : [];
    const { weapon, subdue } = deed;
    const target = play.get("creatures", deed.target.id);
    // What the walk set off may have spoilt the attack.
    const planned = attempt(() => planAttack(play.game, arrived, target, { weapon, subdue, prefer, auto: true }));
    if (planned.ok) makeAttack(play, planned.value);
  }
}
