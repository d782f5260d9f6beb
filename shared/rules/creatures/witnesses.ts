import { type Audience, type EntryBody, EVERYONE, GM_ONLY, type Reader, type Who } from "../../engine/chronicle.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Telling } from "../../engine/subject.ts";
import type { CreatureId, SceneId } from "../../engine/values.ts";
import { isDark, sceneOnAir } from "../broadcast/on-air.ts";
import { controls, playerSeats } from "../table/control.ts";
import { sceneOfSeat } from "../table/whereabouts.ts";
import { faceFor } from "./face.ts";
import type { Creature } from "./records.ts";
import { isUnheardOf } from "./secrecy.ts";
import { isSeen } from "./seen.ts";

const SOMETHING: Who = { id: null, name: "Something unseen", icon: "gi:spectre", face: "", side: "" };

export function who(creature: Creature): Who {
  const { id, name, icon, side } = creature;
  return { id, name, icon, face: faceFor(creature), side };
}

/** The GM and whoever plays a creature: the audience of its private business. */
export function keepersOf(view: View, creature: CreatureId): Audience {
  const seats = playerSeats(view).filter((seat) => controls(view, { role: "player", seat: seat.id }, creature));
  return ["gm", ...seats.map((seat) => seat.id)];
}

/** The GM, the players who are in a scene, and the spectators while it is on air. */
export function witnessesOf(game: Game, scene: SceneId | null): Audience {
  const players = playerSeats(game);
  const present = players.filter((seat) => sceneOfSeat(game, seat.id) === scene);
  const readers: Reader[] = ["gm"];
  // What the whole party saw is open to a player who joins it later.
  if (present.length === players.length && scene === game.spotlight.the.scene) readers.push("players");
  else readers.push(...present.map((seat) => seat.id));
  if (scene !== null && scene === sceneOnAir(game)) readers.push("watchers");
  return readers;
}

/** The scenes that a player or the spectators have before them. */
export function watchedScenes(view: View): Set<SceneId> {
  const scenes = [sceneOnAir(view), ...playerSeats(view).map(({ id }) => sceneOfSeat(view, id))];
  return new Set(scenes.filter((scene) => scene !== null));
}

/** It is in sight, and someone besides the GM is there to see it. */
export const isWitnessed = (view: View, creature: Creature): boolean =>
  isSeen(view, creature) && watchedScenes(view).has(creature.scene as SceneId);

/**
 * Who learns of a deed, and in what form. With no audience it goes to those who see a creature in it, and to those
 * who play one. Only the GM and its own players have the name of a creature that the others cannot see.
 */
function formsOf(game: Game, body: EntryBody, audience?: Audience): Telling[] {
  if (!body.actor && !body.target) return [{ to: audience ?? EVERYONE, told: body }];
  const named: Creature[] = [];
  for (const one of [body.actor, body.target]) {
    const creature = one?.id && game.creatures[one.id];
    if (creature) named.push(creature);
  }
  const seen = named.filter((creature) => isSeen(game, creature));
  const isOpen = ({ id }: Who): boolean =>
    audience
      ? !named.some((it) => it.id === id && isUnheardOf(game, it))
      : seen.some((it) => it.id === id && it.scene === seen[0]?.scene);
  const readers = audience ?? (seen[0] ? witnessesOf(game, seen[0].scene) : GM_ONLY);
  const unseen = (["actor", "target"] as const).filter((part) => body[part] && !isOpen(body[part]));
  if (unseen.length === 0) return [{ to: readers, told: body }];

  const keeps = (reader: Reader, one?: Who): boolean => Boolean(one?.id && keepersOf(game, one.id).includes(reader));
  const toldTo = (reader: Reader): EntryBody => ({
    ...body,
    ...Object.fromEntries(unseen.filter((part) => !keeps(reader, body[part])).map((part) => [part, SOMETHING])),
  });
  const seats = playerSeats(game).map(({ id }): Reader => id);
  const keepers = audience ? [] : seats.filter((seat) => unseen.some((part) => keeps(seat, body[part])));
  const others = readers
    .flatMap((reader) => (reader === "players" && keepers.length > 0 ? seats : reader))
    .filter((reader) => reader !== "gm" && !keepers.includes(reader));
  return [
    { to: readers.filter((reader) => reader === "gm"), told: body },
    ...keepers.map((seat) => ({ to: [seat], told: toldTo(seat) })),
    { to: others, told: toldTo("watchers") },
  ];
}

/** While the curtain is drawn, nothing is addressed to spectators. */
export function tellings(game: Game, body: EntryBody, audience?: Audience): Telling[] {
  const forms = formsOf(game, body, audience);
  if (!isDark(game)) return forms;
  return forms.map(({ to, told }) => {
    const seated = to.filter((it) => it !== "watchers");
    return { to: seated.length > 0 ? [...seated, "offAir"] : [], told };
  });
}
