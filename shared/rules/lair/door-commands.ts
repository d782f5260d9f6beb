import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId, idShape } from "../../engine/values.ts";
import { LANTERN, PORTAL_KINDS, type Portal } from "../../map/model.ts";
import type { Creature } from "../creatures/records.ts";
import { findControlled } from "../table/control.ts";
import { canReachPortal, standerIn, workDoor } from "./doors.ts";
import { findSecretDoor } from "./sight.ts";

export const DOOR_ACTIONS = ["open", "shut", "lock", "unlock"] as const;
export type DoorAction = (typeof DOOR_ACTIONS)[number];

/** An unfound secret door is in no player's view, so its id answers like an unknown one. */
const findPortal = (view: View, id: string): Portal => view.portals[id] ?? refuse("There is no such door here.");

function checkDoorwayIsFree(view: View, portal: Portal): void {
  const stander = standerIn(view, portal.scene, portal.line);
  if (stander) refuse(`${stander.name} is in the doorway.`);
}

function checkHasHands({ name, nature, state, bound, entranced }: Creature): void {
  if (nature === "spirit" || nature === "astral") refuse(`${name} cannot touch anything.`);
  if (state !== "up" || bound || entranced) refuse(`${name} is in no state to do that.`);
}

export const useDoor = command({
  shape: z.object({ portal: idShape, creature: creatureId, action: z.enum(DOOR_ACTIONS) }),
  by: "seated",
  plan(view, args, sender) {
    const { action } = args;
    const creature = findControlled(view, sender, args.creature);
    const portal = findPortal(view, args.portal);
    if (portal.kind === "window") refuse("A window lets sight through, but it does not open.");
    checkHasHands(creature);
    if (creature.scene !== portal.scene || !canReachPortal(view, portal, creature)) {
      refuse(`${creature.name} must stand next to the door.`);
    }
    if (portal.open && (action === "open" || action === "unlock")) refuse("The door is open already.");
    if (!portal.open && action === "shut") refuse("The door is shut already.");
    if (portal.locked && action === "lock") refuse("The door is locked already.");
    if (portal.open) checkDoorwayIsFree(view, portal);
    return { creature, portal, action };
  },
  apply(play, { creature, portal, action }) {
    workDoor(play, portal.id, action, creature);
  },
  label: ({ creature }) => `${creature.name}'s use of a door`,
});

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
  apply(play, { portal, kind, open, locked }) {
    if (portal.kind === "secret" && kind === "door") findSecretDoor(play, portal);
    play.patch("portals", portal.id, { kind, open, locked });
    if (kind !== "door") play.remove("glimpses", portal.id);
    else if (locked !== portal.locked && play.game.glimpses[portal.id]) {
      play.patch("glimpses", portal.id, { ours: false });
    }
  },
  label: () => "the change to a door",
});

export const carryLight = command({
  shape: z.object({ creature: creatureId, lit: z.boolean() }),
  by: "seated",
  plan(view, args, sender) {
    const creature = findControlled(view, sender, args.creature);
    if (sender.role !== "gm") checkHasHands(creature);
    return { creature, lit: args.lit };
  },
  apply(play, { creature, lit }) {
    play.patch("creatures", creature.id, { light: lit ? creature.light || LANTERN : 0 });
  },
  label: ({ creature }) => `${creature.name}'s light`,
});
