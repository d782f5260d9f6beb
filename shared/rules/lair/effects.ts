import { GM_ONLY } from "../../engine/chronicle.ts";
import { ofScene } from "../../engine/collection.ts";
import type { View } from "../../engine/game.ts";
import type { Answer } from "../../engine/question.ts";
import type { Cell, SceneId } from "../../engine/values.ts";
import { cellAt, cellDistance, cellOfPiece, centreOf } from "../../map/cells.ts";
import { flanksOfPortal } from "../../map/lines.ts";
import { FEET_PER_CELL, FOG, type Light, type Portal } from "../../map/model.ts";
import { distanceTo } from "../../map/segments.ts";
import { creaturesIn } from "../creatures/condition.ts";
import { fogAt, isSeen } from "../creatures/seen.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import type { EffectOf } from "../effects/effect.ts";
import { effectRule } from "../effects/run.ts";
import { changePortal, isInDoorway } from "./door-commands.ts";

const isInSight = (view: View, scene: SceneId, cell: Cell): boolean => fogAt(view, scene, cell) === FOG.inSight;

function worked({ kind, open, locked }: Portal, deed: EffectOf<"door">["deed"]) {
  if (deed === "reveal") return { kind: "door", open, locked } as const;
  if (deed === "unlock") return { kind, open, locked: false };
  return { kind, open: deed === "open", locked: deed === "lock" || (deed === "shut" && locked) };
}

const doors = effectRule("door", (play, { deed, door, feet }, { scene, origin, because }) => {
  const { x, y } = centreOf(origin);
  const isNear = ({ line, kind }: Portal): boolean =>
    (kind === "door" || deed === "reveal") && distanceTo(line, x, y) <= feet / FEET_PER_CELL + 0.5;
  const portals = door
    ? [play.game.portals[door] ?? []].flat()
    : scene && ofScene(play.game.portals, scene).filter(isNear);
  for (const { id } of portals || []) {
    // Opening one may have set off a trigger that worked the next.
    const portal = play.get("portals", id);
    const next = worked(portal, deed);
    const isSame = next.kind === portal.kind && next.open === portal.open && next.locked === portal.locked;
    const isBlocked =
      portal.open && !next.open && creaturesIn(play.game, portal.scene).some((it) => isInDoorway(portal, it));
    if (portal.kind === "window" || isSame || isBlocked) continue;
    const seen = flanksOfPortal(portal).find((it) => isInSight(play.game, portal.scene, it));
    const isNoticed = seen && (portal.kind === "door" || next.open);
    const cell = seen ?? cellOfPiece(portal.line);
    const audience = isNoticed ? witnessesOf(play.game, portal.scene) : GM_ONLY;
    if (deed !== "reveal") play.tell({ kind: "doorWorked", deed, cell, because }, audience);
    changePortal(play, { portal, ...next });
  }
});

const lights = effectRule("light", (play, { lit, light, feet }, { scene, origin, because }) => {
  const [from, to] = lit ? (["doused", "lights"] as const) : (["lights", "doused"] as const);
  const isNear = (at: Cell): boolean => cellDistance(at, origin) <= feet / FEET_PER_CELL;
  const near = (): Light[] => (scene ? ofScene(play.game[from], scene).filter((it) => isNear(cellAt(it))) : []);
  const placed = light ? [play.game[from][light] ?? []].flat() : near();
  const bearers = light || lit ? [] : creaturesIn(play.game, scene).filter((it) => it.light > 0 && isNear(it));
  if (placed.length + bearers.length === 0) return;
  const where = placed[0]?.scene ?? scene;
  const cells = [
    ...placed.filter((it) => isInSight(play.game, it.scene, cellAt(it))),
    ...bearers.filter((it) => isSeen(play.game, it)),
  ].map(cellAt);
  play.remove(from, ...placed.map(({ id }) => id));
  if (placed.length > 0) play.put(to, ...placed);
  play.patchEach("creatures", bearers, () => ({ light: 0 }));
  play.tell({ kind: "lightsWorked", lit, cells, because }, cells.length > 0 ? witnessesOf(play.game, where) : GM_ONLY);
});

export const EFFECT_RULES: readonly Answer[] = [doors, lights];
