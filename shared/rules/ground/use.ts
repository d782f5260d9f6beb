import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, creatureId, idShape } from "../../engine/values.ts";
import { cellDistance } from "../../map/cells.ts";
import { hasClearLine } from "../../map/lines.ts";
import { findPath } from "../../map/paths.ts";
import { checkAction, checkHasHands, checkTurnKey, spendAction, turnArgument } from "../combat/actions.ts";
import { checkFeet, walkPath, wayFor } from "../combat/movement.ts";
import { checkAsShown, pathArgument } from "../combat/route.ts";
import { isAble } from "../creatures/condition.ts";
import { findControlled } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { setOff } from "./firing.ts";
import type { Zone } from "./records.ts";
import { isArmed, isOpen } from "./zones.ts";

/** Bounds the search for a thing that cannot be got to. */
const LONGEST_APPROACH = 60;

export const isUsable = ({ triggers }: Zone, { side }: Creature): boolean =>
  triggers.some((it) => isArmed(it, "use", side));

/** The cell of a zone that someone at `from` can lay a hand on. */
export const handleOf = (view: View, { scene, cells }: Zone, from: Cell): Cell | undefined =>
  cells.find((it) => cellDistance(it, from) <= 1 && hasClearLine(view, scene, from, it, "body"));

/** E5. A Minor Action, after a walk to the thing if need be. */
export const useZone = command({
  shape: z.object({ zone: idShape, creature: creatureId, path: pathArgument, turn: turnArgument }),
  by: "seated",
  plan(view, args, sender) {
    const actor = findControlled(view, sender, args.creature);
    const zone = view.zones[args.zone] ?? refuse("There is no such thing here.");
    checkTurnKey(view, actor.id, args.turn);
    checkHasHands(actor);
    checkAction(view, actor, "minor");
    if (!isUsable(zone, actor)) refuse(`${actor.name} can do nothing with ${zone.name}.`);
    const isBeside = (from: Cell): boolean => handleOf(view, zone, from) !== undefined;
    const way = wayFor(view, actor, LONGEST_APPROACH);
    const steps = actor.scene === zone.scene ? findPath(view, zone.scene, actor, isBeside, way) : null;
    if (!steps) refuse(`${actor.name} cannot get to ${zone.name}.`);
    checkFeet(view, actor, steps);
    return { actor, zone, steps: checkAsShown(steps, args.path) };
  },
  apply(play, { actor: { id }, zone: { id: holder }, steps }) {
    walkPath(play, id, steps);
    const [user, zone] = [play.get("creatures", id), play.get("zones", holder)];
    const at = isAble(user) && user.scene === zone.scene && handleOf(play.game, zone, user);
    if (!at) return;
    spendAction(play, id, "minor");
    const armed = zone.triggers.flatMap((it, index) => (isArmed(it, "use", user.side) ? { index, asks: it.asks } : []));
    if (isOpen(zone) && armed.every(({ asks }) => asks))
      play.tell({ kind: "zoneUsed", actor: who(user), name: zone.name });
    for (const { index } of armed) setOff(play, { holder, index }, { doer: id, at });
  },
  label: ({ actor, zone }) => `${actor.name}'s use of ${zone.name}`,
});
