import { GM_ONLY } from "../../engine/chronicle.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { Cell, SceneId } from "../../engine/values.ts";
import { cellAt, centreOf } from "../../map/cells.ts";
import { geometryOf } from "../../map/geometry.ts";
import { isClear } from "../../map/lines.ts";
import type { Point, Portal } from "../../map/model.ts";
import { besideAt, distanceTo, lengthOf, meets, segmentBetween, shareAlong, sideOf } from "../../map/segments.ts";
import type { Creature } from "../creatures/records.ts";
import { isOfParty, isSeen } from "../creatures/seen.ts";
import { who } from "../creatures/witnesses.ts";
import type { DoorDeed } from "./news.ts";

/** The portals in the cells round a point, the nearest first. */
function portalsNearest(view: View, scene: SceneId | null, point: Point): Portal[] {
  const geometry = geometryOf(view, scene);
  const portals: Portal[] = [];
  const [first, last] = [cellAt({ x: point.x - 1, y: point.y - 1 }), cellAt({ x: point.x + 1, y: point.y + 1 })];
  for (let y = first.y; geometry && y <= last.y; y++) {
    for (let x = first.x; x <= last.x; x++)
      for (const { portal } of geometry.barriersIn(x, y)) if (portal) portals.push(portal);
  }
  if (portals.length < 2) return portals;
  const away = ({ line }: Portal): number => distanceTo(line, point.x, point.y);
  return portals.sort((a, b) => away(a) - away(b));
}

/** The nearest portal within `slack` cells of a point, as for a click. */
export const portalAt = (view: View, scene: SceneId | null, point: Point, slack = 0.28): Portal | undefined =>
  portalsNearest(view, scene, point).find(({ line }) => distanceTo(line, point.x, point.y) <= slack);

/** The shut door that stands between two neighbouring cells. */
export function portalOnStep(view: View, scene: SceneId | null, from: Cell, to: Cell): Portal | undefined {
  const step = segmentBetween(centreOf(from), centreOf(to));
  return portalsNearest(view, scene, centreOf(from)).find(
    ({ kind, open, line }) => kind !== "window" && !open && meets(step, line),
  );
}

/** Whether someone in a cell can lay a hand on a door: it is next to them, and no wall is in between. */
export function canReachPortal(view: View, { scene, line }: Portal, cell: Cell): boolean {
  const geometry = geometryOf(view, scene);
  const from = centreOf(cell);
  if (!geometry || distanceTo(line, from.x, from.y) > 1.1) return false;
  const margin = Math.min(0.5, 0.3 / lengthOf(line));
  const along = Math.max(margin, Math.min(1 - margin, shareAlong(line, from.x, from.y)));
  const handle = besideAt(line, along, Math.sign(sideOf(line, from.x, from.y)) * 0.2);
  return isClear(geometry, from, handle, "body");
}

/** The nearest door that a creature can work from where it stands. */
export const doorBeside = (view: View, creature: Creature): Portal | undefined =>
  portalsNearest(view, creature.scene, centreOf(creature)).find(
    (portal) => portal.kind !== "window" && canReachPortal(view, portal, creature),
  );

/** A door that was out of sight when the deed was planned may turn out to need nothing done. */
export const isDoneAlready = ({ open }: Portal, deed: DoorDeed): boolean =>
  open ? deed === "open" || deed === "unlock" : deed === "shut";

/** A creature works a door, with no check of reach and at no cost. The party can undo only the locks that it has set; the GM's creatures can unlock any. */
export function workDoor(play: Play, id: string, deed: Exclude<DoorDeed, "tried">, actor: Creature): void {
  const portal = play.get("portals", id);
  if (isDoneAlready(portal, deed)) return;
  const isOurs = isOfParty(play.game, actor);
  const hasKey = isOurs ? (play.game.glimpses[id]?.ours ?? false) : deed === "unlock";
  const outcome = portal.locked && !hasKey ? "tried" : deed;
  const state = { open: outcome === "open", locked: outcome === "lock" || outcome === "tried" };
  play.patch("portals", id, state);
  const isWatched = portal.kind !== "secret" && isSeen(play.game, actor);
  const glimpse = play.game.glimpses[id];
  const ours = outcome === "tried" ? (glimpse?.ours ?? false) : isOurs && outcome === "lock";
  if (isOurs || isWatched) play.put("glimpses", { id, scene: portal.scene, ...state, ours });
  else if (glimpse) play.patch("glimpses", id, { ours });
  const isSecret = portal.kind === "secret" && outcome !== "open";
  play.tell({ kind: "doorUsed", actor: who(actor), deed: outcome }, isSecret ? GM_ONLY : undefined);
  if (state.open) play.announce({ type: "doorOpened", door: id, by: actor.id });
}
