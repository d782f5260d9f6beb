import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { openName } from "../creatures/secrecy.ts";
import { findLivingMember, findLivingPapers } from "../necromancer/papers.ts";
import { playerSeats } from "../table/control.ts";
import type { Seat } from "../table/records.ts";
import { makeKnown, reviseBeliefs } from "./beliefs.ts";

const isLiving = (view: View, id: CreatureId): boolean => view.profiles[id]?.standing === "living";

export const isElecting = (view: View): boolean => view.cult.the.pontiff === null && !view.cult.the.starving;

/** The players whom the vote waits for. Before the founding, that takes in those who are still making a Necromancer. */
export function yetToVote(view: View): Seat[] {
  const { votes, founded } = view.cult.the;
  return playerSeats(view).filter(({ away, owns }) => {
    const voters = owns.filter((id) => isLiving(view, id));
    const isStillMaking = !founded && !owns.some((id) => view.profiles[id]);
    return !away && (voters.length > 0 || isStillMaking) && !votes.some(({ voter }) => voters.includes(voter));
  });
}

export const votesFor = (view: View, id: CreatureId): number =>
  view.cult.the.votes.filter(({ choice }) => choice === id).length;

function enthrone(play: Play, pontiff: CreatureId, votes: number | null): void {
  play.patch("cult", "the", { pontiff, votes: [] });
  play.tell({ kind: "pontiffChosen", name: openName(play.game, pontiff), votes });
}

/** A tie leaves the vote open, for someone to change their mind or the GM to decide. */
function countVotes(play: Play): void {
  const { game } = play;
  if (!isElecting(game) || game.cult.the.votes.length === 0 || yetToVote(game).length > 0) return;
  const [first, second] = [...new Set(game.cult.the.votes.map(({ choice }) => choice))]
    .map((id) => ({ id, votes: votesFor(game, id) }))
    .sort((a, b) => b.votes - a.votes);
  if (first && first.votes !== second?.votes) enthrone(play, first.id, first.votes);
}

/** Titles and votes end with their holder's life. A marked Pontiff stays one until the GM says that it is settled. */
export function settleTitles(play: Play, before: Game): void {
  const { game } = play;
  if (game.profiles === before.profiles && game.cult === before.cult && game.seats === before.seats) return;
  const isLost = (id: CreatureId | null): id is CreatureId => id !== null && !isLiving(game, id);
  const { pontiff, starving, votes } = game.cult.the;
  if (isLost(pontiff) && !starving) {
    play.patch("cult", "the", { pontiff: null });
    play.tell({ kind: "pontiffLost", name: openName(before, pontiff) });
  }
  const valid = votes.filter(({ voter, choice }) => !isLost(voter) && !isLost(choice));
  if (valid.length < votes.length) play.patch("cult", "the", { votes: valid });
  if (game.profiles !== before.profiles)
    reviseBeliefs(play, (belief) => {
      if (isLost(belief.childe)) belief.childe = null;
    });
  countVotes(play);
}

export const voteForPontiff = command({
  shape: z.object({ voter: creatureId, choice: creatureId }),
  by: "seated",
  plan(view, vote, sender) {
    if (!isElecting(view)) refuse("The cult is not choosing a Pontiff now.");
    findLivingMember(view, vote.choice);
    return { vote, name: findLivingPapers(view, sender, vote.voter).profile.name };
  },
  apply(play, { vote }) {
    play.patch("cult", "the", {
      votes: [...play.game.cult.the.votes.filter(({ voter }) => voter !== vote.voter), vote],
    });
  },
  label: ({ name }) => `${name}'s vote`,
});

/** With no member, the title is left empty. For the Pontiff's, that opens a vote. */
export const grantTitle = command({
  shape: z.object({ title: z.enum(["pontiff", "childe"]), member: creatureId.nullable() }),
  by: "gm",
  plan(view, args) {
    if (args.member) findLivingMember(view, args.member);
    return args;
  },
  apply(play, { title, member }) {
    if (title === "childe") makeKnown(play, { childe: member });
    else if (member) enthrone(play, member, null);
    else play.patch("cult", "the", { pontiff: null, votes: [] });
  },
  label: ({ title }) => (title === "pontiff" ? "the choice of Pontiff" : "the choice of Favoured Childe"),
});
