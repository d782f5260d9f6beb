import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { attempt, refuse } from "../../engine/refusal.ts";
import { type Cell, type CreatureId, cell, creatureId } from "../../engine/values.ts";
import { cellDistance } from "../../map/cells.ts";
import { geometryOf } from "../../map/geometry.ts";
import { findPath, reachFrom } from "../../map/paths.ts";
import { type Landmark, landmarkAt } from "../../map/search.ts";
import { canStand } from "../../map/steps.ts";
import { checkAction, checkTurn } from "../combat/actions.ts";
import { checkCanTouch } from "../combat/attack.ts";
import { cellCosts, partWay, takeSteps, wayAmong, wayFor } from "../combat/movement.ts";
import { byName, creaturesIn, isBodiless, isInPlay } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import { creatureList, findCreatures, nameOfAll } from "../creatures/list.ts";
import type { Creature } from "../creatures/records.ts";
import { isOfParty } from "../creatures/seen.ts";
import { advance, isIdle, type Move, strike } from "./moves.ts";
import { actorsOf, inSuccession, playAsPlanned } from "./succession.ts";

const MAX_GROUP = 50;
const group = creatureList.max(MAX_GROUP, `is more than ${MAX_GROUP} creatures`);

/** Those of a group who pass a check, nearest to a place first. If none does, the first one's reason is given. */
function thoseWho(view: View, ids: readonly CreatureId[], near: Cell, check: (member: Creature) => void): Creature[] {
  const members = findCreatures(view, ids).sort(
    (a, b) => cellDistance(a, near) - cellDistance(b, near) || byName(a, b),
  );
  if (members.some(({ scene }) => scene !== members[0]?.scene)) refuse("They are not all in one scene.");
  const able = members.filter((member) => attempt(() => check(member)).ok);
  if (able.length === 0) check(members[0] as Creature);
  return able;
}

function assault(view: View, actor: Creature, target: Creature, subdue: boolean): Move {
  const move = strike(view, actor, [target], { flanks: true, subdue }) ?? advance(view, actor, target);
  return move ?? { actor, steps: [], deed: { kind: "wait" } };
}

/** They surround the target and attack until it falls. Those who cannot reach it this turn close in. */
export const attackTogether = command({
  shape: z.object({ creatures: group, target: creatureId, subdue: z.boolean().default(false) }),
  by: "gm",
  plan(view, { creatures, target: id, subdue }) {
    const target = findCreature(view, id);
    if (creatures.includes(id)) refuse(`${target.name} is one of them.`);
    if (!isInPlay(target)) refuse(`${target.name} is already ${target.state}.`);
    if (isBodiless(target)) refuse(`No weapon can touch ${target.name}.`);
    const attackers = thoseWho(view, creatures, target, (member) => {
      checkAction(view, member, "major");
      checkCanTouch(member);
      if (!member.scene || member.scene !== target.scene) refuse(`${target.name} is not in this scene.`);
    });
    const moves = inSuccession(view, attackers, (then, actor) => assault(then, actor, target, subdue));
    return !moves.every(isIdle) ? { moves, target, subdue } : refuse(`None of them can get to ${target.name}.`);
  },
  apply: (play, { moves }) => void playAsPlanned(play, moves),
  label: ({ moves }) => `the attack by ${nameOfAll(actorsOf(moves))}`,
});

/** A flood from the place costs about as much as this many searches, and makes each search that follows cheap. */
const WORTH_A_LANDMARK = 6;

/** Only for those who pass the same cells. */
function landmarkFor(view: View, walkers: readonly Creature[], place: Cell): Landmark | undefined {
  const first = walkers[0] as Creature;
  const geometry = geometryOf(view, first.scene);
  const areAlike = walkers.every((it) => it.side === first.side && !isBodiless(it));
  if (!geometry || !areAlike || walkers.length < WORTH_A_LANDMARK) return undefined;
  return landmarkAt(geometry, place, wayFor(view, first), walkers);
}

/** Each goes as if those before it had already walked. */
function gather(view: View, walkers: readonly Creature[], place: Cell): Move[] {
  const landmark = landmarkFor(view, walkers, place);
  const { scene } = walkers[0] as Creature;
  let present = creaturesIn(view, scene);
  const nearby = reachFrom(view, scene, place, {}, present.length);
  return walkers.map((actor) => {
    const way = wayAmong(present, actor);
    const costOf = cellCosts.ask(view, actor) ?? undefined;
    const free = nearby.find(way.isVacant);
    const path = (free && findPath(view, scene, actor, free, { landmark, costOf, ...way })) ?? [];
    const steps = partWay(view, actor, path, way);
    present = present.with(present.indexOf(actor), { ...actor, ...steps.at(-1) });
    return { actor, steps, deed: { kind: "wait" } };
  });
}

/** Each walks to the free cell nearest a place, as far as its own feet allow. */
export const walkTogether = command({
  shape: z.object({ creatures: group, to: cell }),
  by: "gm",
  plan(view, { creatures, to }) {
    const walkers = thoseWho(view, creatures, to, (member) => checkTurn(view, member));
    const { scene } = walkers[0] as Creature;
    if (!scene || !view.maps[scene]) refuse("This scene has no map: everyone is already in reach.");
    if (!canStand(view, scene, to)) refuse("Nobody can stand there.");
    const moves = gather(view, walkers, to).filter((it) => !isIdle(it));
    return moves.length > 0 ? moves : refuse("None of them can get any nearer.");
  },
  apply(play, moves) {
    // What one of the party sees on the way depends on where the others' lights are by then.
    if (moves.some(({ actor }) => isOfParty(play.game, actor))) for (const move of moves) takeSteps(play, [move]);
    else takeSteps(play, moves);
  },
  label: (moves) => `the move of ${nameOfAll(moves.map(({ actor }) => actor))}`,
});
