import * as z from "zod";
import { EVERYONE, GM_ONLY, type Reader } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, line, whole } from "../../engine/values.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { effectsOf } from "../effects/effect.ts";
import { runEffects } from "../effects/run.ts";
import { chanceNow, idFrom } from "../hunts/almanac.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { twistOf } from "../rolls/mundane.ts";
import { EDGE } from "../rolls/odds.ts";
import { confidantsOf, playerSeats } from "../table/control.ts";
import { runsItself } from "../table/no-gm.ts";
import { DAY, WEEK } from "../time/calendar.ts";
import type { Idea } from "./ideas.ts";
import { MAX_SUGGESTION, MAX_WAITING, SUGGESTED, type Suggestion, type TwistOffer } from "./records.ts";
import { stillFits, suggest } from "./suggest.ts";

type Occasion = Omit<TwistOffer, "id" | "suggestions">;

/** A week's offer takes the place of the last. A roll's joins those that wait, or takes the place of one that is `old`. */
function putOffer(play: Play, { roll }: Occasion, made: TwistOffer | null, old?: string): void {
  const { waiting } = play.game.twists.the;
  const all = old ? waiting.map((it) => (it.id === old ? made : it)) : [...waiting, made];
  play.patch("twists", "the", roll ? { waiting: all.flatMap((it) => it ?? []).slice(-MAX_WAITING) } : { weekly: made });
}

export const removeOffer = (play: Play, old: TwistOffer): void => putOffer(play, old, null, old.id);

/** Each with those of its suggestions that still fit. Only the GM's view has any. */
export const offersIn = (view: View): TwistOffer[] =>
  [...(view.twists.the?.waiting ?? []), view.twists.the?.weekly]
    .flatMap((it) => (it ? { ...it, suggestions: it.suggestions.filter((one) => stillFits(view, one)) } : []))
    .filter(({ suggestions }) => suggestions.length > 0);

export const findOffer = (view: View, id: string): TwistOffer =>
  offersIn(view).find((it) => it.id === id) ?? refuse("Those suggestions are gone.");

/** Tells it to those who were there. Only its own player gets the words that come from a sheet. */
export function bringAbout(play: Play, { mood, roll, scene }: Occasion, chosen: Suggestion): void {
  const { on, text, veiled, price, trail } = chosen;
  const { game } = play;
  const hearers = roll ? (roll.secret ? GM_ONLY : witnessesOf(game, scene)) : EVERYONE;
  const keepers = roll?.secret ? GM_ONLY : confidantsOf(game, on);
  const seats = playerSeats(game).map(({ id }): Reader => id);
  const others = hearers.flatMap((it) => (it === "players" ? seats : it)).filter((it) => !keepers.includes(it));
  play.tell({ kind: "twistTold", mood, text }, text === veiled ? hearers : keepers);
  if (text !== veiled) play.tell({ kind: "twistTold", mood, text: veiled }, others);
  if (!price || roll?.secret) return;
  const cause = { kind: "gm", name: "A Twist of Fate" } as const;
  runEffects(
    play,
    effectsOf(
      price === "crime" ? { kind: price, what: trail } : { kind: "modifier", value: price === "shaken" ? -EDGE : EDGE },
    ),
    { cause, scene, targets: [on] },
  );
}

/** With no GM to make sense of it, a roll's Twist brings nobody in and costs nothing. */
const standsAlone = ([text, ...tags]: Idea): boolean => !/\{(person|dear|aim)\}/.test(text) && !tags.includes("crime");

function offer(play: Play, occasion: Occasion, instead?: string): void {
  const { mood, roll } = occasion;
  const members = livingNecromancers(play.game).filter(({ hidden }) => !hidden);
  const among = roll ? [roll.actor] : members.map(({ id }) => id);
  if (runsItself(play.game)) {
    for (const it of suggest(play, mood, among, roll ? standsAlone : undefined, 1)) bringAbout(play, occasion, it);
    return;
  }
  const suggestions = suggest(play, mood, among);
  const id = idFrom(chanceNow(play, `twist ${play.game.twists.the.offered}`), "twist");
  const made = suggestions.length > 0 ? { ...occasion, id, suggestions } : null;
  putOffer(play, occasion, made, instead);
}

/** H5. What is not used lapses as the story moves on. */
export function offerTwists(play: Play, event: GameEvent): void {
  if (event.type === "veilTorn") play.patch("twists", "the", { waiting: [], weekly: null });
  const isOver = event.type === "dayEnding" || event.type === "encounterEnded" || event.type === "sceneEnded";
  if (isOver && play.game.twists.the.waiting.length > 0) play.patch("twists", "the", { waiting: [] });
  if (event.type === "dayPassed" && ((event.day + 1) * DAY) % WEEK === 0 && play.game.veil.the.phase === "whole")
    offer(play, { mood: "week", roll: null, scene: null });
  if (event.type !== "rollResolved" || event.roll.kind !== "mundane" || play.game.veil.the.phase !== "whole") return;
  const mood = twistOf(event);
  const { actor, deed, about, onSelf, secret } = event.roll;
  const roller = actor in play.game.profiles && play.game.creatures[actor];
  // A roll that an effect called has a price of its own, which is all that a story with no GM needs.
  if (runsItself(play.game) && event.roll.purpose === "effect") return;
  if (mood && roller)
    offer(play, { mood, roll: { actor, deed, about, onSelf, secret: secret || roller.hidden }, scene: roller.scene });
}

/** With a `text`, everyone gets the GM's own words in place of the suggestion's. */
export const useTwist = command({
  shape: z.object({
    offer: idShape,
    suggestion: whole(0, SUGGESTED - 1),
    text: line(MAX_SUGGESTION).min(1, "is empty").optional(),
  }),
  by: "gm",
  plan(view, { offer: id, suggestion, text }) {
    const found = findOffer(view, id);
    const chosen = found.suggestions[suggestion] ?? refuse("There is no such suggestion.");
    return { found, chosen: text ? { ...chosen, text, veiled: text, trail: "" } : chosen };
  },
  apply(play, { found, chosen }) {
    removeOffer(play, found);
    bringAbout(play, found, chosen);
  },
  label: () => "the Twist",
});

/** With `again`, three others take their place. */
export const dropTwists = command({
  shape: z.object({ offer: idShape, again: z.boolean().default(false) }),
  by: "gm",
  plan: (view, { offer: id, again }) => ({ found: findOffer(view, id), again }),
  apply(play, { found, again }) {
    if (again) offer(play, found, found.id);
    else removeOffer(play, found);
  },
  label: () => "throwing the suggestions away",
});
