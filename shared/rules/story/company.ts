import * as z from "zod";
import { recordsOf } from "../../engine/collection.ts";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import { isShallowEqual } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, type SeatId, seatId } from "../../engine/values.ts";
import { awaitedIn } from "../choices/open.ts";
import { actingIn, yetToRoll } from "../combat/order.ts";
import type { Profile } from "../necromancer/records.ts";
import { roster } from "../necromancer/roster.ts";
import { findSeat, ownerOf, playerOf, playerSeats } from "../table/control.ts";
import { runsItself } from "../table/no-gm.ts";
import type { Seat } from "../table/records.ts";

/** How long the table waits for one player while another is there to play on. */
const PATIENCE_SECONDS = 90;

/** The players who are here and have someone to play. */
export const company = (view: View): Seat[] =>
  playerSeats(view).filter(({ away, owns, borrows }) => !away && owns.length + borrows.length > 0);

const isActive = (profile?: Profile): boolean => profile?.standing === "living" || profile?.standing === "spirit";

/** In a last stand that is a game of its own, those whom nobody picked look after themselves. */
function isSpare(game: Game, { id }: Profile): boolean {
  const creature = game.creatures[id];
  return ownerOf(game, id)?.away ?? (game.veil.the.promised === 0 && creature?.side === "cult" && !creature.hidden);
}

/** G6. Each spare Necromancer goes to whoever has fewest, and stays with their player where that is as fair. */
function shares(game: Game): Map<SeatId, CreatureId[]> {
  const hasChoice = roster(game).some((it) => it.readyMade && it.standing === "living" && !ownerOf(game, it.id));
  const hands = playerSeats(game)
    .filter(({ away, owns }) => !away && (owns.length > 0 || !hasChoice))
    .sort((a, b) => a.id.localeCompare(b.id))
    .map((seat) => ({
      seat,
      load: seat.owns.filter((id) => isActive(game.profiles[id])).length,
      lent: [] as CreatureId[],
    }));
  for (const spare of roster(game).filter((it) => isSpare(game, it))) {
    const least = Math.min(...hands.map(({ load }) => load));
    const fair = hands.filter(({ load }) => load === least || !isActive(spare));
    const hand = fair.find(({ seat }) => seat.borrows.includes(spare.id)) ?? fair[0];
    hand?.lent.push(spare.id);
    if (hand && isActive(spare)) hand.load++;
  }
  return new Map(hands.map(({ seat, lent }) => [seat.id, lent]));
}

/** A GM who takes over gets back all that was shared out. */
export function shareOut(play: Play, before: Game): void {
  const { game } = play;
  if (game.seats === before.seats && game.profiles === before.profiles && game.table === before.table) return;
  if (!runsItself(game) && !runsItself(before)) return;
  const shared = runsItself(game) ? shares(game) : undefined;
  for (const seat of recordsOf(game.seats)) {
    const borrows = shared?.get(seat.id) ?? [];
    if (isShallowEqual(borrows, seat.borrows)) continue;
    play.patch("seats", seat.id, { borrows });
    const names = borrows.flatMap((id) => (isActive(game.profiles[id]) && game.profiles[id]?.name) || []);
    if (names.length > 0 && borrows.some((id) => !seat.borrows.includes(id)))
      play.tell({ kind: "stoodIn", player: seat.name, names });
  }
}

/** Between fights anyone may make the next move, so only a player with nobody left alive has to wait for the others. */
function onlookersWait(game: Game): (readonly [SeatId, string])[] {
  const seats = company(game);
  const able = seats.filter(({ owns, borrows }) => [...owns, ...borrows].some((id) => isActive(game.profiles[id])));
  if (able.length === seats.length || game.veil.the.phase !== "whole") return [];
  return able.map(({ id }) => [id, `${game.spotlight.the.scene} ${game.draws.the.open}`]);
}

/** Each seat that the table waits for, with a word that changes whenever they do something about it. */
function waits(game: Game): (readonly [SeatId | undefined, string])[] {
  const by = (id: CreatureId, about: string) => [playerOf(game, id)?.id, about] as const;
  const rolls = recordsOf(game.rolls).map(({ id, actor, faces, facet }) => by(actor, `${id} ${faces} ${facet}`));
  const turns = recordsOf(game.turns).flatMap(({ id: scene, key }) => [
    ...yetToRoll(game, scene).map((id) => by(id, key)),
    ...actingIn(game, scene).map(({ id }) => {
      const { feet, major, minor } = game.combatants[id] ?? {};
      return by(id, `${key} ${feet} ${major} ${minor}`);
    }),
  ]);
  // While nobody has voted, they may be talking it over.
  const choices = recordsOf(game.openChoices)
    .filter(({ by: chooser, ballots }) => chooser !== "party" || ballots.length > 0)
    .flatMap((choice) => awaitedIn(game, choice).map((seat) => [seat, choice.id] as const));
  const all = [...rolls, ...choices, ...(rolls.length > 0 ? [] : turns)];
  return all.length > 0 ? all : onlookersWait(game);
}

const hasStandIn = (view: View, seat: SeatId): boolean => company(view).some(({ id }) => id !== seat);

/** G6. A player who is alone is never hurried. */
export const cueSilences = (game: Game): Cue[] =>
  [...new Map(waits(game))].flatMap(([seat, waiting]) =>
    seat && !game.seats[seat]?.away && hasStandIn(game, seat)
      ? { afterMs: PATIENCE_SECONDS * 1000, intent: { type: "passOver", seat, waiting } }
      : [],
  );

/** `waiting` only tells one wait from the next. */
export const passOver = command({
  shape: z.object({ seat: seatId, waiting: z.string() }),
  by: "server",
  plan: (view, { seat }) => (hasStandIn(view, seat) ? findSeat(view, seat) : refuse("Nobody else is here to play on.")),
  apply(play, { id, name }) {
    play.patch("seats", id, { away: true });
    play.tell({ kind: "passedOver", player: name });
  },
});
