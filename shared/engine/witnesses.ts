import { sceneOnAir } from "../rules/broadcast/on-air.ts";
import type { Creature } from "../rules/creatures/records.ts";
import { isSeen } from "../rules/lair/seen.ts";
import { sceneOfSeat } from "../rules/scenes/whereabouts.ts";
import { controls, playerSeats } from "../rules/table/control.ts";
import { type Audience, type EntryBody, EVERYONE, GM_ONLY, type Reader, type Who } from "./chronicle.ts";
import type { Game, View } from "./game.ts";
import type { CreatureId, SceneId } from "./values.ts";

const SOMETHING: Who = { id: null, name: "Something unseen", icon: "gi:spectre", side: "" };

export const who = ({ id, name, icon, side }: Creature): Who => ({ id, name, icon, side });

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

/** Who learns of a deed, and in what form: a creature that the party cannot see is named to the GM alone. */
export function tellings(game: Game, body: EntryBody): [Audience, EntryBody][] {
  const named = [body.actor, body.target].flatMap((one) => (one?.id && game.creatures[one.id]) || []);
  if (!body.actor && !body.target) return [[EVERYONE, body]];
  const seen = named.filter((creature) => isSeen(game, creature));
  if (!seen[0]) return [[GM_ONLY, body]];

  const scene = seen[0].scene;
  const witnesses = witnessesOf(game, scene);
  const isKnown = (one?: Who): boolean => !one || seen.some((it) => it.id === one.id && it.scene === scene);
  if (isKnown(body.actor) && isKnown(body.target)) return [[witnesses, body]];
  const masked = { ...body, ...(isKnown(body.actor) ? { target: SOMETHING } : { actor: SOMETHING }) };
  return [
    [GM_ONLY, body],
    [witnesses.filter((reader) => reader !== "gm"), masked],
  ];
}
