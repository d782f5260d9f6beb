import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId } from "../../engine/values.ts";
import { isInPlay } from "../creatures/condition.ts";
import { findControlled } from "../creatures/find.ts";
import { openName } from "../creatures/secrecy.ts";
import { who } from "../creatures/witnesses.ts";
import { confidantsOf } from "../table/control.ts";
import { changeInfluence, checkInfluence } from "./influence.ts";
import { addModifier } from "./modifiers.ts";
import { EDGE } from "./odds.ts";

/** A4. A Sabotage names the saboteur, and so gives them away when it lands on a roll. */
export const sway = command({
  shape: z.object({ creature: creatureId, how: z.enum(["aid", "sabotage"]) }),
  by: "seated",
  plan(view, { creature, how }, sender) {
    const actor = findControlled(view, sender, creature);
    if (!view.ruleset.the.rolls.rivalsAndAllies) refuse("This table plays without Rivals and Allies.");
    if (!isInPlay(actor)) refuse(`${actor.name} is out of play.`);
    const target = how === "aid" ? view.profiles[creature]?.ally : view.sheets[creature]?.rival;
    if (!target || !view.profiles[target]) refuse(`${actor.name} has no ${how === "aid" ? "Ally" : "Rival"}.`);
    const seen = view.creatures[target];
    if (seen && !isInPlay(seen)) refuse(`${seen.name} is out of play.`);
    checkInfluence(view, creature);
    return { actor, target, how };
  },
  apply(play, { actor, target, how }) {
    const swayed = play.game.creatures[target];
    if (!swayed) return;
    const secret = how === "sabotage";
    const given = { source: how, name: openName(play.game, actor.id) };
    changeInfluence(play, actor.id, -1);
    addModifier(play, { creature: target, ...given, value: secret ? -EDGE : EDGE, from: actor.id, secret });
    const audience = secret ? confidantsOf(play.game, actor.id) : undefined;
    play.tell({ kind: "swayed", actor: who(actor), target: who(swayed), how }, audience);
  },
  label: ({ actor, how }) => `${actor.name}'s ${how === "aid" ? "Aid" : "Sabotage"}`,
});
