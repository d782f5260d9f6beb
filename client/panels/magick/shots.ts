import { attempt } from "../../../shared/engine/refusal.ts";
import type { CreatureId } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { foreseeHarm } from "../../../shared/rules/combat/harm.ts";
import { creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { checkTarget } from "../../../shared/rules/magick/aim.ts";
import { amountOf, EFFECT_RULES } from "../../../shared/rules/magick/effects.ts";
import type { Effect, Item } from "../../../shared/rules/magick/records.ts";
import { view, whyNot } from "../../net/state.ts";
import { effectOf } from "../combat/AimCard.tsx";
import { turnKeyOf } from "../play/aim.ts";
import { likeliestFirst } from "../play/targets.ts";

/** A spell or an item that lacks only its target. */
export interface Shot {
  readonly caster: CreatureId;
  readonly effect: Effect;
  readonly strength: number;
  intentAt(target: CreatureId | null): Intent;
}

/** Whoever suits the effect: the likeliest first, and then the nearest. */
export function targetsOf({ caster: id, effect }: Shot): Creature[] {
  const caster = view.value.creatures[id];
  if (!caster) return [];
  const { aim } = EFFECT_RULES[effect];
  const purpose = effect === "mend" ? "heal" : aim === "foe" ? "harm" : "help";
  return creaturesIn(view.value, caster.scene)
    .filter((it) => attempt(() => checkTarget(view.value, { effect, target: it.id, text: "" })).ok)
    .filter((it) => it.id !== id || aim !== "foe")
    .sort(likeliestFirst(caster, purpose));
}

export function noteOn({ effect, strength }: Shot, target: Creature): string {
  const damage = effect === "wither" && amountOf(view.value.ruleset.the.magick, effect, strength);
  const fall = damage && effectOf(foreseeHarm(target, { damage, source: "spell" }));
  return fall || (target.state === "dead" ? "a corpse" : `${target.endurance} of ${target.maxEndurance} Endurance`);
}

export const needsAim = ({ effect }: Shot): boolean => ["foe", "friend", "corpse"].includes(EFFECT_RULES[effect].aim);

export function whyNoShot(shot: Shot): string | null {
  if (!needsAim(shot)) return whyNot(shot.intentAt(null));
  const targets = targetsOf(shot);
  if (targets.some(({ id }) => !whyNot(shot.intentAt(id)))) return null;
  if (targets[0]) return whyNot(shot.intentAt(targets[0].id));
  return `There is ${EFFECT_RULES[shot.effect].aim === "corpse" ? "no corpse" : "nobody else"} in sight.`;
}

export const shotOf = (caster: Creature, { id: item, effect, strength }: Item, text = ""): Shot => ({
  caster: caster.id,
  effect,
  strength,
  intentAt: (target) => ({ type: "useItem", creature: caster.id, item, text, target, turn: turnKeyOf(caster) }),
});
