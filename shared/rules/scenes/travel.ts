import { ofScene } from "../../engine/collection.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { creaturesAtLarge, creaturesIn, isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isOfParty } from "../creatures/seen.ts";
import { playerSeats } from "../table/control.ts";

/** The players' own characters that are still in play. */
export const partyOf = (view: View): Creature[] =>
  playerSeats(view)
    .flatMap((seat) => seat.owns)
    .flatMap((id) => view.creatures[id] ?? [])
    .filter((creature) => creature.state !== "gone");

/** The party, and the cult's other Necromancers who are with them or in the live scene, such as those that nobody has taken. */
export function everyoneOf(view: View): Creature[] {
  const party = partyOf(view);
  const others = [...new Set([view.spotlight.the.scene, ...party.flatMap(({ scene }) => scene ?? [])])]
    .flatMap((scene) => creaturesIn(view, scene))
    .filter((it) => it.kind === "necromancer" && isInPlay(it) && isOfParty(view, it));
  return [...new Set([...party, ...others])];
}

/** The given creatures, then whatever they carry and the servants that are with them. */
export function withFollowers(view: View, leaders: readonly Creature[]): Creature[] {
  const company = new Set(leaders);
  const followers = creaturesAtLarge(view).filter(({ master, carrier }) => master || carrier);
  for (const leader of company) {
    for (const other of followers) {
      const serves =
        other.master === leader.id && (other.scene === leader.scene || other.scene === null) && other.state === "up";
      if (other.carrier === leader.id || (serves && !other.bound)) company.add(other);
    }
  }
  return [...company];
}

/** Where newcomers to a scene stand: the free cells nearest its entrance, and the entrance itself once it is full. */
export function arrivalCells(view: View, scene: SceneId | null, count: number): Cell[] {
  const entrance = (scene && view.maps[scene]?.entrance) || { x: 0, y: 0 };
  const free = scene ? freeCellsNear(view, scene, entrance, count) : [];
  return Array.from({ length: count }, (_, index) => free[index] ?? entrance);
}

/** Moves creatures to a scene, or out of every scene, with their followers. Those who are there already stay put. */
export function sendTo(play: Play, creatures: readonly CreatureId[], scene: SceneId | null): void {
  const leaders = creatures.map((id) => play.get("creatures", id)).filter((it) => it.scene !== scene);
  const company = withFollowers(play.game, leaders);
  if (company.length === 0) return;
  const ids = company.map(({ id }) => id);
  const walkers = company.filter(({ carrier }) => carrier === null || !ids.includes(carrier));
  const cells = arrivalCells(play.game, scene, walkers.length);
  const places = new Map(walkers.map(({ id }, index) => [id, cells[index]]));
  const arrived = company.map((creature) => {
    const carrier = places.has(creature.id) ? null : creature.carrier;
    const { x, y } = places.get(carrier ?? creature.id) ?? creature;
    return { ...creature, x, y, scene, carrier };
  });
  play.put("creatures", ...arrived);
  play.announce({ type: "creaturesSent", creatures: ids, to: scene });
}

/** For a scene that has a new map: those who were in it would otherwise be left standing in rock. */
export function gatherAtEntrance(play: Play, scene: SceneId, present = ofScene(play.game.creatures, scene)): void {
  if (present.length === 0) return;
  const walkers = present.filter(({ carrier, state }) => carrier === null && state !== "gone");
  const staying = ofScene(play.game.creatures, scene).filter((it) => !present.includes(it));
  const creatures = Object.fromEntries(staying.map((it) => [it.id, it]));
  const cells = arrivalCells({ ...play.game, creatures }, scene, walkers.length);
  const places = new Map(walkers.map(({ id }, index) => [id, cells[index]]));
  const { entrance } = play.get("maps", scene);
  play.put("creatures", ...present.map((it) => ({ ...it, ...(places.get(it.carrier ?? it.id) ?? entrance) })));
}
