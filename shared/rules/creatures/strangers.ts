import type { Addressed } from "../../engine/chronicle.ts";
import type { RecordOf } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { byName, creaturesIn, everyCreature } from "./condition.ts";
import type { Creature } from "./records.ts";
import { isPlayed } from "./secrecy.ts";
import { isSeen } from "./seen.ts";
import { watchedScenes } from "./witnesses.ts";

export type Stranger = RecordOf<"strangers">;

/** Gives names with the lowest number that nobody bears, while `taken` only grows. */
export function namerOf(taken: ReadonlySet<string>): (kind: Pick<Stranger, "called" | "unique">) => string {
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

/** Those who are met take the lowest numbers that the players have not seen. A stranger who bore one moves aside. */
function renumbered(play: Play, met: readonly Creature[]): Map<CreatureId, string> {
  const { strangers } = play.game;
  const isNumbered = (creature: Creature): boolean => bearsNumber(creature, strangers[creature.id]);
  const all = everyCreature(play.game);
  const taken = new Set(all.filter((it) => !isNumbered(it)).map(({ name }) => name));
  const freeName = namerOf(taken);
  const names = new Map<CreatureId, string>();
  const rename = ({ id }: Creature): void => {
    const name = freeName(strangers[id] as Stranger);
    taken.add(name);
    names.set(id, name);
  };
  for (const creature of met.filter(isNumbered)) rename(creature);
  const unmet = all.filter((it) => isNumbered(it) && !names.has(it.id));
  const displaced = unmet.filter(({ name }) => taken.has(name)).sort(byName);
  for (const { name } of unmet) taken.add(name);
  for (const creature of displaced) rename(creature);
  return names;
}

/** The numbers that players see count only what they have met, and so say nothing of what lies in wait. */
export function meetStrangers(play: Play): void {
  const met = newlyMet(play);
  if (met.length === 0) return;
  const names = renumbered(play, met);
  const changing = everyCreature(play.game).filter(({ id, name }) => (names.get(id) ?? name) !== name);
  play.patchEach("creatures", changing, ({ id }) => ({ name: names.get(id) }));
  play.remove("strangers", ...met.map(({ id }) => id));
  if (changing.length === 0) return;
  // Sight is settled last, so this command's entries were written with the old names.
  const now = new Map(changing.map(({ id, name }) => [name, names.get(id)]));
  const retold: Addressed[] = JSON.parse(JSON.stringify(play.news), (_, value) => now.get(value) ?? value);
  play.news.splice(0, retold.length, ...retold);
}
