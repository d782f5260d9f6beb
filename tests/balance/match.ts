import { Projector } from "../../server/views/project.ts";
import { newTable } from "../../shared/content/templates.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { World } from "../../shared/engine/play.ts";
import type { SceneId, SeatId } from "../../shared/engine/values.ts";
import { GM, type Sender } from "../../shared/engine/viewer.ts";
import { type Intent, perform, run } from "../../shared/game.ts";
import { Random } from "../../shared/map/generator/random.ts";
import { actingIn } from "../../shared/rules/combat/order.ts";
import { type ScriptInput, USUAL_PARTY } from "../../shared/rules/encounters/script.ts";
import { putReadyMade } from "../../shared/rules/necromancer/ready-made.ts";
import { READY_MADE } from "../../shared/rules/necromancer/ready-made-party.ts";
import { endingOffered } from "../../shared/rules/objectives/ending.ts";
import { isVictory, type Reason } from "../../shared/rules/objectives/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import type { Bot } from "./bot.ts";

/** One seat plays the whole party, so that one projection serves. */
export const PLAYER: Sender = { role: "player", seat: "s_party" as SeatId };
/** A fight that has no ending by then is counted as lost. */
const MOST_ROUNDS = 20;
const MOST_DEEDS_A_TURN = 12;

/** A game that takes real commands, on loaded dice. */
export class Match {
  game: Game;
  readonly world: World;
  readonly #projector = new Projector(PLAYER, () => "");

  constructor(game: Game | null, seed: string) {
    const dice = new Random(seed);
    let ids = 0;
    const random = (length: number) => `${game ? "f" : "e"}${++ids}`.padStart(length, "0");
    this.world = { now: 0, random, face: (sides) => dice.between(1, sides) };
    this.game = game ?? newTable("Balance", "blank", this.world).game;
  }

  get view() {
    return this.#projector.project(this.game);
  }

  /** Returns the refusal, if any. */
  send(sender: Sender, intent: Intent) {
    const outcome = run(this.game, sender === GM ? this.game : this.view, sender, intent, this.world);
    if (outcome.ok) this.game = outcome.value.game;
    return outcome.ok ? null : outcome.reason;
  }

  must(sender: Sender, intent: Intent) {
    const reason = this.send(sender, intent);
    if (reason) throw new Error(`${intent.type} was refused: ${reason}`);
  }

  sendFirst(intents: Iterable<Intent>) {
    for (const intent of intents) if (this.send(PLAYER, intent) === null) return true;
    return false;
  }
}

/** A new table, with the encounter dropped and a party of ready-made Necromancers at its entrance. */
export function setStage(script: ScriptInput, party = USUAL_PARTY): Game {
  const match = new Match(null, "stage");
  match.game = perform(match.game, GM, match.world, (play) => {
    const owns = Array.from({ length: party }, (_, index) =>
      putReadyMade(play, READY_MADE[index % READY_MADE.length]!, { scene: null, x: 0, y: 0 }),
    );
    play.put("seats", {
      id: PLAYER.seat,
      role: "player",
      name: "Bot",
      knocking: false,
      away: false,
      owns,
      borrows: [],
    });
  }).game;
  match.must(GM, { type: "dropEncounter", script, party });
  match.must(GM, { type: "sendToScene", scene: Object.keys(match.game.objectives)[0] as SceneId, cut: true });
  return match.game;
}

export interface Ending {
  readonly reason: Reason | null;
  readonly rounds: number;
}

/** The GM takes each suggested turn, and the first ending that is offered. */
export function playOut(stage: Game, bot: Bot, seed: number): Ending {
  const match = new Match(stage, `fight ${seed}`);
  const scene = stage.spotlight.the.scene as SceneId;
  match.must(GM, { type: "startFight", scene, initiative: "roll" });
  for (let deeds = 0; ; ) {
    const { game } = match;
    const { key: turn, round: rounds } = game.turns[scene]!;
    const [roll] = Object.values(game.rolls).sort((a, b) => b.faces.length - a.faces.length);
    const reason = roll ? null : endingOffered(game, scene);
    if (reason || rounds > MOST_ROUNDS) return { reason, rounds };
    const [actor] = actingIn(game, scene);
    if (roll) {
      const isMine = controls(game, PLAYER, roll.actor);
      if (!isMine) match.must(GM, { type: roll.faces.length > 0 ? "settleRoll" : "throwCalledRoll", roll: roll.id });
      else if (!match.sendFirst(bot.answer(match.view, match.view.rolls[roll.id]!))) throw new Error("A roll hangs");
    } else if (!actor) match.must(GM, { type: "endTurn", scene, turn });
    else if (!controls(game, PLAYER, actor.id)) match.must(GM, { type: "takeSuggestedTurn", scene, turn });
    else {
      const { view } = match;
      if (++deeds <= MOST_DEEDS_A_TURN && match.sendFirst(bot.act(view, view.creatures[actor.id]!, PLAYER))) continue;
      deeds = 0;
      match.must(PLAYER, { type: "endTurn", scene, turn });
    }
  }
}

export const winsIn = (endings: readonly Ending[]) =>
  endings.filter(({ reason }) => reason && isVictory(reason)).length / endings.length;

export const medianRounds = (endings: readonly Ending[]) =>
  endings.map(({ rounds }) => rounds).sort((a, b) => a - b)[Math.floor(endings.length / 2)]!;
