import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import type { SeatId } from "../../engine/values.ts";
import { GM } from "../../engine/viewer.ts";
import { playerSeats } from "../table/control.ts";
import { asRead } from "../table/names.ts";

type Names = ReadonlyMap<string, readonly SeatId[]>;

/** Everyone by each name that they answer to: their own, their characters', and the first word of either. */
function namesAt(view: View): Names {
  const seated = Object.values(view.seats).filter(({ knocking }) => !knocking);
  const own = seated.map(({ id, name }) => [asRead(name), id] as const);
  const played = seated.flatMap(({ id, owns }) =>
    owns.flatMap((it) => view.profiles[it] ?? []).map(({ name }) => [asRead(name), id] as const),
  );
  const whole = [...own, ...played];
  const firstWords = whole.map(([name, id]) => [name.split(" ")[0] as string, id] as const);
  const names = new Map<string, SeatId[]>();
  for (const [name, id] of [...whole, ...firstWords.filter(([word]) => !whole.some(([it]) => it === word))]) {
    names.set(name, [...new Set([...(names.get(name) ?? []), id])]);
  }
  return names.set("gm", [GM.seat]);
}

const UNCLEAR =
  "That name fits more than one person. Put the whole name in quotes, or choose them under the chronicle.";

function seatsCalled(view: View, names: Names, name: string): readonly SeatId[] {
  if (asRead(name) === "players") return playerSeats(view).map(({ id }) => id);
  const seats = names.get(asRead(name)) ?? refuse(`Nobody at this table is called “${name.trim().slice(0, 40)}”.`);
  return seats.length === 1 ? seats : refuse(UNCLEAR);
}

/**
 * Splits `Mira hello`, `"Ann Marie" hello` or `[Mira, Odo] hello` into who is meant and what they are told. Where it
 * could mean two people it refuses, since "Ann Marie is lying" must not reach Ann Marie.
 */
export function readHearers(view: View, written: string): { hearers: readonly SeatId[]; text: string } {
  const names = namesAt(view);
  const [marked, quoted, listed] = /^(?:["“„«]([^"“”»]+)["“”»]|\[([^\]]+)\])[\s,:]*/.exec(written) ?? [];
  if (marked) {
    const hearers = (listed?.split(",") ?? [quoted as string]).flatMap((name) => seatsCalled(view, names, name));
    return { hearers, text: written.slice(marked.length) };
  }
  const words = [...written.slice(0, 100).matchAll(/(\S*[^\s,:])[\s,:]*/g)];
  const readings = words.map(({ 0: all, 1: word = "", index }) => ({
    name: written.slice(0, index + word.length),
    text: written.slice(index + all.length),
  }));
  const fitting = readings.filter(({ name }) => names.has(asRead(name)));
  if (new Set(fitting.flatMap(({ name }) => names.get(asRead(name)) ?? [])).size > 1) refuse(UNCLEAR);
  const { name, text } = fitting.at(-1) ?? readings[0] ?? refuse("Say to whom, as in /w GM I hide the knife.");
  return { hearers: seatsCalled(view, names, name), text };
}
