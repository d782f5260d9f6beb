import type { Game, View } from "../../engine/game.ts";
import { isShallowEqual } from "../../engine/memo.ts";
import type { Play } from "../../engine/play.ts";
import { isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { ghoulCount } from "./hunger.ts";
import type { Census } from "./records.ts";

export const isLivingGhoul = (creature: Creature): boolean => creature.nature === "ghoul" && isInPlay(creature);

/** The cult's living Ghouls. Only the GM's view says which they are. */
export const ghoulsOf = (view: View): Creature[] =>
  view.warren.the.ghouls.map((id) => view.creatures[id]).filter((it): it is Creature => !!it && isLivingGhoul(it));

export function censusOf(view: View): Census {
  const census = { monarchs: 0, talkers: 0, ferals: 0 };
  for (const { kind } of ghoulsOf(view))
    census[kind === "monarch" ? "monarchs" : kind === "talker" ? "talkers" : "ferals"]++;
  return census;
}

export function settleCensus(play: Play, before: Game): void {
  const { game } = play;
  if (game.creatures === before.creatures && game.warren === before.warren) return;
  const census = censusOf(game);
  if (!isShallowEqual(census, game.cult.the.census)) play.patch("cult", "the", { census });
  if (ghoulCount(before) > 0 && ghoulCount(play.game) === 0) play.tell({ kind: "ghoulsLost" });
}
