import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { combatantsIn } from "../combat/order.ts";
import { isAble } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isSeen } from "../creatures/seen.ts";
import { who, witnessesOf } from "../creatures/witnesses.ts";

/** How much more of its Endurance a side must have kept, as a share of the whole, to have the upper hand. */
const CLEAR_LEAD = 0.25;

export const isFoeOfCult = ({ side }: Creature): boolean => side !== "cult" && side !== "bystanders";

/** Those of some creatures whom the party in a scene can see now, so that what is told of them betrays nothing. */
export const inSight = (view: View, scene: SceneId, ids: readonly CreatureId[]): Creature[] =>
  ids.flatMap((id) => view.creatures[id] ?? []).filter((it) => it.scene === scene && isSeen(view, it));

/** Notes who has been seen in a fight. */
export function followCourse(play: Play, scene: SceneId): void {
  const course = play.game.courses[scene] ?? { id: scene, cult: [], foes: [], lead: null, declined: [] };
  const noted = new Set([...course.cult, ...course.foes]);
  const others = combatantsIn(play.game, scene).filter((id) => !noted.has(id));
  const seen = inSight(play.game, scene, others);
  const cult = seen.filter(({ side }) => side === "cult").map(({ id }) => id);
  const foes = seen.filter(isFoeOfCult).map(({ id }) => id);
  if (cult.length + foes.length > 0 || !play.game.courses[scene])
    play.put("courses", { ...course, cult: [...course.cult, ...cult], foes: [...course.foes, ...foes] });
}

function shareLeft(side: readonly Creature[]): number {
  const left = side.reduce((sum, it) => sum + (isAble(it) ? it.endurance : 0), 0);
  return left / side.reduce((sum, it) => sum + it.maxEndurance, 0);
}

/** As a round begins: tells when the upper hand has passed to a side. */
export function weighSides(play: Play, scene: SceneId): void {
  const { game } = play;
  const course = game.courses[scene];
  if (!course || game.veil.the.phase !== "whole") return;
  const [cult, foes] = [inSight(game, scene, course.cult), inSight(game, scene, course.foes)];
  if (!cult.some(isAble) || !foes.some(isAble)) return;
  const margin = shareLeft(cult) - shareLeft(foes);
  const lead = margin > 0 ? "cult" : "foes";
  if (Math.abs(margin) < CLEAR_LEAD || lead === course.lead) return;
  play.patch("courses", scene, { lead });
  play.tell({ kind: "tideTurned", lead }, witnessesOf(game, scene));
}

export function tellOfLastStanding(play: Play, scene: SceneId, before: Game): void {
  const { game } = play;
  const { cult, foes } = play.get("courses", scene);
  const present = inSight(game, scene, cult);
  const [last, other] = present.filter(isAble);
  const hasFallen = (it: Creature): boolean => !isAble(it) && isAble(before.creatures[it.id] ?? it);
  if (last && !other && present.some(hasFallen) && inSight(game, scene, foes).some(isAble))
    play.tell({ kind: "standsAlone", actor: who(last) });
}
