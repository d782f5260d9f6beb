import type { View } from "../../shared/engine/game.ts";
import type { Sender } from "../../shared/engine/viewer.ts";
import type { Intent } from "../../shared/game.ts";
import type { Random } from "../../shared/map/generator/random.ts";
import { hasSay } from "../../shared/rules/choices/open.ts";
import { actingIn, yetToRoll } from "../../shared/rules/combat/order.ts";
import { creaturesIn } from "../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";
import { EFFECTS } from "../../shared/rules/magick/records.ts";
import { READY_MADE } from "../../shared/rules/necromancer/ready-made-party.ts";
import { livingNecromancers } from "../../shared/rules/necromancer/roster.ts";
import { escapeOf } from "../../shared/rules/stand/escape.ts";
import { recitalNow } from "../../shared/rules/story/recitals.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { sceneOfSeat } from "../../shared/rules/table/whereabouts.ts";
import type { Bot } from "../balance/bot.ts";

/** Escapes if it can, and otherwise gives all that it has to the first by name. */
function* atBay(view: View, me: Creature): Iterable<Intent> {
  const way = escapeOf(view, me.id);
  const [heir] = livingNecromancers(view);
  const { knowledge = 0 } = view.sheets[me.id] ?? {};
  if (way?.by === "stone" && way.lacks === 0) yield { type: "workStoneAtBay", creature: me.id, knowledge: way.costs };
  else if (heir && heir.id !== me.id) yield { type: "giveKnowledge", creature: me.id, target: heir.id, knowledge };
  yield { type: "breakGrip", creature: me.id };
}

/** What a player might send next, best first, going only by their own view. It knows nothing of the story. */
export function* wishesOf(view: View, me: Sender, fighter: Bot, random: Random): Iterable<Intent> {
  const isMine = ({ id }: Pick<Creature, "id">) => controls(view, me, id);
  if (view.seats[me.seat]?.owns.length === 0)
    for (const { key } of random.shuffled([...READY_MADE])) yield { type: "takeReadyMade", key };
  const recital = recitalNow(view);
  if (recital) {
    if (!recital.readBy.includes(me.seat)) yield { type: "readOn", recital: recital.id };
    return;
  }
  const rolls = Object.values(view.rolls).sort((a, b) => b.faces.length - a.faces.length);
  for (const roll of rolls) if (isMine({ id: roll.actor })) yield* fighter.answer(view, roll);
  for (const choice of Object.values(view.openChoices)) {
    if (!hasSay(view, choice, me.seat) || choice.ballots.some(({ seat }) => seat === me.seat)) continue;
    for (const option of random.shuffled([...choice.options.keys()]))
      yield { type: "choose", choice: choice.id, option };
  }
  const scene = sceneOfSeat(view, me.seat);
  if (!scene || rolls.length > 0) return;
  const turn = view.turns[scene];
  if (!turn) {
    const effect = EFFECTS.find((it) => it === view.guides[scene]?.spell);
    if (effect)
      for (const { id } of creaturesIn(view, scene).filter(isMine)) yield { type: "castSpell", creature: id, effect };
    return;
  }
  for (const creature of yetToRoll(view, scene))
    if (isMine({ id: creature })) yield { type: "rollInitiative", creature };
  const acting = actingIn(view, scene).filter(isMine);
  for (const one of acting) yield* view.veil.the.phase === "stand" ? atBay(view, one) : fighter.act(view, one, me);
  if (acting.length > 0) yield { type: "endTurn", scene, turn: turn.key };
}
