import type { Game } from "../../shared/engine/game.ts";
import { artOf } from "../../shared/rules/magick/essence.ts";
import { escapedDead } from "../../shared/rules/magick/returned.ts";
import { livingNecromancers } from "../../shared/rules/necromancer/roster.ts";
import { scentOf } from "../../shared/rules/thresholds/scent.ts";

/** All of a campaign that matters in a last stand. */
export const stateOf = (game: Game, seed: number) => ({
  seed,
  length: game.ruleset.the.thresholds.length,
  starving: game.cult.the.starving,
  spirits: escapedDead(game).filter(({ id }) => !game.profiles[id]).length,
  members: livingNecromancers(game).map(({ id, name, state }) => {
    const { knowledge, maxEssence, depravity, influence } = game.sheets[id]!;
    const titles = { pontiff: game.cult.the.pontiff === id, childe: game.warren.the.childe === id };
    const magick = { stone: artOf(game, id).stone, scent: scentOf(game, id) };
    return { name, isUp: state === "up", knowledge, maxEssence, depravity, influence, ...magick, ...titles };
  }),
});
export type StandState = ReturnType<typeof stateOf>;
