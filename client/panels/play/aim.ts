import type { Cell } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { FEET_PER_CELL } from "../../../shared/map/model.ts";
import { findPath } from "../../../shared/map/paths.ts";
import type { AttackPlan } from "../../../shared/rules/combat/attack.ts";
import { whyNotHandled } from "../../../shared/rules/combat/bodies.ts";
import { feetFor, isBeyondFeet, partWay, wayFor } from "../../../shared/rules/combat/movement.ts";
import { turnOf } from "../../../shared/rules/combat/order.ts";
import { approach } from "../../../shared/rules/combat/reach.ts";
import { asShown } from "../../../shared/rules/combat/route.ts";
import { isBodiless, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { armsOf } from "../../../shared/rules/creatures/weapons.ts";
import type { Shape, Tone } from "../../board/contract.ts";
import { plan, send, view } from "../../net/state.ts";
import { card, type Deed, facet, prefer, putDownChoices } from "./actor.ts";
import { groundAlong } from "./footing.ts";

export const HANDLING_NAMES = {
  bind: "Bind",
  free: "Untie",
  lift: "Carry",
  setDown: "Put down",
  firstAid: "First aid",
} as const;

/** What a click would do, and how to show it beforehand. */
export interface Aim {
  readonly title: string;
  /** Null when nothing can be done. */
  readonly intent: Intent | null;
  /** Why the deed itself cannot be done. There may still be an intent, to come closer. */
  readonly reason: string | null;
  readonly attack: AttackPlan | null;
  readonly feet: number;
  readonly shapes: readonly Shape[];
  /** What the known ground on the way would do. */
  readonly ground?: readonly string[];
}

export const turnKeyOf = (actor: Creature): string | null => turnOf(view.value, actor.id)?.key ?? null;

const feetOf = (actor: Creature, steps: readonly Cell[]): number =>
  feetFor(view.value, actor, steps) || steps.length * FEET_PER_CELL;

const pathShapes = (actor: Creature, steps: readonly Cell[], tone: Tone): Shape[] =>
  steps.length > 0 ? [{ kind: "path", from: actor, steps, label: `${feetOf(actor, steps)} ft`, tone }] : [];

export function aimAtCell(actor: Creature, { x, y }: Cell): Aim {
  const intent = { type: "walk", creature: actor.id, to: { x, y }, turn: turnKeyOf(actor) } as const;
  const map = actor.scene && view.value.maps[actor.scene];
  const blank = { title: "", intent: null, reason: null, attack: null, feet: 0, shapes: [] };
  if (!map || x < 0 || y < 0 || x >= map.width || y >= map.height) return blank;
  const planned = plan(intent);
  if (planned.ok) {
    const { steps, notes } = groundAlong(actor, planned.value.steps);
    return {
      ...blank,
      intent: { ...intent, path: asShown(planned.value.steps) },
      feet: feetOf(actor, steps),
      shapes: pathShapes(actor, steps, "you"),
      ground: notes,
    };
  }
  const steps = findPath(view.value, actor.scene, actor, intent.to, wayFor(view.value, actor)) ?? [];
  const isTooFar = isBeyondFeet(view.value, actor, steps);
  return { ...blank, reason: planned.reason, shapes: isTooFar ? pathShapes(actor, steps, "harm") : [] };
}

/** Whether a deed makes sense on a creature at all, wherever it is and whoever's turn it is. */
export const suits = (actor: Creature, deed: Deed, target: Creature): boolean =>
  deed.kind === "handle"
    ? whyNotHandled(view.value, actor, target, deed.how) === null
    : target.id !== actor.id && isInPlay(target) && !isBodiless(target);

export const attackVerb = ({ subdue, shove }: Deed & { kind: "attack" }): string =>
  shove ? "Shove" : subdue ? "Subdue" : "Attack";

function shoveShapes({ target, shoved }: AttackPlan): Shape[] {
  const end = shoved.at(-1);
  if (!end) return [];
  return [
    { kind: "path", from: target, steps: shoved, label: "", tone: "harm" },
    { kind: "ghost", at: end, icon: target.icon },
  ];
}

export function aimAt(actor: Creature, deed: Deed, target: Creature): Aim {
  const common = { creature: actor.id, target: target.id, facet: facet.value, turn: turnKeyOf(actor) };
  const intent =
    deed.kind === "attack"
      ? ({
          type: "attack",
          ...common,
          weapon: deed.weapon,
          subdue: deed.subdue,
          shove: deed.shove,
          prefer: Object.values(prefer.value),
        } as const)
      : ({ type: "handleBody", ...common, how: deed.how } as const);
  const verb = deed.kind === "handle" ? HANDLING_NAMES[deed.how] : attackVerb(deed);
  const title = `${verb}${verb === "First aid" ? " for" : ""} ${target.name}`;
  const ring = (tone: Tone): Shape => ({ kind: "target", creature: target.id, tone });
  const planned = plan(intent);
  if (planned.ok) {
    const { steps } = planned.value;
    const attack = "odds" in planned.value ? planned.value : null;
    const shapes = [
      ...pathShapes(actor, steps, "you"),
      ring(attack ? "harm" : "you"),
      ...(attack ? shoveShapes(attack) : []),
    ];
    return {
      title,
      intent: { ...intent, path: asShown(steps) },
      reason: null,
      attack,
      feet: feetOf(actor, steps),
      shapes,
      ground: groundAlong(actor, steps).notes,
    };
  }
  const refused = { title, intent: null, reason: planned.reason, attack: null, feet: 0, shapes: [ring("plain")] };
  const weapon = deed.kind === "attack" ? armsOf(actor)[deed.weapon] : null;
  const whole = (suits(actor, deed, target) && approach(view.value, actor, target, weapon)) || [];
  const steps = isBeyondFeet(view.value, actor, whole) ? partWay(view.value, actor, whole) : [];
  const to = steps.at(-1);
  const closer = to && aimAtCell(actor, to);
  if (!closer?.intent) return refused;
  return {
    ...closer,
    title: `Close in on ${target.name}`,
    reason: planned.reason,
    shapes: [...closer.shapes, ring("plain")],
  };
}

export async function carryOut({ intent }: Aim): Promise<void> {
  if (!intent) return;
  if (intent.type !== "walk") putDownChoices();
  else if (card.value?.kind !== "move") card.value = null;
  await send(intent);
}
