import type { View } from "../../shared/engine/game.ts";
import type { CreatureId } from "../../shared/engine/values.ts";
import type { Intent } from "../../shared/game.ts";
import { creaturesIn } from "../../shared/rules/creatures/condition.ts";
import { captivesOf } from "../../shared/rules/cult/sacrifice.ts";
import { stoneful } from "../../shared/rules/magick/pursuits.ts";
import { thresholdsOf } from "../../shared/rules/necromancer/goals.ts";
import { livingNecromancers } from "../../shared/rules/necromancer/roster.ts";
import { escapeOf } from "../../shared/rules/stand/escape.ts";
import { gripOn } from "../../shared/rules/stand/holds.ts";
import { canBeRobbed } from "../../shared/rules/stand/knowledge.ts";

export interface StandBot {
  /** What it would do on its turn, best first. The first that the rules allow is done, and then it is asked again. */
  turn(view: View, creature: CreatureId): Iterable<Intent>;
  /** What it does at any moment, with no Action. */
  anytime(view: View, creature: CreatureId): Iterable<Intent>;
}

const knowledgeOf = (view: View, id: CreatureId) => view.sheets[id]!.knowledge;

/** Knowledge that is in Essence is safe from the Tallyman, and from thieves. */
function* study(view: View, creature: CreatureId): Iterable<Intent> {
  if (escapeOf(view, creature)?.by === "essence") yield { type: "spendKnowledge", creature, on: "essence" };
}

/** Goes for a Threshold with all that it has or can take. It throws a Spirit or a captive before it trusts to a roll. */
function* strive(view: View, creature: CreatureId): Iterable<Intent> {
  const way = escapeOf(view, creature)!;
  const present = creaturesIn(view, view.creatures[creature]!.scene).filter(({ id }) => id !== creature);
  const [captive] = captivesOf(view);
  const knowledge = stoneful(view, creature);
  const work = { type: "workStoneAtBay", creature, knowledge } as const;
  if (way.by === "stone" && knowledge === way.costs) yield work;
  for (const { id: target } of way.lacks > 0 ? present.filter((it) => canBeRobbed(view, it)) : [])
    yield { type: "takeKnowledge", creature, target };
  if (gripOn(view, creature)) {
    for (const { id: target } of present.filter(({ id }) => !view.profiles[id]))
      yield { type: "throwToJailer", creature, target };
    yield { type: "breakGrip", creature };
  }
  if (captive && way.lacks > 0) yield { type: "sacrificeAtBay", creature, captive: captive.id };
  const isSafe = view.sheets[creature]!.depravity + 2 < thresholdsOf(view).ghoul;
  if (way.by === "stone" && isSafe) yield work;
}

/** Each looks after itself, and keeps its whisper. */
export const alone: StandBot = { turn: strive, anytime: study };

/** They talk, and back whoever's way out costs least. */
const championOf = (view: View) =>
  livingNecromancers(view)
    .filter(({ state }) => state === "up")
    .map(({ id }) => ({ id, ...escapeOf(view, id)! }))
    .sort((a, b) => a.costs - b.costs || a.lacks - b.lacks)[0];

export const together: StandBot = {
  *turn(view, creature) {
    const champion = championOf(view)!;
    const { id: target, lacks } = champion;
    if (target === creature || escapeOf(view, creature)!.lacks === 0) return yield* strive(view, creature);
    const [captive] = captivesOf(view);
    yield { type: "breakGrip", creature, target };
    if (captive && lacks > knowledgeOf(view, creature)) yield { type: "sacrificeAtBay", creature, captive: captive.id };
    // A little more than is lacking, against the Tallyman.
    const knowledge = Math.min(knowledgeOf(view, creature), lacks + 2 * view.ruleset.the.stand.tally);
    yield { type: "giveKnowledge", creature, target, knowledge };
    for (const { id } of livingNecromancers(view).filter((it) => it.id !== target && it.state !== "up"))
      yield { type: "takeKnowledge", creature, target: id };
    yield { type: "breakGrip", creature };
  },
  *anytime(view, creature) {
    const target = championOf(view)?.id;
    if (target === creature || escapeOf(view, creature)?.lacks === 0) yield* study(view, creature);
    if (target && view.fates[creature]) yield { type: "whisperFromBeyond", creature, target, helps: true };
  },
};
