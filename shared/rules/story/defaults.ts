import { recordsOf } from "../../engine/collection.ts";
import type { Cue } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { CreatureId } from "../../engine/values.ts";
import { isElecting, votesFor, yetToVote } from "../cult/titles.ts";
import { isRevealed } from "../pages/clues.ts";
import { piecesOn } from "../pages/pieces.ts";
import { playerOf } from "../table/control.ts";

type Intent = Cue["intent"];

const PAUSE_MS = 1500;

const NO_ANSWER = "The dead have nothing more to say in this place.";

/** The first clue on the page of the diviner's scene that nobody has, and that no Divination has told. */
function omenFor(game: Game, caster: CreatureId): string {
  const scene = game.creatures[caster]?.scene;
  const told = recordsOf(game.petitions).map(({ answer }) => answer);
  const clues = scene ? piecesOn(game.clues, scene) : [];
  return clues.find((it) => !isRevealed(it) && !told.includes(it.text))?.text ?? NO_ANSWER;
}

const petitions = (game: Game): Intent[] =>
  recordsOf(game.petitions).flatMap(({ id: petition, kind, caster, terms, answer }): Intent | [] => {
    if (kind === "spell") return terms ? [] : { type: "closePetition", petition };
    return answer === null ? { type: "answerDivination", petition, answer: omenFor(game, caster) } : [];
  });

const claims = ({ sheets }: Game): Intent[] =>
  recordsOf(sheets).flatMap(({ id: creature, agendaState, reading }): Intent | [] => {
    const claim = agendaState === "claimed" ? "agenda" : reading !== null && "grimoire";
    return claim ? { type: "judgeClaim", creature, claim, granted: false } : [];
  });

/** A tie goes to whoever was named first. */
function election(game: Game): Intent[] {
  const named = game.cult.the.votes.map(({ choice }) => choice);
  if (named.length === 0 || !isElecting(game) || yetToVote(game).length > 0) return [];
  const [member] = named.sort((a, b) => votesFor(game, b) - votesFor(game, a));
  return [{ type: "grantTitle", title: "pontiff", member }];
}

/** A last stand answers for those who are in it. */
const strayRolls = (game: Game): Intent[] =>
  recordsOf(game.rolls)
    .filter(({ actor }) => playerOf(game, actor)?.role !== "player")
    .filter(({ actor }) => game.veil.the.phase !== "stand" || !game.combatants[actor])
    .map(({ id, faces }) => ({ type: faces.length > 0 ? "settleRoll" : "throwCalledRoll", roll: id }));

/** G2. The answer to each question that is before the GM, some of them left from when there was one. */
export const cueDefaults = (game: Game): Cue[] =>
  [
    ...recordsOf(game.askedTriggers).map(({ id }) => ({ type: "answerTrigger", asked: id, fires: true })),
    ...recordsOf(game.offerings).map(({ id }) => ({ type: "answerOffering", by: id, allow: false })),
    ...recordsOf(game.trials).flatMap(({ id, kind }) =>
      kind === "ritual" ? { type: "confirmRitual", trial: id } : [],
    ),
    ...[petitions, claims, election, strayRolls].flatMap((answers) => answers(game)),
  ].map((intent) => ({ afterMs: PAUSE_MS, intent }));
