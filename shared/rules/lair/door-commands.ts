import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, creatureId, idShape } from "../../engine/values.ts";
import { centreOf } from "../../map/cells.ts";
import { PORTAL_KINDS, type Portal } from "../../map/model.ts";
import { findPath } from "../../map/paths.ts";
import { meets, segmentBetween, shareAlong } from "../../map/segments.ts";
import { checkAction, checkHasHands, checkTurnKey, spendAction, turnArgument } from "../combat/actions.ts";
import { checkFeet, stepsLeft, walkPath, wayFor } from "../combat/movement.ts";
import { checkAsShown, pathArgument } from "../combat/route.ts";
import { creaturesIn, isAble } from "../creatures/condition.ts";
import { findControlled } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { canReachPortal, isDoneAlready, workDoor } from "./doors.ts";
import { findSecretDoor } from "./sight.ts";

const DOOR_ACTIONS = ["open", "shut", "lock", "unlock"] as const;

/** An unfound secret door is in no player's view, so its id answers like an unknown one. */
const findPortal = (view: View, id: string): Portal => view.portals[id] ?? refuse("There is no such door here.");

export const isInDoorway = ({ line }: Portal, cell: Cell): boolean =>
  meets(segmentBetween(centreOf(cell), centreOf(cell)), line);

/** A door that lies off the grid can close through the middle of a cell. */
function checkDoorwayIsFree(view: View, portal: Portal, except?: Creature): void {
  const stander = creaturesIn(view, portal.scene).find((it) => it !== except && isInDoorway(portal, it));
  if (stander) refuse(`${stander.name} is in the doorway.`);
}

/** Bounds the search for a door that cannot be got to, which would flood all that is unexplored. */
const LONGEST_APPROACH = 60;
/** The steps that are added to look through a door. More would be a way round to its other side. */
const LONGEST_SIDESTEP = 2;

/** Squarely before the door, from where the far side shows once it is open. */
function facesDoor({ line }: Portal, cell: Cell): boolean {
  const { x, y } = centreOf(cell);
  const share = shareAlong(line, x, y);
  return share > 0 && share < 1;
}

function approachDoor(view: View, creature: Creature, portal: Portal, isToLook: boolean): Cell[] {
  const isBeside = (cell: Cell): boolean => canReachPortal(view, portal, cell) && !isInDoorway(portal, cell);
  const way = wayFor(view, creature, LONGEST_APPROACH);
  const steps = creature.scene === portal.scene ? findPath(view, portal.scene, creature, isBeside, way) : null;
  if (!steps) refuse(`${creature.name} cannot get to that door.`);
  checkFeet(view, creature, steps);
  const maxSteps = Math.min(steps.length + LONGEST_SIDESTEP, stepsLeft(view, creature));
  const isBefore = (cell: Cell): boolean => isBeside(cell) && facesDoor(portal, cell);
  return (isToLook && findPath(view, portal.scene, creature, isBefore, { ...way, maxSteps })) || steps;
}

/** C2. A Minor Action, after a walk to the door if need be. */
export const useDoor = command({
  shape: z.object({
    portal: idShape,
    creature: creatureId,
    action: z.enum(DOOR_ACTIONS),
    path: pathArgument,
    turn: turnArgument,
  }),
  by: "seated",
  plan(view, args, sender) {
    const { action } = args;
    const creature = findControlled(view, sender, args.creature);
    const portal = findPortal(view, args.portal);
    if (portal.kind === "window") refuse("A window lets sight through, but it does not open.");
    checkTurnKey(view, creature.id, args.turn);
    checkHasHands(creature);
    checkAction(view, creature, "minor");
    if (isDoneAlready(portal, action)) refuse(`The door is ${portal.open ? "open" : "shut"} already.`);
    if (portal.locked && action === "lock") refuse("The door is locked already.");
    if (portal.open) checkDoorwayIsFree(view, portal, creature);
    const steps = checkAsShown(approachDoor(view, creature, portal, action === "open"), args.path);
    return { creature, portal, action, steps };
  },
  apply(play, { creature: { id }, portal, action, steps }) {
    walkPath(play, id, steps);
    const creature = play.get("creatures", id);
    const now = play.game.portals[portal.id];
    if (!isAble(creature) || creature.scene !== portal.scene) return;
    // The door that the party remembers may be gone.
    if (!now || (now.kind !== portal.kind && now.kind !== "door")) return;
    if (!canReachPortal(play.game, portal, creature) || isDoneAlready(now, action)) return;
    spendAction(play, id, "minor");
    workDoor(play, portal.id, action, creature);
  },
  label: ({ creature }) => `${creature.name}'s use of a door`,
});

type PortalChange = { portal: Portal } & Pick<Portal, "kind" | "open" | "locked">;

export function changePortal(play: Play, { portal, kind, open, locked }: PortalChange): void {
  if (portal.kind === "secret" && kind === "door") findSecretDoor(play, portal);
  play.patch("portals", portal.id, { kind, open, locked });
  if (kind !== "door") play.remove("glimpses", portal.id);
  else if (locked !== portal.locked && play.game.glimpses[portal.id]) {
    play.patch("glimpses", portal.id, { ours: false });
  }
  if (open && !portal.open) play.announce({ type: "doorOpened", door: portal.id, by: null });
}

/** The GM's hand on any portal, from anywhere. A secret door that becomes a "door" has been found. */
export const setPortal = command({
  shape: z.object({
    portal: idShape,
    kind: z.enum(PORTAL_KINDS).optional(),
    open: z.boolean().optional(),
    locked: z.boolean().optional(),
  }),
  by: "gm",
  plan(view, args) {
    const portal = findPortal(view, args.portal);
    const kind = args.kind ?? portal.kind;
    if (kind === "window" && (args.open || args.locked)) refuse("A window neither opens nor locks.");
    if (args.open && args.locked) refuse("A door cannot be both open and locked.");
    const staysAsItIs = kind === portal.kind || kind === "door";
    const open = args.open ?? (portal.open && staysAsItIs && !args.locked);
    const locked = args.locked ?? (portal.locked && kind !== "window" && !open);
    if (portal.open && !open) checkDoorwayIsFree(view, portal);
    return { portal, kind, open, locked };
  },
  apply: changePortal,
  label: () => "the change to a door",
});
