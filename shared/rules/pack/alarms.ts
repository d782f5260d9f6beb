import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId } from "../../engine/values.ts";
import { cellDistance } from "../../map/cells.ts";
import { hasClearLine } from "../../map/lines.ts";
import { haltsAt } from "../combat/movement.ts";
import { hideCreatures } from "../combat/place-creatures.ts";
import { areFoes, creaturesIn, isAble, isBodiless } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isOfParty, isSeen } from "../creatures/seen.ts";
import { who } from "../creatures/witnesses.ts";
import { canSee, SIGHT_RANGE } from "../lair/vision.ts";
import { orderOf } from "./orders.ts";

/** In steps: how near one who lies in wait lets a foe come, and from how far its fellows spring with it. */
const SPRINGS_AT = 2;
const JOINS_FROM = 8;

/** The foes of one of the party who walks a map outside a fight. Nobody else is taken by surprise. */
function foesOf(view: View, mover: Creature): Creature[] {
  if (!mover.scene || view.turns[mover.scene] || isBodiless(mover) || !isOfParty(view, mover)) return [];
  return creaturesIn(view, mover.scene).filter((it) => areFoes(mover, it) && isAble(it));
}

const liesInWait = (view: View, it: Creature): boolean => it.hidden && orderOf(view, it)?.kind === "wait";

const isWithin = (view: View, it: Creature, at: Cell, steps: number): boolean =>
  cellDistance(it, at) <= steps && hasClearLine(view, it.scene, it, at, "sight");

/** E7. Outside a fight, a walk halts where it first sees a foe or springs an ambush. */
export const haltOnFoes = haltsAt.answer((view, mover, steps, how) => {
  const foes = how === "walk" ? foesOf(view, mover) : [];
  const waiting = foes.filter((it) => liesInWait(view, it));
  const unseen = foes.filter((it) => !it.hidden && it.nature !== "astral" && !isSeen(view, it));
  if (waiting.length + unseen.length === 0) return null;
  const halt = steps.findIndex((at) => {
    const there = { ...mover, ...at };
    const isSighted = (it: Creature): boolean => cellDistance(at, it) <= SIGHT_RANGE && canSee(view, there, it);
    return waiting.some((it) => isWithin(view, it, at, SPRINGS_AT)) || unseen.some(isSighted);
  });
  return halt < 0 ? null : halt;
});

export function springAmbush(play: Play, id: CreatureId): void {
  const { game } = play;
  const mover = game.creatures[id];
  const waiting = mover ? foesOf(game, mover).filter((it) => liesInWait(game, it)) : [];
  if (!mover || !waiting.some((it) => isWithin(game, it, mover, SPRINGS_AT))) return;
  const creatures = waiting.filter((it) => isWithin(game, it, mover, JOINS_FROM));
  play.tell({ kind: "ambushed", target: who(mover) });
  hideCreatures.apply(play, { creatures, hidden: false });
  play.remove("orders", ...creatures.map((it) => it.id));
}
