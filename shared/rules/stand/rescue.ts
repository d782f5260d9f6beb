import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId } from "../../engine/values.ts";
import { checkAction, checkTurnKey, spendAction, turnArgument } from "../combat/actions.ts";
import { checkCanTouch } from "../combat/attack.ts";
import { closeIn } from "../combat/reach.ts";
import { findControlled, findCreature } from "../creatures/find.ts";
import { who } from "../creatures/witnesses.ts";
import { changeScore } from "../necromancer/scores.ts";
import { facetArgument } from "../rolls/influence.ts";
import { failing, succeeding } from "../rolls/records.ts";
import { checkRoll, rollPurpose } from "../rolls/roll.ts";
import { glide } from "../thresholds/beats.ts";
import { recordDeed } from "../thresholds/deeds.ts";
import { grip, gripOn, planReach, release } from "./holds.ts";
import { quarryIn } from "./quarry.ts";

const rescue = rollPurpose("breakGrip", z.object({}));

/** J4. With no `target`, the grip on the creature itself. */
export const breakGrip = command({
  shape: z.object({
    creature: creatureId,
    target: creatureId.nullable().default(null),
    facet: facetArgument,
    turn: turnArgument,
  }),
  by: "seated",
  plan(view, { creature, target: id, facet, turn }, sender) {
    const actor = findControlled(view, sender, creature);
    const target = findCreature(view, id ?? creature);
    checkTurnKey(view, creature, turn);
    checkAction(view, actor, "major");
    checkRoll(view, creature, facet);
    if (!gripOn(view, target.id)) refuse(`No Jailer has hold of ${target.name}.`);
    if (target.id === creature) return { actor, target, facet, steps: [] };
    checkCanTouch(actor);
    return { actor, target, facet, steps: planReach(view, actor, target) };
  },
  apply(play, { actor, target, facet, steps }) {
    const onSelf = actor.id === target.id;
    if (!onSelf && !closeIn(play, actor.id, target.id, steps)) return;
    spendAction(play, actor.id, "major");
    const { game } = play;
    const canPay = (game.sheets[actor.id]?.knowledge ?? -1) >= game.ruleset.the.stand.breakPrice;
    const canStandIn = !gripOn(game, actor.id) && quarryIn(game, actor.scene).some(({ id }) => id === actor.id);
    const prices = [...(canPay ? ["ransom"] : []), ...(canStandIn ? ["standIn"] : [])];
    const options = { complication: [failing("failure"), ...prices.map(succeeding)], triumph: [succeeding("insight")] };
    const whom = onSelf ? { onSelf } : { target: target.id };
    rescue.start(play, { actor: actor.id, ...whom, kind: "mundane", deed: "breakGrip", facet, options }, {});
  },
  label: ({ actor }) => `${actor.name}'s struggle`,
});

export function finishRescue(play: Play, event: GameEvent): void {
  const resolved = rescue.resolved(event);
  if (!resolved?.success) return;
  const { roll, option } = resolved;
  const held = gripOn(play.game, roll.target ?? roll.actor);
  const jailer = held?.by && play.game.creatures[held.by];
  if (!held || !jailer) return;
  const [actor, target] = [play.get("creatures", roll.actor), play.get("creatures", held.creature)];
  const price = option === "ransom" ? "knowledge" : option === "standIn" ? "grip" : "none";
  release(play, held);
  play.tell({ kind: "gripBroken", actor: who(actor), target: who(target), price });
  if (price === "knowledge")
    changeScore(play, actor.id, "knowledge", -play.game.ruleset.the.stand.breakPrice, "effect", "breaking a grip");
  if (price === "grip" && !gripOn(play.game, actor.id)) {
    glide(play, jailer, actor);
    grip(play, jailer.id, actor.id);
  }
  if (actor.id !== target.id)
    recordDeed(play, { by: actor.id, kind: price === "grip" ? "shielded" : "saved", whom: target });
}
