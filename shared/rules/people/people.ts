import type { View } from "../../engine/game.ts";
import { memo } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import { question } from "../../engine/question.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, type CreatureId, MAX_NAME, type SceneId } from "../../engine/values.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { creaturesAtLarge } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { spawn } from "../creatures/spawn.ts";
import { sendTo } from "../scenes/travel.ts";
import { MAX_PEOPLE, type Particulars, type Person, person } from "./records.ts";

export const findPerson = (view: View, id: string): Person => view.people[id] ?? refuse("There is no such person.");

/** For a `plan`. */
export function checkRoomForPeople(view: View, count = 1): void {
  if (Object.keys(view.people).length + count > MAX_PEOPLE) refuse(`A table holds at most ${MAX_PEOPLE} people.`);
}

export const peopleInOrder = (view: View): Person[] =>
  Object.values(view.people).sort((a, b) => a.name.localeCompare(b.name, "en") || (a.id < b.id ? -1 : 1));

/** Those whom a suggestion may name: alive and free, both in truth and as far as the table and its audience know. */
export const livingKnown = (view: View): Person[] =>
  peopleInOrder(view).filter(
    ({ id, known, fate, heard }) => known && fate === "alive" && heard === "alive" && !view.showings[id]?.withheld,
  );

const tokensAmong = memo(
  (creatures: readonly Creature[]) => new Map(creatures.flatMap((it) => (it.person ? [[it.person, it] as const] : []))),
);

/** The one creature that a person is, if they have been in a scene. */
export const tokenOf = (view: View, id: string): Creature | undefined => tokensAmong(creaturesAtLarge(view)).get(id);

/** Unless it is given otherwise, they are alive, and only the GM knows of them. */
export function addPerson(play: Play, given: Pick<Person, "name"> & Partial<Person>): Person {
  const made = person.parse({ id: play.newId("person"), ...given });
  play.put("people", made);
  return made;
}

export const tokenName = (name: string): string => name.slice(0, MAX_NAME).toWellFormed().trim();

/** Their token follows, and so does whatever hears `personChanged`, such as their card. */
export function changePerson(play: Play, id: string, changes: Partial<Particulars>): void {
  const before = play.get("people", id);
  const after = play.patch("people", id, changes);
  if (after === before) return;
  const token = tokenOf(play.game, id);
  if (token) play.patch("creatures", token.id, { name: tokenName(after.name), face: after.face });
  play.announce({ type: "personChanged", person: after, was: before });
}

/** Whether a card, a lead or anything else points at someone. */
export const isSpokenFor = question<[view: View, person: string], true>();

export function removePerson(play: Play, id: string): void {
  const token = tokenOf(play.game, id);
  if (token) play.patch("creatures", token.id, { person: null });
  play.remove("people", id);
  play.announce({ type: "personRemoved", person: id });
}

/** Someone who was made up for an occasion goes with it, unless they have come to matter. */
export function forgetIfUnused(play: Play, id: string): void {
  const one = play.game.people[id];
  const matters = one?.known || one?.insiders.length || one?.dearTo.length || one?.fate !== "alive";
  if (!matters && !tokenOf(play.game, id) && !isSpokenFor.ask(play.game, id)) removePerson(play, id);
}

export interface Placing {
  /** They stand on the free cell nearest to it. Without it, by the entrance. */
  readonly at?: Cell;
  /** What they are made from if they have no token yet: a "victim" unless it is given. */
  readonly kind?: string;
  readonly as?: Partial<Creature>;
}

/** H1. Brings a person's one creature to a scene, as it is, and makes it if there is none. */
export function placePerson(play: Play, id: string, scene: SceneId | null, { at, kind, as }: Placing = {}): CreatureId {
  const { name, face, fate } = play.get("people", id);
  const own: Partial<Creature> = {
    ...{ person: id, name: tokenName(name), bound: fate === "captive" },
    ...(face && { face }),
    ...(fate === "dead" && { state: "dead", endurance: 0 }),
  };
  const token = tokenOf(play.game, id)?.id ?? spawn(play, kind ?? "victim", null, { x: 0, y: 0 }, own);
  if (as) play.patch("creatures", token, as);
  sendTo(play, [token], scene);
  const [cell] = at && scene ? freeCellsNear(play.game, scene, at, 1) : [];
  if (cell) play.patch("creatures", token, { x: cell.x, y: cell.y, carrier: null });
  return token;
}
