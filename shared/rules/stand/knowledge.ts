import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, type CreatureId, creatureId, whole } from "../../engine/values.ts";
import { spendAction } from "../combat/actions.ts";
import { closeIn } from "../combat/reach.ts";
import { isHelpless } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import { findLivingMember, findLivingPapers } from "../necromancer/papers.ts";
import { MAX_SCORE } from "../necromancer/records.ts";
import { changeScore, checkKnowledge } from "../necromancer/scores.ts";
import { recordDeed } from "../thresholds/deeds.ts";
import { atBay, checkAtBay, findAtBay } from "./at-bay.ts";
import { escapeOf } from "./escape.ts";
import { gripOn, planReach } from "./holds.ts";

export interface Passing {
  readonly actor: Creature;
  readonly target: Creature;
  readonly steps: readonly Cell[];
}

function planPassing(view: View, actor: Creature, id: CreatureId): Passing {
  const target = findCreature(view, findLivingMember(view, id).id);
  return { actor, target, steps: planReach(view, actor, target) };
}

/** With no `given`, all that the target has is taken. */
function pass(play: Play, { actor, target, steps }: Passing, given?: number): void {
  if (!closeIn(play, actor.id, target.id, steps)) return;
  const taken = given === undefined;
  const [from, to] = taken ? [target, actor] : [actor, target];
  const knowledge = Math.min(given ?? MAX_SCORE, play.get("sheets", from.id).knowledge);
  spendAction(play, actor.id, "minor");
  play.tell({ kind: "knowledgePassed", actor: who(actor), target: who(target), knowledge, taken });
  changeScore(play, from.id, "knowledge", -knowledge, "passed");
  changeScore(play, to.id, "knowledge", knowledge, "passed");
  if (knowledge > 0) recordDeed(play, { by: actor.id, kind: taken ? "took" : "gave", whom: target });
}

/** J6. */
export const giveKnowledge = command({
  shape: atBay.extend({ target: creatureId, knowledge: whole(1, MAX_SCORE) }),
  by: "seated",
  plan(view, { target, knowledge, ...args }, sender) {
    const actor = findAtBay(view, sender, args, "minor");
    checkKnowledge(view, actor, knowledge);
    return { ...planPassing(view, actor, target), knowledge };
  },
  apply: (play, { knowledge, ...passing }) => pass(play, passing, knowledge),
  label: ({ actor }) => `${actor.name}'s gift`,
});

export const canBeRobbed = (view: View, one: Creature): boolean =>
  view.profiles[one.id]?.standing === "living" && (isHelpless(one) || gripOn(view, one.id) !== undefined);

/** J6. The taker cannot know beforehand how much there is. */
export const takeKnowledge = command({
  shape: atBay.extend({ target: creatureId }),
  by: "seated",
  plan(view, { target, ...args }, sender) {
    const passing = planPassing(view, findAtBay(view, sender, args, "minor"), target);
    return canBeRobbed(view, passing.target)
      ? passing
      : refuse(`${passing.target.name} is neither helpless nor gripped.`);
  },
  apply: (play, passing) => pass(play, passing),
  label: ({ actor }) => `${actor.name}'s theft`,
});

/** Tells the table how far someone is from escape. It takes no Action, and need not wait for their turn. */
export const plead = command({
  shape: atBay.pick({ creature: true }),
  by: "seated",
  plan(view, { creature: id }, sender) {
    const { creature } = findLivingPapers(view, sender, id);
    checkAtBay(view, id);
    if (view.pleas[id]) refuse(`Everyone knows what ${creature.name} lacks.`);
    return { creature, lacks: escapeOf(view, id)?.lacks || refuse(`${creature.name} lacks nothing.`) };
  },
  apply(play, { creature, lacks }) {
    play.put("pleas", { id: creature.id, lacks });
    play.tell({ kind: "pleaded", actor: who(creature), lacks });
  },
  label: ({ creature }) => `${creature.name}'s plea`,
});
