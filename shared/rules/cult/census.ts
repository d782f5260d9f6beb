import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { isInPlay } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { ghoulCount } from "./hunger.ts";
import type { Census } from "./records.ts";

export const isLivingGhoul = (creature: Creature): boolean => creature.nature === "ghoul" && isInPlay(creature);

/** The cult's living Ghouls. Only the GM's view says which they are. */
export const ghoulsOf = (view: View): Creature[] =>
  view.warren.the.ghouls.flatMap((id) => view.creatures[id] ?? []).filter(isLivingGhoul);

export function censusOf(view: View): Census {
  const ghouls = ghoulsOf(view);
  const monarchs = ghouls.filter(({ kind }) => kind === "monarch").length;
  const talkers = ghouls.filter(({ kind }) => kind === "talker").length;
  return { monarchs, talkers, ferals: ghouls.length - monarchs - talkers };
}

export function settleCensus(play: Play, before: Game): void {
  const { game } = play;
  if (game.creatures === before.creatures && game.warren.the.ghouls === before.warren.the.ghouls) return;
  play.edit("cult", "the", (cult) => Object.assign(cult.census, censusOf(game)));
  if (ghoulCount(before) > 0 && ghoulCount(play.game) === 0) play.tell({ kind: "ghoulsLost" });
}
