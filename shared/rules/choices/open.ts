import * as z from "zod";
import { type Audience, GM_ONLY } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { question as hook } from "../../engine/question.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, idShape, type SeatId } from "../../engine/values.ts";
import { unlessWithheld } from "../broadcast/exhibits.ts";
import { isInPlay } from "../creatures/condition.ts";
import { keepersOf, who, witnessesOf } from "../creatures/witnesses.ts";
import { canPay } from "../effects/afford.ts";
import { type Occasion, occasion as occasionShape, runEffects } from "../effects/run.ts";
import { controls, playerSeats } from "../table/control.ts";
import { sceneOfSeat } from "../table/whereabouts.ts";
import type { Decider } from "./news.ts";
import { MAX_OPEN_CHOICES, type Offer, type OpenChoice, offer, optionIndex } from "./records.ts";

export const findOpenChoice = (view: View, id: string): OpenChoice =>
  view.openChoices[id] ?? refuse("That has been decided already.");

/** Puts a choice to whoever makes it. The answer's effects fall as `given` says, or with "each" on the chooser. */
export function openChoice(play: Play, offered: Offer, given: Occasion): void {
  const terms = offer.parse(offered);
  const occasion = occasionShape.parse({ source: null, origin: null, ...given });
  for (const chooser of terms.by === "each" ? given.targets : [null]) {
    const open = Object.values(play.game.openChoices);
    const isOpen = open.some(
      (it) => it.question === terms.question && it.chooser === chooser && it.scene === given.scene,
    );
    if (isOpen || open.length >= MAX_OPEN_CHOICES || terms.options.length === 0) continue;
    play.put("openChoices", {
      ...{ id: play.newId("choice"), scene: given.scene, ...terms, chooser },
      ...{ ballots: [], unpaid: [], refused: [], verdict: null },
      usual: Math.min(terms.usual, terms.options.length - 1),
      occasion: chooser ? { ...occasion, targets: [chooser] } : occasion,
    });
  }
}

/** Whether a player has a say. It needs no more than that player's own view. */
export function hasSay(view: View, { by, chooser, scene }: OpenChoice, seat: SeatId): boolean {
  if (by === "party") return scene === null || sceneOfSeat(view, seat) === scene;
  return chooser !== null && controls(view, { role: "player", seat }, chooser);
}

/** Whether an answer is offered to a player. The usual one always is, so that there is one to give. */
export const isOffered = (view: View, { unpaid, refused }: OpenChoice, index: number, seat: SeatId): boolean =>
  !refused.includes(index) &&
  !unpaid.some(({ option, creature }) => option === index && controls(view, { role: "player", seat }, creature));

/** Those who lack what an answer takes. Only the GM knows of them all. */
export const shortFor = ({ unpaid }: OpenChoice, index: number): CreatureId[] =>
  unpaid.flatMap(({ option, creature }) => (option === index ? creature : []));

export const isPolled = (view: View, { id }: OpenChoice): boolean => view.broadcast.the.poll?.about === id;

/** The players who are waited for. With none, the GM is. */
export const awaitedIn = (view: View, choice: OpenChoice): SeatId[] =>
  playerSeats(view)
    .filter(({ id, away }) => !away && hasSay(view, choice, id) && !choice.ballots.some(({ seat }) => seat === id))
    .map(({ id }) => id);

/** Of the answers with most votes, the usual one, or else the first. */
export function leaderOf({ options, usual }: OpenChoice, votes: readonly number[]): number {
  const most = Math.max(0, ...votes.slice(0, options.length));
  return (votes[usual] ?? 0) === most ? usual : votes.indexOf(most);
}

export const votesIn = ({ options, ballots }: OpenChoice): number[] =>
  options.map((_, index) => ballots.filter(({ option }) => option === index).length);

function hearersOf(game: Game, { by, privately, chooser, scene }: OpenChoice, decider: Decider): Audience {
  if (by === "gm" && decider !== "audience") return GM_ONLY;
  return privately && chooser ? keepersOf(game, chooser) : witnessesOf(game, scene ?? game.spotlight.the.scene);
}

/** Strikes out an answer that has won a vote, if someone cannot pay for it. Those who picked it vote again. */
export function strikeIfUnpaid(play: Play, id: string, index: number, by: Decider): boolean {
  const choice = play.get("openChoices", id);
  if (shortFor(choice, index).length === 0) return false;
  if (choice.refused.includes(index) && choice.verdict === null) return true;
  const ballots = choice.ballots.filter(({ option }) => option !== index);
  const told = { question: choice.question, answer: choice.options[index]?.label ?? "" };
  play.patch("openChoices", id, { ballots, refused: [...choice.refused, index], verdict: null });
  play.tell({ kind: "answerRefused", ...told }, unlessWithheld(play.game, id, hearersOf(play.game, choice, by)));
  return true;
}

/** Whether the subject that put a choice tells its answer itself. */
export const isToldByAsker = hook<[choice: OpenChoice], boolean>();

function decide(play: Play, choice: OpenChoice, index: number, by: Decider): void {
  const { id, question, purpose, scene, chooser, occasion } = choice;
  const answer = choice.options[index];
  if (!answer || strikeIfUnpaid(play, id, index, by)) return;
  const creature = chooser && play.game.creatures[chooser];
  const told = { question, answer: answer.label, by, ...(creature ? { actor: who(creature) } : {}) };
  play.remove("openChoices", id);
  if (!isToldByAsker.ask(choice))
    play.tell({ kind: "choiceMade", ...told }, unlessWithheld(play.game, id, hearersOf(play.game, choice, by)));
  if (play.game.choices[purpose]) play.patch("choices", purpose, { answered: index });
  // The party knows why its own answer befalls it, whatever put the question.
  const isOwn = occasion && (occasion.cause.secret || !occasion.cause.name) && choice.by === "party";
  const cause = isOwn ? { ...occasion.cause, name: `the answer “${answer.label}”`, secret: false } : occasion?.cause;
  if (occasion && cause) runEffects(play, answer.effects, { ...occasion, cause });
  play.announce({ type: "choiceMade", purpose, value: answer.value, scene, chooser });
}

/** A player's answer is a vote, which they may change until the last is in. The GM's settles it. */
export const choose = command({
  shape: z.object({ choice: idShape, option: optionIndex }),
  by: "seated",
  plan(view, { choice: id, option }, { role, seat }) {
    const choice = findOpenChoice(view, id);
    if (!choice.options[option]) refuse("There is no such answer.");
    if (role !== "gm" && !hasSay(view, choice, seat)) refuse("This choice is not yours.");
    if (role !== "gm" && (choice.verdict !== null || isPolled(view, choice))) refuse("The audience has this choice.");
    if (role === "gm" ? shortFor(choice, option).length > 0 : !isOffered(view, choice, option, seat))
      refuse("That answer cannot be paid for.");
    return { choice, option };
  },
  apply(play, { choice: { id }, option }) {
    const { role, seat } = play.sender;
    const choice = play.get("openChoices", id);
    if (role === "gm") decide(play, choice, option, option === choice.verdict ? "audience" : "gm");
    else if (choice.by === "each") decide(play, choice, option, "each");
    else
      play.patch("openChoices", id, {
        ballots: [...choice.ballots.filter((it) => it.seat !== seat), { seat, option }],
      });
  },
  label: ({ choice }) => `the answer to “${choice.question}”`,
});

/** Takes the audience's answer, or the votes so far, or the usual answer. */
export const settleChoice = command({
  shape: z.object({ choice: idShape }),
  by: "gm",
  plan: (view, { choice }) => findOpenChoice(view, choice),
  apply(play, choice) {
    if (choice.verdict !== null) decide(play, choice, choice.verdict, "audience");
    else decide(play, choice, leaderOf(choice, votesIn(choice)), choice.ballots.length > 0 ? "party" : "nobody");
  },
  label: ({ question }) => `the answer to “${question}”`,
});

export const withdrawChoice = command({
  shape: z.object({ choice: idShape }),
  by: "gm",
  plan: (view, { choice }) => findOpenChoice(view, choice),
  apply: (play, { id }) => play.remove("openChoices", id),
  label: ({ question }) => `withdrawing “${question}”`,
});

const hasLeft = (game: Game, id: CreatureId): boolean => !game.creatures[id] || !isInPlay(game.creatures[id]);

function notePrices(play: Play, { id, by, options, usual, occasion, unpaid: before }: OpenChoice): void {
  const payers =
    by === "gm" ? [] : (occasion?.targets ?? []).filter((it) => play.game.sheets[it] && !hasLeft(play.game, it));
  const unpaid = options.flatMap(({ effects }, option) =>
    payers
      .filter((it) => option !== usual && !canPay(play.game, effects, it))
      .map((creature) => ({ creature, option })),
  );
  if (JSON.stringify(unpaid) !== JSON.stringify(before)) play.patch("openChoices", id, { unpaid });
}

/** A vote ends with its last ballot, or when the last who was waited for goes away. */
export function settleChoices(play: Play): void {
  for (const id in play.game.openChoices) {
    const choice = play.game.openChoices[id];
    if (!choice) continue;
    const { scene, chooser, ballots, verdict } = choice;
    if ((scene && !play.game.scenes[scene]) || (chooser && hasLeft(play.game, chooser))) play.remove("openChoices", id);
    else if (
      ballots.length > 0 &&
      verdict === null &&
      !isPolled(play.game, choice) &&
      awaitedIn(play.game, choice).length === 0
    )
      decide(play, choice, leaderOf(choice, votesIn(choice)), "party");
  }
  for (const id in play.game.openChoices) notePrices(play, play.get("openChoices", id));
}
