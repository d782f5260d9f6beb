import * as z from "zod";
import { eachDifference } from "../../engine/changes.ts";
import { command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId } from "../../engine/values.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { creaturesAtLarge, isAble, isBodiless, isHelpless, loadOf } from "../creatures/condition.ts";
import { findControlled, findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { facetArgument } from "../rolls/influence.ts";
import { checkRoll, rollPurpose } from "../rolls/roll.ts";
import { type ActionSize, checkAction, checkTurnKey, spendAction, turnArgument } from "./actions.ts";
import { checkCanTouch } from "./attack.ts";
import { endCountdown } from "./harm.ts";
import { takesRoom, wayFor } from "./movement.ts";
import { closeIn, planApproach } from "./reach.ts";
import { checkAsShown, pathArgument } from "./route.ts";

export const HANDLINGS = ["bind", "free", "lift", "setDown", "firstAid"] as const;
export type Handling = (typeof HANDLINGS)[number];

export const HANDLING_SIZES: Record<Handling, ActionSize> = {
  bind: "major",
  free: "minor",
  lift: "minor",
  setDown: "minor",
  firstAid: "major",
};

const DOINGS: Record<Handling, string> = {
  bind: "binding",
  free: "untying",
  lift: "picking up",
  setDown: "putting down",
  firstAid: "first aid for",
};

const firstAid = rollPurpose("firstAid", z.object({}));

/** Why a body cannot be handled so, wherever it lies and whoever's turn it is. Null when it can. */
export function whyNotHandled(view: View, actor: Creature, target: Creature, how: Handling): string | null {
  const { name } = target;
  if (target.id === actor.id) return "Pick someone else.";
  if (isBodiless(target) || target.state === "gone") return `No hand can touch ${name}.`;
  switch (how) {
    case "bind":
      if (target.bound) return `${name} is already bound.`;
      return isHelpless(target)
        ? null
        : `Only the helpless can be bound, and ${name} is ${target.state === "dead" ? "dead" : "not"}.`;
    case "free":
      return target.bound ? null : `${name} is not bound.`;
    case "lift":
      if (loadOf(view, actor.id)) return `${actor.name} is already carrying someone.`;
      if (target.carrier) return `${name} is already being carried.`;
      return isAble(target) ? `Only the helpless and the dead can be carried, and ${name} is neither.` : null;
    case "setDown":
      return target.carrier === actor.id ? null : `${actor.name} is not carrying ${name}.`;
    case "firstAid":
      return target.state === "dying" ? null : `${name} is not dying.`;
  }
}

function setDown(play: Play, load: Creature, near: Creature): void {
  const [beside] = near.scene ? freeCellsNear(play.game, near.scene, near, 1) : [];
  play.patch("creatures", load.id, { carrier: null, ...beside });
}

/** C11 and C12: walks up to a body and binds, frees, lifts, sets down or tends it. */
export const handleBody = command({
  shape: z.object({
    creature: creatureId,
    target: creatureId,
    how: z.enum(HANDLINGS),
    facet: facetArgument,
    path: pathArgument,
    turn: turnArgument,
  }),
  by: "seated",
  plan(view, { creature, how, facet, path, turn, ...args }, sender) {
    const actor = findControlled(view, sender, creature);
    const target = findCreature(view, args.target);
    checkTurnKey(view, creature, turn);
    checkAction(view, actor, HANDLING_SIZES[how]);
    checkCanTouch(actor);
    if (how === "firstAid") checkRoll(view, creature, facet);
    const unfit = whyNotHandled(view, actor, target, how);
    if (unfit) refuse(unfit);
    return { actor, target, how, facet, steps: checkAsShown(planApproach(view, actor, target), path) };
  },
  apply(play, { actor, target, how, facet, steps }) {
    if (!closeIn(play, actor.id, target.id, steps)) return;
    spendAction(play, actor.id, HANDLING_SIZES[how]);
    if (how === "firstAid") {
      return firstAid.start(play, { actor: actor.id, target: target.id, kind: "mundane", deed: "firstAid", facet }, {});
    }
    play.tell({ kind: "handled", actor: who(actor), target: who(target), how });
    if (how === "setDown") setDown(play, target, actor);
    else play.patch("creatures", target.id, how === "lift" ? { carrier: actor.id } : { bound: how === "bind" });
  },
  label: ({ target, how }) => `${DOINGS[how]} ${target.name}`,
});

export function finishFirstAid(play: Play, event: GameEvent): void {
  const resolved = firstAid.resolved(event);
  const patient = resolved?.success && resolved.roll.target ? play.game.creatures[resolved.roll.target] : undefined;
  if (patient?.state !== "dying") return;
  endCountdown(play, patient.id);
  play.patch("creatures", patient.id, { state: "unconscious" });
  play.tell({ kind: "stabilised", target: who(patient) });
  if (resolved) play.announce({ type: "stabilised", creature: patient.id, by: resolved.roll.actor });
}

/** A load goes where its carrier goes. It drops when the carrier falls, when it comes to, or when it is moved alone. */
export function settleLoads(play: Play, before: Game): void {
  for (const load of creaturesAtLarge(play.game)) {
    if (load.carrier === null) continue;
    const carrier = play.game.creatures[load.carrier];
    const wasSentAway = load.scene !== carrier?.scene && load.scene !== before.creatures[load.id]?.scene;
    if (!carrier || wasSentAway || load.state === "gone") play.patch("creatures", load.id, { carrier: null });
    else if (!isAble(carrier) || isAble({ ...load, carrier: null })) setDown(play, load, load);
    else play.patch("creatures", load.id, { scene: carrier.scene, x: carrier.x, y: carrier.y });
  }
}

/** The dead and the helpless can be stood over, so one who gets up may have to step aside. */
export function settleRisen(play: Play, before: Game): void {
  const standing: Creature[] = [];
  eachDifference(before.creatures, play.game.creatures, (_, was, is) => {
    if (was && is && !takesRoom(was) && takesRoom(is)) standing.push(is);
  });
  for (const risen of standing) {
    if (!wayFor(play.game, risen).canStop(risen)) setDown(play, risen, risen);
  }
}
