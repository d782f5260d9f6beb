import type { Game } from "../engine/game.ts";
import type { Play } from "../engine/play.ts";
import type { Random } from "../map/generator/random.ts";
import { addCombatant, startEncounter } from "../rules/combat/encounter.ts";
import { actingIn } from "../rules/combat/order.ts";
import { nextTurn } from "../rules/combat/turns.ts";
import { isAble } from "../rules/creatures/condition.ts";
import type { Creature } from "../rules/creatures/records.ts";
import { noticed } from "../rules/pack/senses.ts";
import { playSuggested } from "../rules/pack/tactics.ts";
import { Sandbox } from "./sandbox.ts";
import type { Stage } from "./stage.ts";
import { addTallies, MAX_ROUNDS, NO_PLAYS, type Tally } from "./tally.ts";

const standing = (game: Game, side: readonly Creature[]): Creature[] =>
  side.map(({ id }) => game.creatures[id]).filter((it): it is Creature => it !== undefined && isAble(it));

/** One who still lurks has taken no part, so the fight can be won without it. */
const unbeaten = (game: Game, foes: readonly Creature[]): Creature[] => standing(game, foes).filter((it) => !it.hidden);

/** Plays the fight once from where it stands, with every creature taking its suggested move. */
export function playOut(play: Play, { scene, cult, foes }: Stage): Tally {
  const fighters = [...cult, ...foes].map(({ id }) => id);
  if (!play.game.turns[scene]?.round) startEncounter(play, scene, fighters);
  for (const id of fighters) addCombatant(play, id);
  const first = play.get("turns", scene).round;

  let rounds = 1;
  while (standing(play.game, cult).length > 0 && unbeaten(play.game, foes).length > 0) {
    const round = (play.game.turns[scene]?.round ?? Number.POSITIVE_INFINITY) - first + 1;
    // Two rounds in which nobody stirs are more than a lost Action can account for.
    if (round > Math.min(MAX_ROUNDS, rounds + 2)) break;
    for (const { id } of actingIn(play.game, scene)) if (playSuggested(play, id)) rounds = round;
    nextTurn(play, scene);
  }

  const left = standing(play.game, cult);
  const fates = cult.flatMap(({ id }) => play.game.creatures[id] ?? { id, state: "gone" as const });
  const down = fates.filter(({ state }) => state !== "up");
  const isLost = left.length === 0;
  // With nobody left to tend them, the dying die.
  const dead = down.filter(({ state }) => state !== "unconscious" && (state !== "dying" || isLost));
  const once = (those: readonly { id: string }[]): Tally["deathsOf"] =>
    Object.fromEntries(those.map(({ id }) => [id, 1]));
  return {
    plays: 1,
    won: Number(!isLost && unbeaten(play.game, foes).every((foe) => noticed(play.game, foe, left).length === 0)),
    lost: Number(isLost),
    rounds: { [rounds]: 1 },
    deaths: { [dead.length]: 1 },
    falls: { [down.length]: 1 },
    deathsOf: once(dead),
    fallsOf: once(down),
  };
}

export function forecast(stage: Stage, plays: number, random: Random): Tally {
  let tally = NO_PLAYS;
  while (tally.plays < plays) tally = addTallies(tally, playOut(new Sandbox(stage.game, random), stage));
  return tally;
}
