import { readFileSync } from "node:fs";
import type { Game } from "../../shared/engine/game.ts";
import type { Play } from "../../shared/engine/play.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import { GM } from "../../shared/engine/viewer.ts";
import { perform } from "../../shared/game.ts";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { spawn } from "../../shared/rules/creatures/spawn.ts";
import { beginCult } from "../../shared/rules/cult/found.ts";
import { editArt } from "../../shared/rules/magick/essence.ts";
import { newlyReturned } from "../../shared/rules/magick/returned.ts";
import { putNecromancer } from "../../shared/rules/necromancer/make.ts";
import { influenceOffer, outcomeOfRoll } from "../../shared/rules/rolls/influence.ts";
import { optionsOf } from "../../shared/rules/rolls/roll.ts";
import { USUAL_STAND_ROUNDS } from "../../shared/rules/thresholds/records.ts";
import { Match, PLAYER } from "./match.ts";
import { alone, type StandBot, together } from "./stand-bots.ts";
import type { StandState } from "./stand-states.ts";

const STATES: StandState[] = JSON.parse(readFileSync(new URL("stand-states.json", import.meta.url), "utf8"));

const AT = { x: 0, y: 0 };

/** On a stage, as the campaign was, with one captive. */
function lay(play: Play, { length, starving, spirits, members }: StandState) {
  const { scene } = play.game.spotlight.the;
  play.edit("ruleset", "the", ({ thresholds }) => void Object.assign(thresholds, { length }));
  beginCult(play, [spawn(play, "monarch", null, AT)]);
  play.patch("cult", "the", { starving });
  const owns = members.map(({ name, isUp, stone, scent, pontiff, childe, ...sheet }) => {
    const id = putNecromancer(play, { creature: { name, state: isUp ? "up" : "unconscious" }, sheet });
    editArt(play, id, (art) => void Object.assign(art, { stone }));
    play.put("scents", { id, count: scent, workings: 0, planted: [] });
    if (pontiff) play.patch("cult", "the", { pontiff: id });
    if (childe) play.patch("warren", "the", { childe: id });
    return id;
  });
  play.put("seats", {
    id: PLAYER.seat,
    role: "player",
    name: "Party",
    knocking: false,
    away: false,
    owns,
    borrows: [],
  });
  spawn(play, "victim", scene, AT, { bound: true });
  for (let left = spirits; left > 0; left--)
    play.put("returned", { ...newlyReturned(spawn(play, "spirit", scene, AT), "spirit"), essence: 2 });
}

/** Influence where it helps, and the first option that works. */
function answerRolls(match: Match) {
  for (let [roll] = Object.values(match.game.rolls); roll; [roll] = Object.values(match.game.rolls)) {
    const option = optionsOf(roll).find(({ succeeds }) => succeeds)?.id ?? null;
    if (influenceOffer(match.game, roll) && outcomeOfRoll(roll) !== "success")
      match.must(PLAYER, { type: "spendInfluence", roll: roll.id, facet: "past" });
    else match.must(PLAYER, { type: "settleRoll", roll: roll.id, option });
  }
}

const hasEscape = ({ fates }: Game) => Object.values(fates).some(({ fate }) => ["liche", "transcended"].includes(fate));

function playStand(start: Game, bot: StandBot, seed: string) {
  const match = new Match(start, seed);
  const scene = start.spotlight.the.scene!;
  const party = Object.keys(start.profiles) as CreatureId[];
  match.must(GM, { type: "grantLastStand", rounds: USUAL_STAND_ROUNDS });
  while (match.game.veil.the.phase === "stand" && !hasEscape(match.game)) {
    const [acting] = actingIn(match.game, scene);
    if (party.some((id) => match.sendFirst(bot.anytime(match.view, id)))) continue;
    if (acting?.nature === "jailer") match.must(GM, { type: "jailerStrikes", creature: acting.id });
    else if (!acting || !party.includes(acting.id) || !match.sendFirst(bot.turn(match.view, acting.id)))
      match.must(GM, { type: "endTurn", scene, turn: match.game.turns[scene]!.key });
    answerRolls(match);
  }
  return hasEscape(match.game);
}

/** The fraction of last stands with an escape, when each state is played so many times. */
export function weighStand(seeds: number, numbers: Partial<Game["ruleset"]["the"]["stand"]> = {}) {
  const starts = STATES.map((state) => {
    const match = new Match(null, "");
    match.game = perform(match.game, GM, match.world, (play) => {
      play.edit("ruleset", "the", ({ stand }) => void Object.assign(stand, numbers));
      lay(play, state);
    }).game;
    match.must(GM, { type: "unleashJailers" });
    return match.game;
  });
  const escapes = (bot: StandBot) =>
    starts
      .flatMap((start, index) => Array.from({ length: seeds }, (_, seed) => playStand(start, bot, `${index} ${seed}`)))
      .filter(Boolean).length /
    (starts.length * seeds);
  return { together: escapes(together), alone: escapes(alone) };
}
