import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import { isByTheBook } from "../effects/house.ts";
import { OMENS } from "../thresholds/records.ts";
import { today } from "../time/calendar.ts";
import { BUILT_IN } from "./built-in.ts";
import { type Haunting, hauntingTerms, MAX_HAUNTINGS } from "./records.ts";

/** The GM's own come first. */
export const hauntingsOf = (view: View): Haunting[] => [
  ...Object.values(view.hauntings).sort((a, b) => a.name.localeCompare(b.name, "en")),
  ...BUILT_IN,
];

export const hauntingOf = (view: View, id: string): Haunting | undefined =>
  view.hauntings[id] ?? BUILT_IN.find((it) => it.id === id);

export const findHaunting = (view: View, id: string): Haunting =>
  hauntingOf(view, id) ?? refuse("That haunting is no longer there.");

/** One that the table has not had, or had longest ago; then the nearest to the omen; then the GM's own; then by the day. */
export function hauntingFor(view: View, omen: number): Haunting | undefined {
  const { offered = [], played = [] } = view.hauntingOffers.the ?? {};
  const free = hauntingsOf(view).filter(({ id }) => !offered.includes(id));
  const rank = ({ id, omen: suits }: Haunting): number =>
    100 * played.indexOf(id) + 2 * Math.abs(suits - omen) + Number(!view.hauntings[id]);
  const least = Math.min(...free.map(rank));
  const best = free.filter((it) => rank(it) === least);
  return best[Math.abs(today(view)) % best.length];
}

export function offerHaunting(play: Play, omen: number): void {
  const { offered } = play.game.hauntingOffers.the;
  const next = !isByTheBook(play.game) && offered.length < OMENS && hauntingFor(play.game, omen);
  if (next) play.patch("hauntingOffers", "the", { offered: [...offered, next.id] });
}

function dropOffer(play: Play, id: string | undefined): void {
  const { offered } = play.game.hauntingOffers.the;
  if (id && offered.includes(id)) play.patch("hauntingOffers", "the", { offered: offered.filter((it) => it !== id) });
}

/** One that was not on offer stands in for the first that was. */
export function notePlayed(play: Play, id: string): void {
  const { offered, played } = play.game.hauntingOffers.the;
  dropOffer(play, offered.includes(id) ? id : offered[0]);
  play.patch("hauntingOffers", "the", {
    played: [...played.filter((it) => it !== id && hauntingOf(play.game, it)), id],
  });
}

export const declineHaunting = command({
  shape: z.object({ haunting: idShape }),
  by: "gm",
  plan: (view, { haunting }) =>
    view.hauntingOffers.the?.offered.includes(haunting) ? haunting : refuse("That haunting is not on offer."),
  apply: dropOffer,
  label: () => "passing over a haunting",
});

const findOwn = (view: View, id: string): Haunting =>
  view.hauntings[findHaunting(view, id).id] ?? refuse("A built-in haunting stays as it is. Save a copy of it.");

export const setHaunting = command({
  shape: hauntingTerms.extend({ haunting: idShape.nullable().default(null) }),
  by: "gm",
  plan(view, { haunting, ...terms }) {
    if (!terms.choice.options[terms.choice.usual]) refuse("The usual answer is not one of the answers.");
    if (!haunting && Object.keys(view.hauntings).length >= MAX_HAUNTINGS)
      refuse(`A table holds at most ${MAX_HAUNTINGS} hauntings of its own.`);
    return { id: haunting && findOwn(view, haunting).id, terms };
  },
  apply: (play, { id, terms }) => play.put("hauntings", { id: id ?? play.newId("haunting"), ...terms }),
  label: ({ terms }) => `writing ${terms.name}`,
});

export const removeHaunting = command({
  shape: z.object({ haunting: idShape }),
  by: "gm",
  plan: (view, { haunting }) => findOwn(view, haunting),
  apply(play, { id }) {
    dropOffer(play, id);
    play.remove("hauntings", id);
  },
  label: ({ name }) => `removing ${name}`,
});
