import { recordsOf } from "../../engine/collection.ts";
import type { Cue } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { Turn } from "../combat/records.ts";
import { areFoes, creaturesIn, isAble, isBodiless } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { isPlayed } from "../creatures/secrecy.ts";
import { isSeen } from "../creatures/seen.ts";
import { endingOffered } from "../objectives/ending.ts";
import { isStalled } from "../pack/autopilot.ts";

/** For the last blow to be seen. */
const PAUSE_MS = 2500;
/** A fight that has come to no ending by then goes to whoever has the upper hand. */
const MOST_ROUNDS = 20;

const canFight = (it: Creature): boolean => isAble(it) && !isBodiless(it);

const soon = (intent: Cue["intent"]): Cue[] => [{ afterMs: PAUSE_MS, intent }];

function cueEnding(game: Game, { id: scene, round, slot }: Turn): Cue[] {
  if (round === 0) return [];
  if (endingOffered(game, scene)) return soon({ type: "endFight", scene });
  const standing = creaturesIn(game, scene).filter((it) => canFight(it) && it.side !== "bystanders");
  const decide = (won: boolean): Cue[] => soon({ type: "decideFight", scene, won });
  if (!standing.some(({ side }) => side === "cult")) return decide(false);
  // Foes may still be due, by a trigger, in a fight that has an objective.
  if (!game.objectives[scene] && standing.every(({ side }) => side === "cult")) return decide(true);
  const isOver = slot === null || round > MOST_ROUNDS || isStalled(game, scene);
  return isOver ? decide(game.courses[scene]?.lead !== "foes") : [];
}

/** G2. Each fight takes the first ending that it comes to, once its dice are settled. The Jailers make their own. */
export const cueEndings = (game: Game): Cue[] =>
  recordsOf(game.rolls).length > 0 ? [] : recordsOf(game.turns).flatMap((turn) => cueEnding(game, turn));

/** G2. When nothing else is going on: a fight begins with any foe in sight, and a party that is all down sleeps. */
export function cueTrouble(game: Game): Cue[] {
  const { scene } = game.spotlight.the;
  if (!scene || game.turns[scene]) return [];
  const present = creaturesIn(game, scene);
  const party = present.filter(({ id, master }) => !master && game.profiles[id] && isPlayed(game, id));
  const [fighter] = party.filter(canFight);
  if (!fighter) {
    const mayWake = party.some(({ state }) => state === "unconscious" || state === "dying");
    return mayWake ? soon({ type: "advanceTime", unit: "nights" }) : [];
  }
  const isTame = ({ id }: Creature): boolean => !game.cult.the.starving && game.warren.the.ghouls.includes(id);
  const isFaced = present.some((it) => areFoes(fighter, it) && canFight(it) && isSeen(game, it) && !isTame(it));
  return isFaced ? soon({ type: "startFight", scene, grouped: true }) : [];
}
