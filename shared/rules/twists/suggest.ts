import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { type CreatureId, MAX_NAME } from "../../engine/values.ts";
import type { Random } from "../../map/generator/random.ts";
import { openName } from "../creatures/secrecy.ts";
import { isMissing } from "../cult/offer.ts";
import { chanceNow } from "../hunts/almanac.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { dearOne, nameIn } from "../people/kin.ts";
import { livingKnown } from "../people/people.ts";
import { isLeftOut, THEMES } from "../table/themes.ts";
import { IDEAS, type Idea } from "./ideas.ts";
import { MAX_SUGGESTION, type Mood, PRICES, SUGGESTED, type Suggestion } from "./records.ts";

const PART = /\{(\w+)\}/g;

type Parts = Readonly<Record<string, string | undefined>>;

/** A Relationship is in its owner's voice, such as "my sister". Only one that starts with a name is called by it. */
const isName = (text: string): boolean =>
  text.length <= MAX_NAME && /^(?!(My|His|Her|Their|An?|The) )\p{L}(?<!\p{Ll})/u.test(text);

function filled(text: string, parts: Parts, most = MAX_SUGGESTION): string {
  const whole = text.replace(PART, (_, part: string, at: number) => {
    const words = parts[part] ?? "";
    return at === 0 && part === "dear" ? words.charAt(0).toUpperCase() + words.slice(1) : words;
  });
  return whole.slice(0, most).toWellFormed().trim();
}

/** Null where the table has nobody for one of its parts. */
function cast(game: Game, random: Random, [idea, ...tags]: Idea, on: CreatureId): Suggestion | null {
  const [text = "", trail = ""] = idea.split(" | ");
  const who = openName(game, on);
  const sheet = game.sheets[on];
  const kin = (sheet?.relationships ?? []).flatMap(({ id, name }) => {
    const one = dearOne(game, on, id);
    return one?.fate === "alive" && !isMissing(game, on, id) ? { id: one.id, name } : [];
  });
  const dear = random.pick(kin);
  const agenda = (sheet?.agendaState === "open" && sheet.agenda) || "";
  const person = random.pick(
    livingKnown(game).filter(({ id, name }) => name !== who && id !== game.law.the.investigator),
  );
  const veiled: Parts = {
    who,
    dear: dear && `someone dear to ${who}`,
    aim: agenda ? `${who}'s dearest ambition` : undefined,
    other: random.pick(livingNecromancers(game).filter(({ id, hidden }) => id !== on && !hidden))?.name,
    person: person?.name,
  };
  const needs = [...text.matchAll(PART)].map(([, part]) => part as string);
  const { monarchs, talkers } = game.cult.the.census;
  const lacksGhouls =
    (/Monarch|Ghouls/.test(text) && monarchs === 0) || (text.includes("talking Ghoul") && talkers === 0);
  if (lacksGhouls || needs.some((part) => !veiled[part])) return null;
  return {
    on,
    text: filled(text, { ...veiled, dear: dear && isName(nameIn(dear.name)) ? nameIn(dear.name) : veiled.dear }),
    veiled: filled(text, veiled),
    agenda: needs.includes("aim") ? agenda : "",
    people: [...(needs.includes("person") ? [person.id] : []), ...(needs.includes("dear") ? [dear.id] : [])],
    themes: THEMES.filter((it) => tags.includes(it)),
    price: PRICES.find((it) => tags.includes(it)) ?? null,
    trail: filled(trail, veiled, 120),
  };
}

/** H5. Whether it may still be offered: a theme can be left out, and a person can die, while it waits. */
export const stillFits = (game: View, { on, people, themes }: Suggestion): boolean =>
  on in game.creatures &&
  !THEMES.some((it) => themes.includes(it) && isLeftOut(game, it)) &&
  people.every((id) => {
    const one = game.people[id];
    return one?.fate === "alive" && (one.known || one.dearTo.some(({ owner }) => owner === on));
  });

/** H5. Ideas that were never offered come first, and then those that were offered longest ago. */
export function suggest(
  play: Play,
  mood: Mood,
  among: readonly CreatureId[],
  suits: (idea: Idea) => boolean = () => true,
  count = SUGGESTED,
): Suggestion[] {
  const { game } = play;
  const { offered } = game.twists.the;
  const random = chanceNow(play, offered.join());
  // By the handful, or the same three would always come back together.
  const ageOf = (key: string): number => Math.floor(offered.indexOf(key) / 8);
  const ideas = random
    .shuffled(IDEAS[mood].map((idea, index) => ({ idea, key: `${mood}${index}` })))
    .sort((a, b) => ageOf(a.key) - ageOf(b.key));
  const order = random.shuffled(among);
  const chosen = new Map<string, Suggestion>();
  for (const { idea, key } of ideas) {
    const on = order[chosen.size % order.length];
    if (!on || chosen.size === count) break;
    const made = suits(idea) && cast(game, random, idea, on);
    if (made && stillFits(game, made)) chosen.set(key, made);
  }
  play.patch("twists", "the", { offered: [...offered.filter((it) => !chosen.has(it)), ...chosen.keys()] });
  return [...chosen.values()];
}
