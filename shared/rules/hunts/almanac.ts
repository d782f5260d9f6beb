import type { View } from "../../engine/game.ts";
import { idOfName } from "../../engine/identity.ts";
import type { Play } from "../../engine/play.ts";
import { Random } from "../../map/generator/random.ts";
import { isByTheBook } from "../effects/house.ts";
import { loreKeyOf, loreOf, readyLore } from "../people/lore.ts";
import { livingKnown } from "../people/people.ts";
import { isLeftOut, type Theme } from "../table/themes.ts";

/** More than the longest lists of leads and events hold between them. */
const REMEMBERED = 300;
/** The days of each week at whose end there is news. */
const NEWS_DAYS = [1, 4];

/** A founded cult has weeks, until the Veil gives way. A forecast in the page has no lists, and needs none. */
export const hasWeeks = (view: View): boolean =>
  view.cult.the.founded && !isByTheBook(view) && view.veil.the.phase === "whole" && !!readyLore.ask(loreKeyOf(view));

/** It follows from the secret seed and what has been drawn, so a week comes out the same in one jump as day by day. */
export const chanceNow = ({ game }: Play, purpose = ""): Random =>
  new Random([game.seeds.the.secret, game.clock.the.seconds, purpose, ...game.almanac.the.spent.slice(-40)].join());

export const idFrom = (random: Random, prefix: string): string =>
  `${prefix}_${random.fraction().toString(36).slice(2)}`;

/** A row that the table has not had, from the first list that has one, and after that the one it had longest ago. */
export function drawFresh<Row extends { theme: Theme | null }>(
  play: Play,
  lists: readonly (readonly Row[])[],
  textOf: (row: Row) => string,
): Row | null {
  const { spent } = play.game.almanac.the;
  const allowed = lists.map((rows) =>
    rows
      .filter(({ theme }) => !theme || !isLeftOut(play.game, theme))
      .map((row) => ({ row, key: idOfName(textOf(row)).slice(2) })),
  );
  const fresh = allowed.map((rows) => rows.filter(({ key }) => !spent.includes(key))).find((it) => it.length > 0);
  const drawn = fresh
    ? chanceNow(play).pick(fresh)
    : allowed.flat().sort((a, b) => spent.indexOf(a.key) - spent.indexOf(b.key))[0];
  if (!drawn) return null;
  play.patch("almanac", "the", { spent: [...spent.filter((it) => it !== drawn.key), drawn.key].slice(-REMEMBERED) });
  return drawn.row;
}

/** The table's list, and then the general one, unless the GM has written their own. */
export function listsOf<Name extends "leads" | "events">(view: View, name: Name): ReturnType<typeof loreOf>[Name][] {
  const general = view.lore.the?.[name] ? null : readyLore.ask("anywhere");
  return [loreOf(view)[name], ...(general ? [general[name]] : [])];
}

export const inDistrict = (play: Play, text: string): string =>
  text.replaceAll("{district}", () => chanceNow(play, "district").pick(loreOf(play.game).districts));

export const withCapital = (text: string): string => text.replace(/^\p{Ll}/u, (initial) => initial.toUpperCase());

/** Twice a week the town has something to talk about. */
export function tellNews(play: Play, day: number): void {
  if (!NEWS_DAYS.includes(day % 7) || !hasWeeks(play.game)) return;
  const known = livingKnown(play.game);
  const lists = listsOf(play.game, "events").map((rows) =>
    rows.filter(({ text }) => known.length > 0 || !text.includes("{person}")),
  );
  const event = drawFresh(play, lists, ({ text }) => text);
  if (!event) return;
  const name = known.length > 0 ? chanceNow(play, "person").pick(known).name : "";
  const text = withCapital(inDistrict(play, event.text)).replaceAll("{person}", () => name);
  play.tell({ kind: "townNews", text, day });
}
