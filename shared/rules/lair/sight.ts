import { differingScenes } from "../../engine/changes.ts";
import { recordsOf } from "../../engine/collection.ts";
import type { Game, View } from "../../engine/game.ts";
import { latest } from "../../engine/latest.ts";
import { memo } from "../../engine/memo.ts";
import { scenePart } from "../../engine/per-scene.ts";
import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { flanksOfPortal } from "../../map/lines.ts";
import { FOG, type LairMap, type Portal } from "../../map/model.ts";
import { creaturesIn } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { fogAt, isOfParty } from "../creatures/seen.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { addToSight, setSight } from "./fog.ts";
import { bearersIn } from "./lighting.ts";
import { noticeChanges, rememberChanges } from "./remembering.ts";
import { seenBy } from "./vision.ts";

/** Those whose sight a scene shares. The dead count only when nobody else is left, so that the table can still watch. */
function eyesIn(view: View, scene: SceneId): Creature[] {
  const present = creaturesIn(view, scene).filter((creature) => isOfParty(view, creature));
  const alive = present.filter(({ state }) => state !== "dead");
  return alive.length > 0 ? alive : present.filter(({ master }) => master === null);
}

const standAlike = (now: readonly Creature[], then: readonly Creature[]): boolean =>
  now.length === then.length &&
  now.every(({ x, y, light, nature }, index) => {
    const was = then[index] as Creature;
    return x === was.x && y === was.y && light === was.light && nature === was.nature;
  });

const SCENERY = ["terrain", "portals", "lights", "sight"] as const;

const hasSameScenery = (game: Game, before: Game): boolean =>
  game.ruleset === before.ruleset && SCENERY.every((name) => game[name] === before[name]);

const hasServant = memo((present: readonly Creature[]) => present.some(({ master }) => master !== null));

function isCurrent(game: Game, before: Game, map: LairMap): boolean {
  if (before.maps[map.id] !== map || game.ruleset !== before.ruleset) return false;
  if (game.creatures === before.creatures && game.seats === before.seats) return true;
  const present = creaturesIn(game, map.id);
  // Whether a servant is of the party depends on its master, who may be elsewhere.
  const isUntouched = present === creaturesIn(before, map.id) && !hasServant(present);
  if (isUntouched && game.seats === before.seats) return true;
  return (
    standAlike(eyesIn(game, map.id), eyesIn(before, map.id)) &&
    standAlike(bearersIn(game, map.id), bearersIn(before, map.id))
  );
}

/** Doors that are not as the party remembers, and secret doors that stand open. */
const unnoticed = latest((portals: View["portals"], glimpses: View["glimpses"]) =>
  Object.values(portals).filter(({ id, kind, open }) =>
    kind === "secret" ? open : open !== (glimpses[id]?.open ?? false),
  ),
);

const isPortalInSight = (view: View, portal: Portal): boolean =>
  flanksOfPortal(portal).some((cell) => fogAt(view, portal.scene, cell) === FOG.inSight);

function noticeDoors(play: Play, scene: SceneId): void {
  for (const portal of unnoticed(scenePart(play.game.portals, scene), scenePart(play.game.glimpses, scene))) {
    if (!isPortalInSight(play.game, portal)) continue;
    const { id, open } = portal;
    play.put("glimpses", { id, scene, open, locked: false, ours: false });
    if (portal.kind === "secret") findSecretDoor(play, portal);
  }
}

/** It is a plain door from now on. */
export function findSecretDoor(play: Play, portal: Portal): void {
  play.patch("portals", portal.id, { kind: "door" });
  if (isPortalInSight(play.game, portal)) play.tell({ kind: "secretDoorFound" }, witnessesOf(play.game, portal.scene));
}

/** Brings what each party sees up to date. A scene in which nothing that bears on sight has changed costs nothing. */
export function settleSight(play: Play, before: Game): void {
  rememberChanges(play, before);
  const { game } = play;
  const isSameParty =
    game.seats === before.seats && game.glimpses === before.glimpses && game.creatures === before.creatures;
  if (isSameParty && game.maps === before.maps && hasSameScenery(game, before)) return;
  const changed = new Set([...SCENERY, "glimpses" as const].flatMap((it) => differingScenes(before[it], game[it])));
  for (const map of recordsOf(game.maps)) {
    if (!changed.has(map.id) && isCurrent(game, before, map)) continue;
    if (map.fog) {
      const looks = eyesIn(game, map.id).map((creature) => ({ creature, from: creature }));
      setSight(play, map.id, seenBy(game, map, looks));
    }
    noticeDoors(play, map.id);
    noticeChanges(play, map.id);
  }
}

/**
 * Explores what one of the party sees from each step of a walk. Those cells count as in sight until the command
 * settles, so a creature that was passed on the way can be named.
 */
export function exploreAlong(play: Play, id: CreatureId, steps: readonly Cell[]): void {
  const creature = play.get("creatures", id);
  const map = creature.scene && play.game.maps[creature.scene];
  if (!map?.fog || !isOfParty(play.game, creature)) return;
  const looks = steps.map((from) => ({ creature, from }));
  addToSight(play, map.id, seenBy(play.game, map, looks));
  noticeDoors(play, map.id);
  noticeChanges(play, map.id);
}
