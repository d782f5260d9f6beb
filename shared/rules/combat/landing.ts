import type { Game } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { cellDistance } from "../../map/cells.ts";
import { areFoes, byName, creaturesIn, isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isSeen } from "../creatures/seen.ts";
import { who } from "../creatures/witnesses.ts";
import { addModifier } from "../rolls/modifiers.ts";
import { EDGE } from "../rolls/odds.ts";
import { loseMajor } from "./actions.ts";
import { lowerAmmo } from "./ammo.ts";
import { attackRoll } from "./attack.ts";
import { harm } from "./harm.ts";

/** C4. The target while it stands, and then the nearest foe. Naming an unseen one would give it away. */
function gainsFromMisstep(game: Game, actor: Creature, target: Creature | undefined): Creature | undefined {
  if (target && isAble(target)) return target;
  return creaturesIn(game, actor.scene)
    .filter((other) => areFoes(actor, other) && isAble(other) && isSeen(game, other))
    .sort((a, b) => cellDistance(actor, a) - cellDistance(actor, b) || byName(a, b))[0];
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
  const damage = payload.damage + (option === "wellStruck" ? 2 : 0);
  if (target && success)
    harm(play, [target.id], { damage, source: payload.source, subdue: payload.subdue, by: actor.id });
  else if (target) play.tell({ kind: "missed", actor: who(actor), target: who(target), source: payload.source });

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
