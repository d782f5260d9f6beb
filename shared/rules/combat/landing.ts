import type { View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { cellDistance } from "../../map/cells.ts";
import { areFoes, byName, creaturesIn, isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isSeen } from "../creatures/seen.ts";
import { who } from "../creatures/witnesses.ts";
import { addModifier } from "../rolls/modifiers.ts";
import { EDGE } from "../rolls/odds.ts";
import type { Outcome } from "../rolls/records.ts";
import { loseMajor } from "./actions.ts";
import { lowerAmmo } from "./ammo.ts";
import { attackRoll } from "./attack.ts";
import { harm, spendWard } from "./harm.ts";
import { push, shoveFrom } from "./push.ts";

/** C4. The target while it stands, and then the nearest foe. Naming an unseen one would give it away. */
export function gainsFromMisstep(game: View, actor: Creature, target: Creature | undefined): Creature | undefined {
  if (target && isAble(target)) return target;
  return creaturesIn(game, actor.scene)
    .filter((other) => areFoes(actor, other) && isAble(other) && isSeen(game, other))
    .sort((a, b) => cellDistance(actor, a) - cellDistance(actor, b) || byName(a, b))[0];
}

/** C5 and E6. What a hit does. A shove takes a Success: on a Complication that hits, it is an ordinary blow. */
export function yieldOf(
  { damage, shove }: { damage: number; shove: boolean },
  outcome: Outcome,
  option: string | null,
): { damage: number; shoves: boolean } {
  const shoves = shove && (outcome === "success" || outcome === "triumph");
  return { damage: (shoves ? 0 : damage) + (option === "wellStruck" ? 2 : 0), shoves };
}

/** A Ward stops it, as it does any attack. Armor does not. */
function landShove(play: Play, actor: Creature, target: Creature): void {
  if (target.wards === 0) {
    if (target.scene === actor.scene) push(play, target.id, shoveFrom(play.game, actor), actor);
    return;
  }
  const stopped = { result: "ward", damage: 0, left: target.endurance, fell: null, cause: null, because: "" } as const;
  spendWard(play, target.id);
  play.tell({ kind: "harmed", actor: who(actor), target: who(target), source: "melee", ...stopped });
}

/** C3 to C7, once the roll is settled. */
export function landAttack(play: Play, event: GameEvent): void {
  const resolved = attackRoll.resolved(event);
  if (!resolved) return;
  const { roll, outcome, option, success, payload } = resolved;
  const actor = play.get("creatures", roll.actor);
  const findTarget = (): Creature | undefined => (roll.target ? play.game.creatures[roll.target] : undefined);
  const target = findTarget();
  const isDisaster = outcome === "disaster";
  const { damage, shoves } = yieldOf(payload, outcome, option);
  const isWarded = shoves && target !== undefined && target.wards > 0;
  if (target && success && !isWarded && (damage > 0 || !shoves))
    harm(play, [target.id], { damage, source: payload.source, subdue: payload.subdue, by: actor.id });
  if (target && success && shoves) landShove(play, actor, target);
  if (target && !success) play.tell({ kind: "missed", actor: who(actor), target: who(target), source: payload.source });

  if (option === "insight") addModifier(play, { creature: actor.id, source: "insight", value: EDGE, scope: "combat" });
  if (option === "ammo" || (isDisaster && payload.usesAmmo)) lowerAmmo(play, actor.id, payload.weapon);
  else if (isDisaster && play.game.combatants[actor.id]) {
    loseMajor(play, actor.id);
    play.tell({ kind: "staggered", actor: who(actor) });
  }
  const foe = (option === "misstep" || isDisaster) && gainsFromMisstep(play.game, actor, findTarget());
  if (!foe) return;
  addModifier(play, { creature: foe.id, source: "misstep", value: EDGE, scope: "combat" });
  play.tell({ kind: "misstepped", actor: who(actor), target: who(foe) });
}
