import type { Addressed } from "../../engine/chronicle.ts";
import type { Game, RecordOf } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { byName, creaturesIn, everyCreature } from "./condition.ts";
import type { Creature } from "./records.ts";
import { isPlayed } from "./secrecy.ts";
import { isSeen } from "./seen.ts";
import { watchedScenes } from "./witnesses.ts";

export type Stranger = RecordOf<"strangers">;

/** Gives names with the lowest number that nobody bears, while `taken` only grows. */
export function namerOf(
  taken: Pick<ReadonlySet<string>, "has">,
): (kind: Pick<Stranger, "called" | "unique">) => string {
  const reached = new Map<string, number>();
  return ({ called, unique }) => {
    if (unique && !taken.has(called)) return called;
    const series = `${called} ${unique}`;
    let number = reached.get(series) ?? (unique ? 2 : 1);
    while (taken.has(`${called} ${number}`)) number++;
    reached.set(series, number);
    return `${called} ${number}`;
  };
}

/** It has not been given a name of its own meanwhile. */
const bearsNumber = ({ name }: Creature, stranger: Stranger | undefined): stranger is Stranger =>
  stranger !== undefined && (name === stranger.called || name.replace(/ \d+$/, "") === stranger.called);

const isForOthers = ({ to }: Addressed): boolean => to.some((reader) => reader !== "gm" && reader !== "offAir");

/** The strangers whom a player now sees or plays, and those who were glimpsed in passing and so named to one. */
function newlyMet({ game, news }: Play): Creature[] {
  const met = new Set<Creature>();
  for (const scene of watchedScenes(game)) {
    for (const it of creaturesIn(game, scene)) {
      if (game.strangers[it.id] && (isSeen(game, it) || isPlayed(game, it.id))) met.add(it);
    }
  }
  for (const told of news) {
    for (const one of [told.entry.actor, told.entry.target]) {
      const creature = one?.id && game.strangers[one.id] && game.creatures[one.id];
      if (creature && isForOthers(told)) met.add(creature);
    }
  }
  return [...met].sort(byName);
}

function bearersByName(game: Game): Map<string, Creature[]> {
  const bearers = new Map<string, Creature[]>();
  for (const creature of everyCreature(game)) {
    const namesakes = bearers.get(creature.name);
    if (namesakes) namesakes.push(creature);
    else bearers.set(creature.name, [creature]);
  }
  return bearers;
}

/** Those who are met take the lowest numbers that the players have not seen. A stranger who bore one moves aside. */
function renumbered({ game }: Play, met: readonly Creature[]): Map<CreatureId, string> {
  const isNumbered = (creature: Creature): boolean => bearsNumber(creature, game.strangers[creature.id]);
  const bearers = bearersByName(game);
  const names = new Map<CreatureId, string>();
  const given = new Set<string>();
  const rename = (creatures: readonly Creature[], has: (name: string) => boolean): void => {
    const freeName = namerOf({ has });
    for (const { id } of creatures) {
      const name = freeName(game.strangers[id] as Stranger);
      given.add(name);
      names.set(id, name);
    }
  };
  const isKnown = (name: string): boolean => given.has(name) || !(bearers.get(name) ?? []).every(isNumbered);
  rename(met.filter(isNumbered), isKnown);

  const renamed = new Set(names.keys());
  const stays = ({ id }: Creature): boolean => !renamed.has(id);
  const displaced: Creature[] = [];
  bearers.forEach((namesakes, name) => {
    if ((namesakes.length > 1 || given.has(name)) && isKnown(name))
      displaced.push(...namesakes.filter((it) => isNumbered(it) && stays(it)));
  });
  rename(displaced.sort(byName), (name) => given.has(name) || (bearers.get(name)?.some(stays) ?? false));
  return names;
}

/** The numbers that players see count only what they have met, and so say nothing of what lies in wait. */
export function meetStrangers(play: Play): void {
  const met = newlyMet(play);
  if (met.length === 0) return;
  const names = renumbered(play, met);
  const changing = [...names.keys()]
    .map((id) => play.get("creatures", id))
    .filter(({ id, name }) => names.get(id) !== name);
  play.patchEach("creatures", changing, ({ id }) => ({ name: names.get(id) }));
  play.remove("strangers", ...met.map(({ id }) => id));
  if (changing.length === 0) return;
  // Sight is settled last, so this command's entries were written with the old names.
  const now = new Map(changing.map(({ id, name }) => [name, names.get(id)]));
  const retold: Addressed[] = JSON.parse(JSON.stringify(play.news), (_, value) => now.get(value) ?? value);
  play.news.splice(0, retold.length, ...retold);
}
