import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, cell, creatureId, idShape, sceneId } from "../../engine/values.ts";
import { FOG } from "../../map/model.ts";
import { checkAction, checkTurnKey, spendAction, turnArgument } from "../combat/actions.ts";
import { whyNotHandled } from "../combat/bodies.ts";
import { walkPath } from "../combat/movement.ts";
import { turnOf } from "../combat/order.ts";
import { hideCreatures } from "../combat/place-creatures.ts";
import { planApproach } from "../combat/reach.ts";
import { isAble, isInPlay } from "../creatures/condition.ts";
import { findControlled, findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { fogAt } from "../creatures/seen.ts";
import { isWitnessed, keepersOf, who } from "../creatures/witnesses.ts";
import { type Aim, aimOf, caughtIn, cellsOf, isAimed, isInRange } from "../effects/area.ts";
import { fallingOn, mayGoOn, runEffects } from "../effects/run.ts";
import { rollPurpose } from "../rolls/roll.ts";
import { exert, hasRunUp, whyUnready } from "./readiness.ts";
import type { Ability } from "./records.ts";
import { abilityOf, isAction } from "./repertoire.ts";
import { noteSighting } from "./sightings.ts";

const aim = z.object({
  scene: sceneId,
  source: creatureId,
  from: cell,
  at: z.object({ x: z.int(), y: z.int() }),
  target: creatureId.nullable(),
});

const abilityRoll = rollPurpose("ability", z.object({ ability: idShape, aim }));

/** C2. The GM's waiver lifts its range too. */
export const reaches = (view: View, user: Creature, { area }: Ability, aimed: Aim): boolean =>
  turnOf(view, user.id)?.waived === true || isInRange(view, area, aimed);

/** Only those who see its user are told its name. */
function tellUse(play: Play, user: Creature, ability: Ability, aimed: Aim, stage: "used" | "wound" | "landed"): void {
  const { name, look, sound, area } = ability;
  const target = area.shape === "one" && aimed.target && play.game.creatures[aimed.target];
  const isWide = stage !== "wound" && area.shape !== "self" && area.shape !== "one";
  const cells = isWide ? cellsOf(play.game, area, aimed) : [];
  const isSeen = isWitnessed(play.game, user);
  play.tell(
    {
      // The line of its roll says all that this would.
      ...(stage === "used" && ability.roll && isSeen && { quiet: true }),
      ...{ kind: "abilityUsed", actor: who(user), ...(target && { target: who(target) }), name, stage, look, sound },
      cells: cells.filter((it) => fogAt(play.game, aimed.scene, it) === FOG.inSight),
    },
    isSeen ? undefined : keepersOf(play.game, user.id),
  );
  noteSighting(play, user, ability);
}

function takeEffect(play: Play, user: Creature, ability: Ability, aimed: Aim): void {
  const load = ability.drags && aimed.target && play.game.creatures[aimed.target];
  if (load && !whyNotHandled(play.game, user, load, "lift")) {
    play.tell({ kind: "handled", actor: who(user), target: who(load), how: "lift" });
    play.patch("creatures", load.id, { carrier: user.id });
  }
  const cause = { kind: "ability", name: ability.name, secret: !isWitnessed(play.game, user) } as const;
  runEffects(play, ability.effects, { cause, ...fallingOn(play.game, ability.area, aimed) });
}

export function release(play: Play, user: Creature, ability: Ability, aimed: Aim): void {
  tellUse(play, user, ability, aimed, ability.windUp ? "landed" : "used");
  if (!ability.roll) {
    takeEffect(play, user, ability, aimed);
    return;
  }
  const about = isWitnessed(play.game, user) ? ability.name : "";
  const target = ability.area.shape === "one" ? aimed.target : null;
  abilityRoll.start(
    play,
    { actor: user.id, target, kind: "combat", deed: "ability", about, auto: true, narratable: false },
    { ability: ability.id, aim: { ...aimed, source: user.id } },
  );
}

export function finishRoll(play: Play, event: GameEvent): void {
  const resolved = abilityRoll.resolved(event);
  const user = resolved && play.game.creatures[resolved.roll.actor];
  const ability = user && abilityOf(play.game, user, resolved.payload.ability);
  if (!resolved || !user || !ability) return;
  const target = resolved.roll.target && play.game.creatures[resolved.roll.target];
  if (resolved.success) takeEffect(play, user, ability, resolved.payload.aim);
  else if (target) play.tell({ kind: "missed", actor: who(user), target: who(target), source: "melee" });
}

/** E3. Uses it or winds it up, with no check and at the cost of no Action. */
export function setOff(play: Play, user: Creature, ability: Ability, aimed: Aim): void {
  if (!mayGoOn(play, ability.name)) return;
  exert(play, user, ability);
  if (!ability.windUp) {
    release(play, user, ability, aimed);
    return;
  }
  const { scene, from, at, target } = aimed;
  play.put("windUps", {
    ...{ id: play.newId("wind"), creature: user.id, side: user.side, scene, ability: ability.id, name: ability.name },
    ...{ catches: ability.area.catches, offset: { dx: at.x - from.x, dy: at.y - from.y }, target },
    ...{ cells: [], caught: [] },
  });
  tellUse(play, user, ability, aimed, "wound");
  play.announce({ type: "woundUp", creature: user.id });
}

export interface Use {
  readonly ability: Ability;
  /** From the end of the walk. */
  readonly aim: Aim;
}

/** Walks up and uses it. One who is stopped short keeps the Action. A wind-up roots its creature for the turn. */
export function makeUse(play: Play, actor: Creature, steps: readonly Cell[], use: Use): void {
  const ability = abilityOf(play.game, actor, use.ability.id);
  if (!ability) return;
  if (actor.hidden && ability.area.shape !== "self") hideCreatures.apply(play, { creatures: [actor], hidden: false });
  if (!walkPath(play, actor.id, steps)) return;
  const user = play.get("creatures", actor.id);
  const target = use.aim.target && play.game.creatures[use.aim.target];
  const aimed = aimOf(user, target || use.aim.at);
  if (target && target.scene !== user.scene) return;
  if (!reaches(play.game, user, ability, aimed) || whyUnready(play.game, user, ability)) return;
  if (ability.moment === "major" || ability.moment === "minor") spendAction(play, user.id, ability.moment);
  if (ability.windUp && isAction(ability) && play.game.combatants[user.id])
    play.patch("combatants", user.id, { feet: 0 });
  setOff(play, user, ability, aimed);
}

/** The GM may also set off one that is no Action, at any time. One that needs a touch walks up to its target. */
export const useAbility = command({
  shape: z.object({
    creature: creatureId,
    ability: idShape,
    target: creatureId.nullable().default(null),
    at: cell.nullable().default(null),
    turn: turnArgument,
  }),
  by: "seated",
  plan(view, args, sender) {
    const actor = findControlled(view, sender, args.creature);
    const ability = abilityOf(view, actor, args.ability) ?? refuse(`${actor.name} has no such ability.`);
    const { name, area, moment } = ability;
    checkTurnKey(view, actor.id, args.turn);
    if (moment === "major" || moment === "minor") checkAction(view, actor, moment);
    else if (sender.role !== "gm") refuse(`${name} comes by itself.`);
    else if (!isAble(actor)) refuse(`${actor.name} cannot act.`);
    if (!actor.scene) refuse(`${actor.name} is in no scene.`);
    const unready = whyUnready(view, actor, ability);
    if (unready) refuse(unready);

    const target = isAimed(area) && args.target ? findCreature(view, args.target) : null;
    const at = isAimed(area) && area.shape !== "one" && actor.scene in view.maps ? args.at : null;
    if (isAimed(area) && !target && !at) refuse(`Pick a target for ${name}.`);
    if (target && target.scene !== actor.scene) refuse(`${target.name} is not in this scene.`);
    const unfit = target && ability.drags && whyNotHandled(view, actor, target, "lift");
    if (unfit) refuse(unfit);
    if (target && !ability.drags && !isInPlay(target)) refuse(`${target.name} is already ${target.state}.`);

    const isTouch = area.shape === "one" && area.range <= 5 && isAction(ability);
    const steps = target && isTouch ? planApproach(view, actor, target) : [];
    const aimed = aimOf({ ...actor, ...steps.at(-1) }, target ?? at ?? undefined);
    if (!reaches(view, actor, ability, aimed)) refuse(`That is out of the reach of ${name}.`);
    if (!hasRunUp(view, actor, ability, steps)) refuse(`${name} needs a run of ${ability.runUp} feet.`);
    return {
      actor,
      steps,
      ability,
      aim: aimed,
      cells: cellsOf(view, area, aimed),
      caught: caughtIn(view, area, aimed),
    };
  },
  apply: (play, plan) => makeUse(play, plan.actor, plan.steps, plan),
  label: ({ actor, ability }) => `${actor.name}'s ${ability.name}`,
});
