import type { Game, View } from "../../engine/game.ts";
import { isShallowEqual } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import { isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isWitnessed } from "../creatures/witnesses.ts";
import { DAY, now, today } from "../time/calendar.ts";
import { believedCount, ghoulCount } from "./hunger.ts";
import type { Census, Warren } from "./records.ts";

export const isLivingGhoul = (creature: Creature): boolean => creature.nature === "ghoul" && isInPlay(creature);

/** The cult's living Ghouls. Only the GM's view says which they are. */
export const ghoulsOf = (view: View): Creature[] =>
  view.warren.the.ghouls.map((id) => view.creatures[id]).filter((it): it is Creature => !!it && isLivingGhoul(it));

export function censusWith(counted: Census, ghouls: readonly { kind: string; risen?: boolean }[]): Census {
  const census = { ...counted };
  for (const { kind, risen } of ghouls)
    census[kind === "monarch" ? "monarchs" : kind === "talker" ? "talkers" : "ferals"] += risen ? -1 : 1;
  return census;
}

export const censusOf = (view: View): Census => censusWith({ monarchs: 0, talkers: 0, ferals: 0 }, ghoulsOf(view));

export function settleCensus(play: Play, before: Game): void {
  const { game } = play;
  if (game.creatures === before.creatures && game.warren === before.warren) return;
  const census = censusOf(game);
  if (!isShallowEqual(census, game.cult.the.census)) play.patch("cult", "the", { census });
}

/** The cult can count its Ghouls: it has fed them, or tried to, or a day past their week dawns with none left. */
function isCounted({ game, news }: Play, before: Game): boolean {
  const isOverdue = now(game) >= game.warren.the.common.weekFrom + game.ruleset.the.cult.hungerDays * DAY;
  return (
    news.some(({ entry }) =>
      ghoulCount(game) === 0 ? entry.kind === "offeringRefused" : entry.kind === "sacrificed" && !entry.concealed,
    ) ||
    (ghoulCount(game) === 0 && isOverdue && today(game) !== today(before))
  );
}

function unmournedAfter(play: Play, before: Game): Warren["unmourned"] {
  const { game } = play;
  const living = ghoulsOf(game);
  const hasCome = (ghoul: Creature): boolean => before.creatures[ghoul.id]?.scene === null && isWitnessed(game, ghoul);
  if (isCounted(play, before) || (living.length > 0 && living.every(hasCome))) return [];
  const { unmourned, ghouls } = game.warren.the;
  const lost = ghoulsOf(before).filter((ghoul) => !isWitnessed(before, ghoul));
  const risen = living.filter(({ id }) => before.creatures[id]?.state === "dead");
  const suspected = [
    ...lost.map(({ id, kind }) => ({ id, kind, risen: false })),
    ...risen.map(({ id, kind }) => ({ id, kind, risen: true })),
  ].filter(({ id }) => !unmourned.some((it) => it.id === id));
  return [...unmourned, ...suspected].filter(({ id, risen }) => {
    const body = game.creatures[id];
    return ghouls.includes(id) && risen === Boolean(body && isLivingGhoul(body)) && !(body && isWitnessed(game, body));
  });
}

/** The players count a Ghoul until they could know that it is gone, and a risen one once they could know that it is back. */
export function mournGhouls(play: Play, before: Game): void {
  const { unmourned } = play.game.warren.the;
  if (unmourned.length === 0 && play.game.cult.the.census === before.cult.the.census) return;
  const left = unmournedAfter(play, before);
  if (!isShallowEqual(left, unmourned)) play.patch("warren", "the", { unmourned: left });
  if (believedCount(before) > 0 && believedCount(play.game) === 0) play.tell({ kind: "ghoulsLost" });
}
